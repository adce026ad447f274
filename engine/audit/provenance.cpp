#include "audit/provenance.hpp"

#include <algorithm>

#include <fmt/format.h>

#include "audit/fields.hpp"
#include "content/read/databases.hpp"
#include "content/read/fields.hpp"
#include "formats/formats.hpp"

namespace cresset::audit {
namespace {

/// One field, as its patches so far have left it.
struct Layered {
    struct Attribute {
        xml::Value value;
        const xml::Element* from = nullptr;
    };

    std::string kind;
    std::optional<std::string> key;
    std::vector<Attribute> attributes;
    const xml::Element* parent = nullptr;       ///< The latest that gave children.
    std::vector<const xml::Element*> elements;  ///< The latest first.

    std::string_view operator[](std::string_view name) const {
        const auto isIt = [&](const Attribute& each) { return sameWord(each.value.name(), name); };
        const auto found = std::ranges::find_if(attributes, isIt);
        return found == attributes.end() ? "" : found->value.text();
    }

    void forget(std::initializer_list<std::string_view> names) {
        for (const std::string_view name : names) {
            std::erase_if(attributes, [&](const Attribute& each) { return sameWord(each.value.name(), name); });
        }
    }
};

using LayeredFields = std::vector<Layered>;

/// What a patch makes void, besides the attributes that it gives anew.
void forgetOutdated(Layered& field, const xml::Element& patch) {
    if (patch.is("when") && patch["do"] && !sameWord(patch["do"].text(), field["do"])) field.attributes.clear();
    if (patch.is("param") || patch.is("walk")) field.attributes.clear();
    if (patch.is("attack") && (patch["missile"] || patch["spell"])) {
        field.forget({"missile", "spell", "range", "damage", "type", "accuracy"});
        field.parent = nullptr;
    }
    if (patch.is("attack") && patch["range"]) field.forget({"missile", "spell"});
    if (patch.is("loot") && (patch["item"] || !patch.children().empty())) {
        field.forget({"item", "count"});
        field.parent = nullptr;
    }
}

void patchField(Layered& field, const xml::Element& patch) {
    forgetOutdated(field, patch);
    for (const xml::Value& value : patch.attributes()) {
        const auto isSame = [&](const Layered::Attribute& old) { return sameWord(old.value.name(), value.name()); };
        if (const auto old = std::ranges::find_if(field.attributes, isSame); old != field.attributes.end()) {
            *old = {value, &patch};
        } else {
            field.attributes.push_back({value, &patch});
        }
    }
    if (!patch.children().empty()) field.parent = &patch;
    field.elements.insert(field.elements.begin(), &patch);
}

void applyRemoval(LayeredFields& fields, const xml::Element& removal) {
    for (const xml::Value& name : removal.attributes()) {
        const std::string kind = sameWord(name.name(), "rule") ? "when" : lowered(name.name());
        std::erase_if(fields, [&](const Layered& field) {
            return field.kind == kind && (sameWord(name.text(), "all") || sameWord(field["name"], name.text()));
        });
    }
}

/// Follows the rules of content/read/monsters.cpp, to which a test holds it.
void applyPart(LayeredFields& fields, const xml::Element& part, std::string_view monster) {
    const bool resetsArt = bool(part.childText("img_front"));
    const bool resetsWalk = resetsArt || part.childText("img_side") || part.childText("img_back");
    std::erase_if(fields, [&](const Layered& field) {
        if (field.kind == "walk") return resetsWalk;
        const bool bringsItself = sameWord(field["into"], monster) || sameWord(field["monster"], monster);
        return bringsItself || (resetsArt && (field.kind.starts_with("img_") || field.kind == "sprite"));
    });
    for (const xml::Element& child : part.children()) {
        if (child.is("remove")) applyRemoval(fields, child);
    }
    std::ptrdiff_t newRules = 0;
    for (const xml::Element& child : part.children()) {
        if (child.is("remove")) continue;
        const std::optional<std::string> key = keyOf(child);
        auto field = key ? std::ranges::find(fields, key, &Layered::key) : fields.end();
        if (field == fields.end()) {
            const auto place = child.is("when") ? fields.begin() + newRules++ : fields.end();
            field = fields.insert(place, {lowered(child.name()), key});
        }
        patchField(*field, child);
        const bool takesImageAway = field->kind.starts_with("img_") && child.text().text().empty();
        if (takesImageAway || (child.is("light") && isRemoval(child))) fields.erase(field);
    }
}

Setting settingOf(const Layered& field) {
    std::vector<std::string> parts{field.elements.front()->text().onOneLine()};
    for (const auto& [value, from] : field.attributes) parts.push_back(written(value));
    if (field.parent != nullptr) parts.push_back(childrenOf(*field.parent));
    std::erase(parts, "");
    Setting setting{field.kind, fmt::format("{}", fmt::join(parts, " "))};
    for (const xml::Element* element : field.elements) {
        const Location origin = element->location();
        const auto isLeft = [&](const Layered::Attribute& each) {
            return each.from == element && !sameWord(each.value.name(), "name");
        };
        if (setting.origins.empty() || element == field.parent || std::ranges::any_of(field.attributes, isLeft)) {
            setting.origins.push_back(origin);
        }
    }
    return setting;
}

/// The monster first, and its eldest ancestor last.
std::vector<Definition> lineOf(const Databases& databases, std::string_view monster) {
    const std::vector<Definition>& all = databases.parentsFirst("monster");
    std::vector<Definition> line;
    for (auto each = all.rbegin(); each != all.rend(); ++each) {
        if (sameWord(each->name, line.empty() ? monster : line.back().extends.text())) line.push_back(*each);
    }
    return line;
}

}  // namespace

Provenance provenanceOf(const Content& content, const MonsterKind& monster) {
    Problems reportedBefore;
    const Databases databases(content.mods, reportedBefore);
    const std::vector<Definition> line = lineOf(databases, monster.name);
    LayeredFields fields;
    for (auto each = line.rbegin(); each != line.rend(); ++each) {
        for (const Part& part : each->parts) applyPart(fields, *part.element, each->name);
    }

    Provenance provenance;
    for (std::size_t index = 1; index < line.size(); ++index) provenance.ancestors.push_back(line[index].name);
    for (const xml::Form* form : formats::named("database").roots.front()->child("monster")->children) {
        const std::size_t before = provenance.settings.size();
        for (const Layered& field : fields) {
            if (form->isNamed(field.kind)) provenance.settings.push_back(settingOf(field));
        }
        if (provenance.settings.size() == before && !form->usual.empty()) {
            provenance.settings.push_back({std::string(form->name()), std::string(form->usual)});
        }
    }
    return provenance;
}

}  // namespace cresset::audit
