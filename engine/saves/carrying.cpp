#include "saves/carrying.hpp"

#include <set>

#include "saves/game_element.hpp"
#include "xml/document.hpp"

namespace cresset {
namespace {

/// One version of a level. It puts things into words, as ids differ between versions.
struct LevelVersion {
    const Content& content;
    const Level& level;

    std::string wordsFor(Item item) const {
        return fmt::format("{} {}", item.count, lowered(content.items[item.kind].name));
    }

    std::string wordsFor(const FloorItem& lying) const {
        return fmt::format("{} at {},{} {} in {}", wordsFor(lying.item), lying.cell.x, lying.cell.y, nameOf(lying.slot),
                           lying.holder ? level.mechanisms[lying.holder].key : "");
    }

    /// Without its stats, orders and route, which follow an edit by themselves.
    std::string wordsFor(const GroupStart& start) const {
        const MonsterKind& kind = content.monsters[start.kind];
        std::string words = fmt::format("{} {} at {},{} {}", start.size, lowered(kind.name), start.at.cell.x,
                                        start.at.cell.y, nameOf(start.at.facing));
        for (const auto [param, value] : start.params) words += fmt::format(" {}={}", kind.params[param].name, value);
        for (const Item item : start.stack) words += " with " + wordsFor(item);
        return words;
    }
};

/// Whether there was one.
bool takeOne(std::multiset<std::string>& all, const std::string& words) {
    const auto found = all.find(words);
    if (found == all.end()) return false;
    all.erase(found);
    return true;
}

void restartEditedGroups(const LevelVersion& before, const LevelVersion& now, LevelState& state) {
    std::multiset<std::string> old;
    for (const GroupStart& start : before.level.groups) old.insert(before.wordsFor(start));
    for (Id<Group> id{0}; id.index < std::ssize(now.level.groups); ++id.index) {
        const GroupStart& start = now.level.groups[id.index];
        if (takeOne(old, now.wordsFor(start))) continue;
        if (Id<Group>& claim = state.occupants[state.groups[id].stride.from]; claim == id) claim = {};
        state.groups[id] = startGroup(start);
    }
}

void replaceEditedItems(const LevelVersion& before, const LevelVersion& now, LevelState& state) {
    std::multiset<std::string> gone;
    for (const FloorItem& lying : before.level.items) gone.insert(before.wordsFor(lying));
    std::vector<FloorItem> added;
    for (const FloorItem& lying : now.level.items) {
        if (!takeOne(gone, now.wordsFor(lying))) added.push_back(lying);
    }
    std::erase_if(state.items, [&](const FloorItem& lying) { return takeOne(gone, now.wordsFor(lying)); });
    state.items.insert(state.items.end(), added.begin(), added.end());
}

const Level* earlierVersionOf(const Level& level, const World& before) {
    const auto found =
        std::ranges::find_if(before.levels, [&](const Level& old) { return sameWord(old.stem, level.stem); });
    return found == before.levels.end() ? nullptr : &*found;
}

}  // namespace

std::optional<Playthrough> reopened(const Playthrough& game, const Content& content, Problems& problems) {
    const auto document = xml::Document::parse(gameText(game, {}), {}, problems);
    return document ? readGame(content, document->root(), problems) : std::nullopt;
}

Playthrough carriedOver(const Playthrough& game, const Playthrough& onto, Problems& problems) {
    Playthrough carried = onto;
    const auto document = xml::Document::parse(gameText(game, {}), {}, problems);
    if (!document) return carried;
    const Content& content = *onto.world.content;
    carried.world = startWorld(content, *carried.levels);
    carried.pondered = game.pondered;
    readGameInto(carried, document->root(), problems, [&](const Level& level, LevelState& state) {
        const Level* old = earlierVersionOf(level, game.world);
        if (old == nullptr) return;
        restartEditedGroups({*game.world.content, *old}, {content, level}, state);
        replaceEditedItems({*game.world.content, *old}, {content, level}, state);
    });
    const bool hasLevelsGoal = !game.world.goal.empty() && game.world.goal == game.world.level->goal;
    if (hasLevelsGoal || game.world.goal.empty()) carried.world.goal = carried.world.level->goal;
    return carried;
}

}  // namespace cresset
