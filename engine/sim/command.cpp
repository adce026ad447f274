#include "sim/command.hpp"

#include "sim/passage.hpp"

namespace cresset {

namespace {

bool isTurn(Command command) { return command == Command::TurnLeft || command == Command::TurnRight; }

Side sideFor(Command command) {
    if (command == Command::Back) return Side::Behind;
    if (command == Command::Left || command == Command::TurnLeft) return Side::Left;
    if (command == Command::Right || command == Command::TurnRight) return Side::Right;
    return Side::Ahead;
}

Verdict judgeStep(const World& world, Direction direction) {
    const Cell cell = world.party.at.cell;
    if (const Id<Door> id = doorAt(*world.level, cell, direction)) {
        const DoorState& door = world.doors[id.index];
        if (door.isOpen && !door.swing.isOverAt(world.now)) return Verdict::NotYet;
    }
    const auto next = stepFrom(world, cell, direction);
    return next && !world.occupants[*next] ? Verdict::Allowed : Verdict::Blocked;
}

Verdict judgeUse(const World& world) {
    const Id<Door> door = doorAt(*world.level, world.party.at.cell, world.party.at.facing);
    if (!door) return Verdict::Pointless;
    return world.doors[door.index].swing.isOverAt(world.now) ? Verdict::Allowed : Verdict::NotYet;
}

void step(World& world, Side side, Events& events) {
    Party& party = world.party;
    const Rules& rules = world.content->rules;
    const auto next = stepFrom(world, party.at.cell, turned(party.at.facing, side));
    if (next && !world.occupants[*next]) {
        party.at.cell = *next;
        party.move = {Move::Kind::Step, side, {world.now, rules.stepTime}};
        events.push_back({Event::Kind::PartyStepped, party.at.cell});
    } else {
        party.move = {Move::Kind::Bump, side, {world.now, rules.bumpTime}};
        events.push_back({Event::Kind::PartyBumped, party.at.cell, next ? world.occupants[*next] : Id<Group>{}});
    }
}

void turn(World& world, Side side, Events& events) {
    Party& party = world.party;
    party.at.facing = turned(party.at.facing, side);
    party.move = {Move::Kind::Turn, side, {world.now, world.content->rules.turnTime}};
    events.push_back({Event::Kind::PartyTurned, party.at.cell});
}

void useDoor(World& world, Events& events) {
    const Placement at = world.party.at;
    DoorState& door = world.doors[doorAt(*world.level, at.cell, at.facing).index];
    door = {!door.isOpen, {world.now, world.content->rules.doorTime}};
    events.push_back({Event::Kind::DoorMoved, at.cell});
}

}  // namespace

Verdict judge(const World& world, Command command) {
    if (!world.party.move.time.isOverAt(world.now)) return Verdict::NotYet;
    if (command == Command::Use) return judgeUse(world);
    if (isTurn(command)) return Verdict::Allowed;
    return judgeStep(world, turned(world.party.at.facing, sideFor(command)));
}

void execute(World& world, Command command, Events& events) {
    const Verdict verdict = judge(world, command);
    if (verdict == Verdict::NotYet || verdict == Verdict::Pointless) return;
    if (command == Command::Use) return useDoor(world, events);
    if (isTurn(command)) return turn(world, sideFor(command), events);
    step(world, sideFor(command), events);
}

}  // namespace cresset
