#include "content/content.hpp"

#include <algorithm>

#include "content/read/champions.hpp"
#include "content/read/databases.hpp"
#include "content/read/fixtures.hpp"
#include "content/read/items.hpp"
#include "content/read/magic.hpp"
#include "content/read/mapping.hpp"
#include "content/read/monsters.hpp"
#include "content/read/props.hpp"
#include "content/read/rules.hpp"
#include "content/read/sounds.hpp"
#include "content/read/themes.hpp"

namespace cresset {

std::optional<int> reachOf(const Content& content, const MonsterAttack& attack) {
    if (attack.isByHand()) return 1;
    if (attack.missile) return content.missiles[attack.missile].range;
    std::optional<int> reach;
    if (!attack.spell) return reach;
    for (const Effect& effect : content.spells[attack.spell].effects) {
        const auto* launch = std::get_if<effect::Launch>(&effect.does);
        if (launch != nullptr && launch->missile) {
            reach = std::max(reach.value_or(1), content.missiles[launch->missile].range);
        } else if (effect.aim == Aim::Ahead) {
            reach = reach.value_or(1);
        }
    }
    return reach;
}

Content loadContent(const std::vector<std::filesystem::path>& folders, Problems& problems) {
    return loadContent(Mods(folders, problems), problems);
}

Content loadContent(Mods mods, Problems& problems) {
    const std::size_t errorsBefore = problems.errorCount();
    Content content{std::move(mods)};
    const Databases databases(content.mods, problems);
    PictureFinder pictures(content.mods, content.pictures);
    content.sounds = readSounds(databases, content.mods);
    content.damageTypes = readDamageTypes(databases);
    content.skills = readSkills(databases);
    content.runes = readRunes(databases);
    // An effect, or a weapon, in any of these may name any other.
    content.conditions = databases.declare<ConditionKind>("condition");
    content.missiles = databases.declare<MissileKind>("missile");
    content.spells = databases.declare<Spell>("spell");
    content.items = databases.declare<ItemKind>("item");
    content.monsters = databases.declare<MonsterKind>("monster");
    content.conditions = readConditions(databases, content);
    content.missiles = readMissiles(databases, content, pictures);
    content.spells = readSpells(databases, content);
    content.monsters = readMonsters(databases, content, pictures);
    content.props = readProps(databases, pictures);
    content.fixtures = readFixtures(databases, content, pictures);
    content.items = readItems(databases, content, pictures);
    content.themes = readThemes(databases, content.sounds, pictures);
    content.champions = readChampions(databases, content, pictures);
    content.strengths = readStrengths(databases, content);
    content.rules = readRules(databases, content, problems);
    content.mapping = readMapping(databases, content);
    content.isSound = content.mods.isWhole() && problems.errorCount() == errorsBefore;
    return content;
}

}  // namespace cresset
