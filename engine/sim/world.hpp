// Everything that changes during play, as plain values. The rules that change it are in the other files of sim.
#pragma once

#include <set>
#include <span>
#include <vector>

#include "base/random.hpp"
#include "content/content.hpp"
#include "content/level.hpp"
#include "sim/group.hpp"
#include "sim/party.hpp"

namespace cresset {

/// Who did something: a champion, a group, or with neither a trap or a condition.
struct Culprit {
    Id<ChampionKind> champion;  ///< Not a seat, as the party may change places while a missile flies.
    Id<Group> group;
    Id<Skill> skill;  ///< That the champion used.
};

/// Flies from corner slot to corner slot, half a cell at a time.
struct Missile {
    Id<MissileKind> kind;  ///< How it looks and flies; none for an item that looks as it lies.
    Item item;             ///< What is left to pick up, if anything.
    Id<ItemKind> weapon;   ///< Whose blow it carries; with none, its kind's.
    Cell cell;
    Slot slot = Slot::NorthWest;
    Direction heading = Direction::North;
    Interval hop;  ///< To this slot, from half a cell back.
    int hopsLeft = 0;
    int power = 100;  ///< Percent of its blow's damage.
    int accuracy = 0;
    Culprit culprit;
    bool hasLeftHome = false;  ///< It hits nobody in the cell that it starts in.
};

struct MechanismState {
    bool isOn = false;
    Interval change;  ///< The latest, such as a door's swing. `isOn` holds from its first tick.
    bool isLocked = false;
    bool isBroken = false;
    bool wasSeen = false;  ///< From the front, if it is on a wall: a cell can be seen without all of its walls.
    int count = 0;  ///< A door's damage, a lair's groups so far, a counter's number, 1 for a wire that has acted.
    std::optional<Ticks> alarm;  ///< When it next has something to do by itself.
};

/// What the player has written on the map.
struct MapNote {
    Cell cell;
    std::string text;
};

/// Which groups a tick may pass over: see naps.hpp. To forget it changes nothing but the cost, so it is not saved.
struct Naps {
    std::vector<Ticks> ends;  ///< By the index of the group. Those past its end are awake.
    Cell partyCell;           ///< No group that is near this naps.
};

/// What has changed on one level. Only the party's level moves on; the others wait as they were left.
struct LevelState {
    Table<Group> groups;
    Grid<Id<Group>> occupants;
    std::vector<MechanismState> mechanisms;  ///< By the index of the level's.
    std::vector<FloorItem> items;            ///< Sorted by cell, and in a cell from the first put down.
    std::vector<Missile> missiles;
    std::vector<Remains> remains;
    Grid<std::uint8_t> seen;      ///< 1 for each cell that is on the party's map.
    Grid<std::uint8_t> unmasked;  ///< 1 on both sides of each illusory wall that the party has walked through.
    std::vector<MapNote> notes;
    bool wasEntered = false;
    std::set<std::pair<Ticks, Id<Mechanism>>> agenda;  ///< An index of the mechanisms' alarms: see agenda.hpp.
    Naps naps;

    MechanismState& operator[](Id<Mechanism> id) { return mechanisms[id.index]; }
    const MechanismState& operator[](Id<Mechanism> id) const { return mechanisms[id.index]; }
};

/// A page of the bestiary, which is there once the party has seen the monster.
struct Lore {
    Id<MonsterKind> kind;
    int kills = 0;
};

enum class Outcome : std::uint8_t { Playing, Dead, Won };

/// Refers to its content and its levels, which must outlive it.
struct World {
    const Content* content = nullptr;
    std::span<const Level> levels;
    const Level* level = nullptr;    ///< The party's: one of `levels`.
    std::vector<LevelState> states;  ///< One for each of `levels`.
    Ticks now{};
    Random random;
    Difficulty difficulty = Difficulty::Normal;
    bool isExploring = false;  ///< For a game master: full light, still monsters, and every door opens by hand.
    Outcome outcome = Outcome::Playing;
    Party party;
    std::vector<Lore> bestiary;
    std::string goal;  ///< What the party was last told to do.

    Id<Level> levelId() const { return {static_cast<std::int32_t>(level - levels.data())}; }
    LevelState& here() { return states[levelId().index]; }
    const LevelState& here() const { return states[levelId().index]; }
};

/// The groups of the party's level that it didn't start with.
inline std::span<const Group> newcomersOf(const World& world) {
    return std::span(world.here().groups.begin(), world.here().groups.end()).subspan(world.level->groups.size());
}

inline constexpr std::uint64_t defaultSeed = 1;

/// The party starts on the first of `levels`. With no `champions` it is the default one.
World startWorld(const Content& content, std::span<const Level> levels, std::uint64_t seed = defaultSeed,
                 std::span<const Id<ChampionKind>> champions = {});

inline World startWorld(const Content& content, const Level& level, std::uint64_t seed = defaultSeed) {
    return startWorld(content, std::span(&level, 1), seed);
}

/// As it is before anyone enters it.
LevelState startLevel(const Level& level);
Group startGroup(const GroupStart& start);
Champion startChampion(const Content& content, Id<ChampionKind> kind);

}  // namespace cresset
