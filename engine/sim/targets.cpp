#include "sim/targets.hpp"

#include <algorithm>

#include "sim/formation.hpp"
#include "sim/passage.hpp"

namespace cresset {

const Monster* monsterAt(const World& world, Member member) {
    const std::vector<Monster>& members = world.here().groups[member.group].members;
    const auto found = std::ranges::find(members, member.slot, &Monster::slot);
    return found == members.end() ? nullptr : &*found;
}

Monster* monsterAt(World& world, Member member) {
    return const_cast<Monster*>(monsterAt(std::as_const(world), member));
}

bool isAlive(const World& world, Target target) {
    if (const Seat* seat = std::get_if<Seat>(&target)) return world.party[*seat].isAlive();
    return monsterAt(world, std::get<Member>(target)) != nullptr;
}

Slot slotOf(const World& world, Target target) {
    const Seat* seat = std::get_if<Seat>(&target);
    return seat != nullptr ? slotOf(world.party, *seat) : std::get<Member>(target).slot;
}

Event eventAbout(const World& world, Event::Kind kind, Target target) {
    if (const Seat* seat = std::get_if<Seat>(&target))
        return {.kind = kind, .cell = world.party.at.cell, .seat = *seat};
    const Member member = std::get<Member>(target);
    const Group& group = world.here().groups[member.group];
    return {kind, group.cell, member.group, group.kind, member.slot};
}

std::optional<Target> targetIn(const World& world, Cell cell, Direction from, Side lane) {
    if (const Id<Group> id = groupAt(world, cell))
        return Member{id, Ranks(world.here().groups[id]).firstMet(from, lane)};
    if (cell != world.party.at.cell) return std::nullopt;
    const Slot slot = Ranks(world.party).firstMet(from, lane);
    for (const Target target : partyTargets(world)) {
        if (slotOf(world, target) == slot) return target;
    }
    return std::nullopt;
}

std::vector<Target> partyTargets(const World& world) {
    std::vector<Target> targets;
    for (const Seat seat : allSeats) {
        if (world.party.has(seat) && world.party[seat].isAlive()) targets.emplace_back(seat);
    }
    return targets;
}

std::vector<Target> groupTargets(const World& world, Id<Group> id) {
    std::vector<Target> targets;
    if (!id) return targets;
    for (const Monster& member : world.here().groups[id].members) targets.emplace_back(Member{id, member.slot});
    return targets;
}

std::vector<Target> everyoneIn(const World& world, Cell cell) {
    return cell == world.party.at.cell ? partyTargets(world) : groupTargets(world, groupAt(world, cell));
}

}  // namespace cresset
