#include "content/read/champions.hpp"

#include <algorithm>

#include "content/read/effects.hpp"
#include "content/read/fields.hpp"
#include "content/read/items.hpp"

namespace cresset {

namespace {

std::vector<Item> readKit(const xml::Element& kit, const Content& content) {
    std::vector<Item> items;
    for (const xml::Element& element : kit.children()) items.push_back(readItem(element, content));
    if (std::ssize(items) > packSize) kit.error(fmt::format("past the limit of {} items in a kit", packSize));
    return items;
}

void updateTraining(ChampionKind& champion, const xml::Element& element, const Content& content) {
    if (element.is("skill")) {
        const Id<Skill> skill = lookUp(content.skills, element["ref"], "skill");
        std::erase_if(champion.skills, [&](StartingSkill old) { return old.skill == skill; });
        champion.skills.push_back({skill, element["level"].integer(0, skillLevelLimit).value_or(1)});
    } else if (element.is("spell")) {
        champion.spells.push_back(lookUp(content.spells, element["ref"], "spell"));
    }
}

}  // namespace

Catalogue<Skill> readSkills(const Databases& databases) {
    return databases.resolve<Skill>("skill", [](Skill& skill, const Part& part) {
        update(skill.title, part.element->childText("title").word());
        updateTraits(skill.perLevel, part.element->child("per_level"));
    });
}

Catalogue<ChampionKind> readChampions(const Databases& databases, const Content& content, PictureFinder& pictures) {
    return databases.resolve<ChampionKind>("champion", [&](ChampionKind& champion, const Part& part) {
        const xml::Element& element = *part.element;
        update(champion.calling, element.childText("calling").word());
        update(champion.about, readProse(element.childText("about")));
        if (const xml::Value portrait = element.childText("portrait")) {
            champion.portrait = pictures.find("portraits", portrait, PictureUse::Sprite);
        }
        for (const Trait trait : allTraits) {
            update(champion.traits[trait], element.childText(nameOf(trait)).integer());
        }
        for (const xml::Element& child : element.children()) updateTraining(champion, child, content);
        if (const xml::Element* kit = element.child("kit")) champion.kit = readKit(*kit, content);
    });
}

Catalogue<Strength> readStrengths(const Databases& databases, const Content& content) {
    return databases.resolve<Strength>("strength", [&](Strength& strength, const Part& part) {
        update(strength.levels, part.element->childText("levels").integer());
        for (const xml::Element& child : part.element->children()) {
            if (child.is("gear"))
                strength.gear.push_back({child["seat"].integer().value_or(1) - 1, readItem(child, content)});
        }
    });
}

}  // namespace cresset
