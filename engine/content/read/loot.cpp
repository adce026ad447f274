#include "content/read/loot.hpp"

#include "content/read/effects.hpp"
#include "content/read/entries.hpp"

namespace cresset {

namespace {

constexpr int lootCountLimit = 99;
constexpr std::size_t lootChoiceLimit = 64;

Loot::Choice readLootChoice(const xml::Element& element, const Content& content) {
    Loot::Choice choice{lookUp(content.items, element["item"], "item")};
    update(choice.count, readAmount(element["count"], lootCountLimit));
    update(choice.weight, element["weight"].integer());
    return choice;
}

void updateLootEntry(Loot& loot, const xml::Element& element, const Content& content) {
    update(loot.chance, element["chance"].integer());
    std::vector<Loot::Choice> given;
    for (const xml::Element& child : element.children()) {
        if (child.is("choice")) given.push_back(readLootChoice(child, content));
    }
    if (const xml::Value item = element["item"]) {
        if (!given.empty()) item.error("<loot> has an item or <choice> elements, not both");
        given = {{lookUp(content.items, item, "item")}};
    }
    if (given.size() > lootChoiceLimit) element.error(fmt::format("past the limit of {} choices", lootChoiceLimit));
    if (!given.empty()) loot.choices = std::move(given);
    if (loot.choices.empty()) return element.error(R"(<loot> needs item="NAME", or some <choice item="NAME"/>)");
    const xml::Value count = element["count"];
    if (count && loot.choices.size() > 1) return count.error("each <choice> has a count of its own");
    update(loot.choices.front().count, readAmount(count, lootCountLimit));
}

}  // namespace

void updateLoot(std::vector<Loot>& loot, const xml::Element& definition, const Content& content) {
    for (const xml::Element& element : definition.children()) {
        if (!element.is("loot")) continue;
        if (Loot* entry = entryFor(loot, element, loot.size())) updateLootEntry(*entry, element, content);
    }
}

}  // namespace cresset
