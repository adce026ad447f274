// What mechanisms do about events and alarms.

#include "sim/agenda.hpp"
#include "sim/deeds.hpp"
#include "sim/formation.hpp"
#include "sim/mechanisms.hpp"
#include "sim/mechanisms/circuit.hpp"
#include "sim/mechanisms/sensors.hpp"
#include "sim/mechanisms/switching.hpp"
#include "sim/mechanisms/travel.hpp"
#include "sim/missiles.hpp"
#include "sim/passage.hpp"

namespace cresset {

namespace {

/// After which something that found no room tries again.
constexpr Ticks retryTime{30};

/// The mechanisms of the party's level, for the length of one command or tick. Events and wires only ever set alarms
/// for a later tick, and only alarms move the party or a group, so all of it ends.
class Machinery {
public:
    Machinery(World& world, Events& events, std::size_t first)
        : world_(world), events_(events), next_(first), circuit_(world, events) {}

    void answer() {
        do {
            while (next_ < events_.size()) {
                // Monsters go first, so that no tally finds them all dead just before one splits.
                for (nextForMonsters_ = std::max(nextForMonsters_, next_); nextForMonsters_ < events_.size();) {
                    answerWithDeeds(world_, events_[nextForMonsters_++], events_);
                }
                // By value, as an answer may add events.
                answer(Event(events_[next_++]));
            }
            circuit_.settle();
        } while (next_ < events_.size());
    }

    void ringAlarms() {
        while (world_.outcome == Outcome::Playing) {
            const Id<Mechanism> id = takeDueAlarm(world_.here(), world_.now);
            if (!id) return;
            const Mechanism& mechanism = world_.level->mechanisms[id];
            std::visit([&](const auto& type) { this->ring(id, type); }, mechanism.type);
            answer();
        }
    }

    void wake() {
        LevelState& here = world_.here();
        const bool isFirstEntry = !std::exchange(here.wasEntered, true);
        if (isFirstEntry && !world_.level->goal.empty()) setGoal(world_, world_.level->goal, events_);
        const std::size_t first = events_.size();
        for (Id<Mechanism> id{0}; id.index < world_.level->mechanisms.size(); ++id.index) wake(id);
        circuit_.settle();
        if (isFirstEntry) {
            // It has always been so: nothing is seen or heard to move.
            for (MechanismState& state : here.mechanisms) state.change = {};
            const auto isSwitch = [](const Event& event) {
                return event.kind == Event::Kind::MechanismOn || event.kind == Event::Kind::MechanismOff;
            };
            events_.erase(std::remove_if(events_.begin() + static_cast<std::ptrdiff_t>(first), events_.end(), isSwitch),
                          events_.end());
        }
        next_ = nextForMonsters_ = events_.size();
    }

private:
    std::span<const MechanismAt> mechanismsAt(Cell cell) const { return thingsAt(world_.level->mechanismCells, cell); }

    void wake(Id<Mechanism> id) {
        const Mechanism& mechanism = world_.level->mechanisms[id];
        const MechanismState& state = world_.here()[id];
        sense(id);
        if (mechanism.isAny<mechanism::Wire>()) circuit_.alert(id);
        if (!state.isOn || state.alarm) return;
        // A carrier takes what the level has on it, but not the party that has just arrived there.
        const Cell cell = mechanism.cell;
        const bool isLaden = groupAt(world_, cell) || !thingsAt(world_.here().items, cell).empty();
        if (mechanism.destination() == nullptr || (isLaden && cell != world_.party.at.cell)) arm(world_, id);
    }

    void sense(Id<Mechanism> id) {
        if (const auto reading = readingOf(world_, id)) circuit_.set(id, *reading);
    }

    void takeCensus() {
        if (world_.level->census) sense(world_.level->census);
    }

    void senseAt(Cell cell) {
        for (const MechanismAt& at : mechanismsAt(cell)) sense(at.id);
    }

    void sensePartyAt(Cell cell) {
        senseAt(cell);
        for (const MechanismAt& at : thingsAt(world_.level->regionCells, cell)) sense(at.id);
    }

    void answer(const Event& event) {
        switch (event.kind) {
            case Event::Kind::PartyStepped: return answerStep();
            case Event::Kind::PartyTurned: return readAhead();
            case Event::Kind::GroupStepped: return answerStride(world_.here().groups[event.group]);
            case Event::Kind::GroupAppeared: return answerArrival(event.cell);
            case Event::Kind::MonsterDied: return answerLoss(event.group, event.cell);
            case Event::Kind::ItemTaken:
            case Event::Kind::ItemDropped:
            case Event::Kind::MissileLanded: return answerItems(event.cell);
            case Event::Kind::MechanismOn:
            case Event::Kind::MechanismOff:
                if (world_.level->mechanisms[event.mechanism].isAny<mechanism::Lair>()) takeCensus();
                [[fallthrough]];
            case Event::Kind::Read:
            case Event::Kind::DoorBroke: return circuit_.alertListeners(event.mechanism);
            default: return;
        }
    }

    void answerStep() {
        const Party& party = world_.party;
        const Direction back = opposite(turned(party.at.facing, party.move.side));
        if (const auto from = world_.level->beside(party.at.cell, back)) sensePartyAt(*from);
        sensePartyAt(party.at.cell);
        expectArrival(party.at.cell, party.move.time.end());
        readAhead();
    }

    void answerStride(const Group& group) {
        senseAt(group.stride.from);
        senseAt(group.cell);
        expectArrival(group.cell, group.stride.halfWay());
    }

    void answerArrival(Cell cell) {
        senseAt(cell);
        expectArrival(cell, world_.now);
        takeCensus();
    }

    /// What a floor does to a walker waits until the walker is seen to be on it.
    void expectArrival(Cell cell, Ticks at) {
        for (const MechanismAt& found : mechanismsAt(cell)) {
            const Mechanism& floor = world_.level->mechanisms[found.id];
            const bool spinsParty = floor.isAny<mechanism::Spinner>() && cell == world_.party.at.cell;
            if (world_.here()[found.id].isOn && (floor.destination() != nullptr || spinsParty)) {
                setAlarm(world_.here(), found.id, std::max(at, world_.now + Ticks{1}));
            }
        }
    }

    /// A group has lost a member, or has gone from `cell`.
    void answerLoss(Id<Group> id, Cell cell) {
        senseAt(cell);
        const Group& group = world_.here().groups[id];
        if (!group.isAlive() && group.tally) sense(group.tally);
        if (!group.isAlive()) takeCensus();
    }

    void answerItems(Cell cell) {
        if (const auto route = routeFrom(world_, cell, Traveller::Item)) {
            carryItems(world_, cell, *route);
            if (route->end.level == world_.levelId()) senseAt(route->end.cell);
        }
        senseAt(cell);
    }

    void readAhead() {
        const Id<Mechanism> id = mechanismFor(world_, {});
        if (id && world_.level->mechanisms[id].isAny<mechanism::Inscription>()) useMechanism(world_, {id}, events_);
    }

    void ring(Id<Mechanism> id, const mechanism::Door& /*door*/) { circuit_.set(id, false); }
    void ring(Id<Mechanism> id, const mechanism::Button& /*button*/) { circuit_.set(id, false); }
    void ring(Id<Mechanism> id, const mechanism::Wire& /*wire*/) { circuit_.fire(id); }

    void ring(Id<Mechanism> id, const mechanism::Inscription& /*message*/) { circuit_.say(id); }

    void ring(Id<Mechanism> id, const mechanism::Timer& timer) {
        const bool wasOn = world_.here()[id].isOn;
        circuit_.set(id, !wasOn);
        if (wasOn && timer.pause) setAlarm(world_.here(), id, world_.now + *timer.pause);
    }

    void ring(Id<Mechanism> id, const mechanism::Launcher& launcher) {
        const Mechanism& mount = world_.level->mechanisms[id];
        const Direction wall = mount.side.value_or(Direction::North);
        const Side hand = world_.random.between(0, 1) == 0 ? Side::Left : Side::Right;
        launch(world_,
               {.kind = launcher.missile,
                .cell = mount.cell,
                .slot = cornerSlot(wall, hand),
                .heading = opposite(wall),
                .hasLeftHome = true},
               events_);
        if (launcher.period) return setAlarm(world_.here(), id, world_.now + *launcher.period);
        circuit_.set(id, false);
    }

    void ring(Id<Mechanism> id, const mechanism::Lair& lair) {
        LevelState& here = world_.here();
        if (here[id].count >= lair.total) return;
        const Cell cell = lair.group.at.cell;
        if (!isVacant(world_, {world_.levelId(), cell})) return setAlarm(here, id, world_.now + retryTime);
        setAlarm(here, id, world_.now + lair.period);
        if (livingBroodOf(here, id) >= lair.mostAlive) return;
        if (lair.crowd && livingMonstersOf(here) + lair.group.size > *lair.crowd) return;
        Group group = startGroup(lair.group);
        group.lair = id;
        here.occupants[cell] = here.groups.add(std::move(group));
        ++here[id].count;
        answerArrival(cell);
    }

    void ring(Id<Mechanism> id, const mechanism::Spinner& spinner) {
        Party& party = world_.party;
        if (party.at.cell != world_.level->mechanisms[id].cell) return;
        party.at.facing = turned(party.at.facing, spinner.turn);
        party.move = {Move::Kind::Turn, spinner.turn, {world_.now, world_.content->rules.turnTime}};
        events_.push_back({.kind = Event::Kind::PartyTurned, .cell = party.at.cell});
    }

    void ring(Id<Mechanism> id, const mechanism::Mover& mover) {
        circuit_.set(id, false);
        if (!mover.tally) return movePartyTo(id, {mover.to.value_or(Cell{}), world_.party.at.facing});
        for (Id<Group> each{0}; each.index < world_.here().groups.size(); ++each.index) {
            const Group& group = world_.here().groups[each];
            const Cell from = group.cell;
            if (group.tally != mover.tally || !group.isAlive() || from == mover.to) continue;
            if (!mover.to) {
                removeGroup(world_, each);
            } else if (carryGroup(world_, each, {{world_.levelId(), *mover.to}}, events_)) {
                answerArrival(group.cell);
            }
            answerLoss(each, from);
        }
    }

    void ring(Id<Mechanism> id, const mechanism::Lives& /*lives*/) { movePartyTo(id, world_.level->start); }

    void movePartyTo(Id<Mechanism> mover, Placement to) {
        const Cell from = world_.party.at.cell;
        const Route route{{world_.levelId(), to.cell}, to.facing, &world_.level->mechanisms[mover]};
        if (from == to.cell || !carryParty(world_, route, events_)) return;
        sensePartyAt(from);
        sensePartyAt(world_.party.at.cell);
    }

    /// Of the other types, only pits, stairs and teleporters have alarms.
    template <class Type>
    void ring(Id<Mechanism> id, const Type& /*type*/) {
        const Cell cell = world_.level->mechanisms[id].cell;
        answerItems(cell);
        if (!takeGroupAt(cell) || !takePartyAt(cell)) setAlarm(world_.here(), id, world_.now + retryTime);
    }

    /// False if one has to wait for room.
    bool takeGroupAt(Cell cell) {
        const Id<Group> id = groupAt(world_, cell);
        if (!id) return true;
        const auto route =
            routeFrom(world_, cell, world_.here().groups[id].stats.flies ? Traveller::Flier : Traveller::Walker);
        if (!route) return true;
        if (!carryGroup(world_, id, *route, events_)) return false;
        answerLoss(id, cell);
        senseAt(world_.here().groups[id].cell);
        return true;
    }

    /// The same.
    bool takePartyAt(Cell cell) {
        const auto route = world_.party.at.cell == cell ? routeFrom(world_, cell, Traveller::Party) : std::nullopt;
        if (!route) return true;
        const Level* left = world_.level;
        if (!carryParty(world_, *route, events_)) return false;
        if (world_.level != left) {
            wake();
        } else {
            sensePartyAt(cell);
            sensePartyAt(world_.party.at.cell);
        }
        readAhead();
        return true;
    }

    World& world_;
    Events& events_;
    std::size_t next_;  ///< The first event that has had no answer.
    std::size_t nextForMonsters_ = 0;
    Circuit circuit_;
};

}  // namespace

void wakeMechanisms(World& world, Events& events) { Machinery(world, events, events.size()).wake(); }

void answerEvents(World& world, Events& events, std::size_t first) { Machinery(world, events, first).answer(); }

void advanceMechanisms(World& world, Events& events, std::size_t first) {
    Machinery machinery(world, events, first);
    machinery.answer();
    machinery.ringAlarms();
}

}  // namespace cresset
