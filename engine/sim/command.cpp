#include "sim/command.hpp"

#include <algorithm>

#include "sim/champions.hpp"
#include "sim/combat.hpp"
#include "sim/exploration.hpp"
#include "sim/handling.hpp"
#include "sim/light.hpp"
#include "sim/magic.hpp"
#include "sim/mechanisms.hpp"
#include "sim/movement.hpp"
#include "sim/settling.hpp"

namespace cresset {

namespace {

/// Sends each command to the rule for its subject.
struct Judge {
    const World& world;

    Verdict operator()(command::Step step) const { return judgeStep(world, step); }
    Verdict operator()(command::Turn turn) const { return judgeTurn(world, turn); }
    Verdict operator()(command::Attack attack) const { return judgeAttack(world, attack); }
    Verdict operator()(command::Throw /*throw*/) const { return judgeThrow(world); }
    Verdict operator()(const command::Cast& cast) const { return judgeCast(world, cast); }

    Verdict operator()(command::Use use) const {
        return world.party.move.time.isOverAt(world.now) ? judgeUse(world, use) : Verdict::NotYet;
    }

    Verdict operator()(command::Hood /*hood*/) const {
        return world.party.torch.hooding.isOverAt(world.now) ? Verdict::Allowed : Verdict::NotYet;
    }

    Verdict operator()(command::Rest /*rest*/) const {
        if (isHunted(world)) return Verdict::Hunted;
        return needsRest(world) && !world.party.isResting ? Verdict::Allowed : Verdict::Pointless;
    }

    Verdict operator()(command::Reorder order) const {
        const bool isChange =
            world.party.has(order.first) && world.party.has(order.second) && order.first != order.second;
        return isChange ? Verdict::Allowed : Verdict::Pointless;
    }

    Verdict operator()(const command::Note& note) const {
        const Id<Level> level = note.level ? note.level : world.levelId();
        const bool isOnAMap =
            level.index < std::ssize(world.levels) && world.levels[level.index].tiles.contains(note.cell);
        if (!isOnAMap) return Verdict::Pointless;
        return note.text.size() <= command::noteLimit ? Verdict::Allowed : Verdict::NoRoom;
    }

    Verdict operator()(command::SetDifficulty set) const {
        return set.difficulty <= Difficulty::Hard ? Verdict::Allowed : Verdict::Pointless;
    }

    Verdict operator()(command::Settle /*settle*/) const {
        return isSettled(world) ? Verdict::Pointless : Verdict::Allowed;
    }

    template <class Handling>
    Verdict operator()(Handling handling) const {
        return judgeItems(world, handling);
    }
};

struct Executor {
    World& world;
    Events& events;

    void operator()(command::Step step) const { stepParty(world, step, events); }
    void operator()(command::Turn turn) const { turnParty(world, turn, events); }
    void operator()(command::Attack attack) const { attackWith(world, attack, events); }
    void operator()(command::Throw /*throw*/) const { throwHeld(world, events); }
    void operator()(const command::Cast& cast) const { castSpell(world, cast, events); }
    void operator()(command::Use use) const { useMechanism(world, use, events); }
    void operator()(command::Hood /*hood*/) const { toggleHood(world, events); }
    void operator()(command::Reorder order) const { std::swap(world.party[order.first], world.party[order.second]); }
    void operator()(command::SetDifficulty set) const { world.difficulty = set.difficulty; }
    void operator()(command::Settle /*settle*/) const { settle(world, events); }

    void operator()(command::Rest /*rest*/) const {
        world.party.isResting = true;
        events.push_back({Event::Kind::RestBegan, world.party.at.cell});
    }

    void operator()(const command::Note& note) const {
        writeNote(note.level ? world.states[note.level.index] : world.here(), {note.cell, note.text});
    }

    template <class Handling>
    void operator()(Handling handling) const {
        moveItems(world, handling, events);
    }
};

/// Whether it is the player's doing, and not the champions'.
bool isBookkeeping(const Command& command) {
    return std::holds_alternative<command::Note>(command) || std::holds_alternative<command::SetDifficulty>(command) ||
           std::holds_alternative<command::Settle>(command);
}

bool isInTransit(const World& world) {
    const Move& move = world.party.move;
    return (move.kind == Move::Kind::Fall || move.kind == Move::Kind::Climb) && !move.time.isOverAt(world.now);
}

}  // namespace

std::string_view reasonFor(Verdict refusal) {
    switch (refusal) {
        case Verdict::Allowed: return "";
        case Verdict::Blocked: return "the way is blocked";
        case Verdict::NotYet: return "not yet";
        case Verdict::Pointless: return "there is nothing to do it to";
        case Verdict::Dead: return "the dead can't do that";
        case Verdict::OutOfReach: return "it is out of reach";
        case Verdict::NoAmmunition: return "there is nothing left to shoot";
        case Verdict::NoMana: return "there is not enough mana";
        case Verdict::NoRoom: return "there is no room for it";
        case Verdict::DoesNotFit: return "it is not worn there";
        case Verdict::Hunted: return "something is hunting the party";
        case Verdict::Locked: return "it is locked";
        case Verdict::Stuck: return "it won't move by hand";
        case Verdict::NoFlame: return "there is no flame to light it with";
    }
    return "";
}

Verdict judge(const World& world, const Command& command) {
    if (world.outcome != Outcome::Playing) return world.outcome == Outcome::Dead ? Verdict::Dead : Verdict::Pointless;
    if (isInTransit(world) && !isBookkeeping(command)) return Verdict::NotYet;
    return std::visit(Judge{world}, command);
}

void execute(World& world, const Command& command, Events& events) {
    const Verdict verdict = judge(world, command);
    if (verdict == Verdict::NotYet || isRefusal(verdict)) return;
    if (!isBookkeeping(command)) endRest(world, events);
    const std::size_t firstEvent = events.size();
    std::visit(Executor{world, events}, command);
    answerEvents(world, events, firstEvent);
}

}  // namespace cresset
