#include "softlock/moves.hpp"

#include <fmt/format.h>

#include "bot/diagnosis.hpp"

namespace cresset::softlock {

namespace {

/// That one act sends the party along, as when it lands on a plate that opens a pit. Wires can make that endless.
constexpr int routeLimit = 4;
/// What making a move costs, against one step in a diagram.
constexpr std::size_t effortOfMove = 40;

/// With no text, `step` is the walk into the carrier.
Step carriedOn(const Step& step, const Floor& floor, Id<Mechanism> carrier) {
    const Mechanism& each = floor[carrier];
    const std::string_view verb = each.isAny<mechanism::Pit>() ? "fall down" : "take";
    const std::string text = fmt::format("{} {}", verb, bot::describe(floor.level, carrier));
    if (step.text.empty()) return {text, floor.id, each.cell, carrier};
    return {fmt::format("{}, and {}", step.text, text), step.level, step.cell, step.mechanism};
}

}  // namespace

void MoveMaker::addStart() {
    const Stage& stage = board_.stage;
    Consequences act(board_, {});
    act.begin(stage.entry);
    if (stage.isFirst) return addAct(std::move(act), {});
    travel(std::move(act), {}, stage.entry);
}

void MoveMaker::addAct(Consequences act, const Step& step) { conclude(std::move(act), {step}, Arrival::Stayed); }

void MoveMaker::addWalk(Consequences act, const Step& step) { conclude(std::move(act), {step}, Arrival::Walked); }

void MoveMaker::conclude(Consequences act, const Journey& journey, Arrival arrival) {
    board_.diagrams.spend(effortOfMove);
    if (act.guard().isEmpty() || board_.diagrams.isExhausted()) return;
    act.settle();
    if (const States won = act.takeWin(); !won.isEmpty()) add(act.split(won), goal, journey.step, false);

    const Spot at = act.at();
    const Floor& floor = board_.floorOf(at.level);
    const States opened = act.takeOpening();
    const std::map<Cell, States> summons = act.takeSummons();
    if (journey.routes < routeLimit) {
        for (const auto& [cell, when] : summons) {
            if (cell == at.cell) continue;
            Consequences moved = act.split(when);
            moved.moveTo({at.level, cell});
            conclude(std::move(moved), {journey.step, {}, journey.routes + 1}, Arrival::Stayed);
        }
        if (const Id<Mechanism> carrier = carrierIn(floor.level, at.cell)) {
            const States isOn = act.isOn(floor, carrier);
            travel(act.split(arrival == Arrival::Walked ? isOn : isOn & opened),
                   {carriedOn(journey.step, floor, carrier), {at}, journey.routes + 1},
                   endOf(floor[carrier], at.level));
        }
    }
    add(act, zoneOf(at), journey.step, arrival == Arrival::Walked);
}

/// As `routeFrom` does, it stops short of a cell that it has been through.
void MoveMaker::travel(Consequences act, Journey journey, Spot to) {
    while (!act.guard().isEmpty() && !board_.diagrams.isExhausted()) {
        board_.diagrams.spend(journey.passed.size());
        if (!board_.stage.has(to.level)) return leaveStage(std::move(act), journey, to);
        journey.passed.insert(to);
        const Floor& floor = board_.floorOf(to.level);
        const Id<Mechanism> carrier = carrierIn(floor.level, to.cell);
        const Spot next = carrier ? endOf(floor[carrier], to.level) : to;
        const bool leadsOn = !journey.passed.contains(next) && !floor[carrier].isAny<mechanism::Stairs>();
        Consequences landed = act.split(leadsOn ? ~act.isOn(floor, carrier) : always);
        landed.moveTo(to);
        conclude(std::move(landed), journey, Arrival::Stayed);
        to = next;
    }
}

/// Whatever the party does in another stage changes nothing in this one, and it can only come back one way.
void MoveMaker::leaveStage(Consequences act, const Journey& journey, Spot to) {
    const Stage& stage = board_.stage;
    const bool isOnward = to == stage.onward;
    if (isOnward) add(act, goal, journey.step, false);
    const std::optional<Spot> back = isOnward ? stage.comeback : stage.entry;
    if (!back || journey.routes > routeLimit) return;
    Journey home{journey.step, {}, journey.routes + 1};
    home.step.text += ", and come back";
    travel(std::move(act), std::move(home), *back);
}

void MoveMaker::add(const Consequences& act, Id<Zone> to, const Step& step, bool mayBePlain) {
    Diagrams& diagrams = board_.diagrams;
    const Id<Zone> from = zoneOf(act.origin());
    std::map<Id<Bit>, States> values;
    States changes = never;
    for (const auto& [bit, value] : act.written()) {
        const States differs = act.guard() & (value ^ diagrams.whereOn(bit));
        if (differs.isEmpty() || to == goal) continue;
        values[bit] = value;
        changes |= differs;
    }
    const States told = mayBePlain || from == to ? changes : act.guard();
    if (!told.isEmpty()) moves_.all.push_back({from, to, diagrams.changeOf(told, values), step});
    const States plain = act.guard() - told;
    if (!plain.isEmpty() && from != to) moves_.all.push_back({from, to, diagrams.changeOf(plain, {}), step, true});
}

Id<Zone> MoveMaker::zoneOf(Spot spot) const {
    return spot.level ? board_.floorOf(spot.level).zoneOf[spot.cell] : outside;
}

}  // namespace cresset::softlock
