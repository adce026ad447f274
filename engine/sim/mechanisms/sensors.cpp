#include "sim/mechanisms/sensors.hpp"

#include "sim/mechanisms/prizes.hpp"
#include "sim/passage.hpp"

namespace cresset {

namespace {

bool isWeighedDown(const World& world, Cell cell, mechanism::Plate plate) {
    const LevelState& here = world.here();
    if (plate.feelsParty && world.party.at.cell == cell) return true;
    const Id<Group> group = groupAt(world, cell);
    if (plate.feelsMonsters && group && !here.groups[group].stats.flies) return true;
    return plate.feelsItems &&
           std::ranges::any_of(thingsAt(here.items, cell), [](const FloorItem& lying) { return !lying.holder; });
}

bool isContent(const World& world, Id<Mechanism> id, mechanism::Alcove alcove) {
    const auto isWanted = [&](const FloorItem& lying) {
        return lying.holder == id && (!alcove.wants || lying.item.kind == alcove.wants);
    };
    return std::ranges::any_of(thingsAt(world.here().items, world.level->mechanisms[id].cell), isWanted);
}

bool areAllDead(const World& world, Id<Mechanism> id, const mechanism::Tally& tally) {
    const LevelState& here = world.here();
    const auto isAlive = [&](std::int32_t index) { return here.groups[{index}].isAlive(); };
    const auto isSpent = [&](Id<Mechanism> lair) {
        const int total = std::get<mechanism::Lair>(world.level->mechanisms[lair].type).total;
        return here[lair].count >= total || (tally.isOfAll && !here[lair].isOn);
    };
    if (tally.isOfAll)
        return std::ranges::none_of(here.groups, &Group::isAlive) && std::ranges::all_of(tally.lairs, isSpent);
    const auto isAwaited = [&](const Group& group) { return group.tally == id && group.isAlive(); };
    return std::ranges::none_of(tally.groups, isAlive) && std::ranges::all_of(tally.lairs, isSpent) &&
           std::ranges::none_of(newcomersOf(world), isAwaited);
}

}  // namespace

std::optional<bool> readingOf(const World& world, Id<Mechanism> id) {
    const Mechanism& sensor = world.level->mechanisms[id];
    if (const auto* plate = sensor.as<mechanism::Plate>()) return isWeighedDown(world, sensor.cell, *plate);
    if (const auto* alcove = sensor.as<mechanism::Alcove>()) return isContent(world, id, *alcove);
    if (sensor.isAny<mechanism::Prize>()) return isPrizeTaken(world, id);
    if (const auto* region = sensor.as<mechanism::Region>()) return region->area.contains(world.party.at.cell);
    if (const auto* tally = sensor.as<mechanism::Tally>()) return areAllDead(world, id, *tally);
    return std::nullopt;
}

int livingBroodOf(const LevelState& level, Id<Mechanism> lair) {
    const auto isBrood = [&](const Group& group) { return group.lair == lair && group.isAlive(); };
    return static_cast<int>(std::ranges::count_if(level.groups, isBrood));
}

int livingMonstersOf(const LevelState& level) {
    int count = 0;
    for (const Group& group : level.groups) count += static_cast<int>(group.members.size());
    return count;
}

}  // namespace cresset
