#include "bot/wiring.hpp"

#include <algorithm>
#include <cstdlib>

namespace cresset::bot {

namespace {

/// Cells. The search tries each shot by the real rules, so these need only be enough.
constexpr int furthestThrow = 8;
constexpr int furthestCast = 16;

void collectInputs(const Signal& signal, std::vector<Id<Mechanism>>& inputs) {
    if (signal.kind == Signal::Kind::Input) inputs.push_back(signal.input);
    for (const Signal& part : signal.parts) collectInputs(part, inputs);
}

Id<Mechanism> targetOf(const Action& action) {
    if (const auto* change = std::get_if<action::Switch>(&action)) return change->target;
    if (const auto* count = std::get_if<action::Count>(&action)) return count->counter;
    const auto* show = std::get_if<action::Show>(&action);
    return show != nullptr ? show->prize : Id<Mechanism>{};
}

bool isAnEndInItself(const Level& level, Id<Mechanism> id, bool isDriven) {
    using namespace mechanism;
    const Mechanism& each = level.mechanisms[id];
    if (const auto* door = each.as<Door>()) return isDriven || !door->worksByHand || door->key;
    if (const auto* wire = each.as<Wire>()) {
        const auto rewards = [](const Action& action) { return std::holds_alternative<action::Reward>(action); };
        return wins(*wire) || std::ranges::any_of(wire->onRise, rewards);
    }
    return each.isAny<Pit, Teleporter, Spinner, Obstacle, Mover, Prize, Secret>() || (isDriven && each.isAny<Chest>());
}

bool isWelcome(const Level& level, const Wiring& wiring, const Action& action) {
    const Id<Mechanism> target = targetOf(action);
    if (!target) return std::holds_alternative<action::Win>(action) || std::holds_alternative<action::Reward>(action);
    if (!wiring.matters(target)) return false;
    if (const auto* count = std::get_if<action::Count>(&action)) return count->by > 0;
    if (const auto* show = std::get_if<action::Show>(&action)) return show->isShown;
    const bool isHarm = level.mechanisms[target].isAny<mechanism::Pit, mechanism::Spinner>();
    return std::get<action::Switch>(action).to != (isHarm ? action::Switch::To::On : action::Switch::To::Off);
}

}  // namespace

std::vector<Id<Mechanism>> inputsOf(const mechanism::Wire& wire) {
    std::vector<Id<Mechanism>> inputs;
    collectInputs(wire.when, inputs);
    collectInputs(wire.onlyIf, inputs);
    return inputs;
}

bool wins(const mechanism::Wire& wire) {
    return std::ranges::any_of(wire.onRise,
                               [](const Action& each) { return std::holds_alternative<action::Win>(each); });
}

std::vector<Placement> firingPointsFor(const Level& level, Cell target, int range) {
    std::vector<Placement> points;
    for (const Direction away : allDirections) {
        Cell cell = target;
        for (int steps = 0; steps < range; ++steps) {
            const Id<Edge> edge = level.tiles[cell].edges[away];
            const std::optional<Cell> next = level.beside(cell, away);
            if (!next || (edge && !level.edges[edge].door && stopsMovement(level.edges[edge].stops))) break;
            cell = *next;
            points.push_back({cell, opposite(away)});
        }
    }
    return points;
}

Wiring::Wiring(const Level& level)
    : level_(level),
      matters_(level.mechanisms.size()),
      beats_(level.mechanisms.size()),
      drivers_(level.mechanisms.size()),
      heeders_(level.mechanisms.size()) {
    const int count = level.mechanisms.size();
    for (Id<Mechanism> id{0}; id.index < count; ++id.index) {
        leaders_.push_back(id);
        const auto* wire = level.mechanisms[id].as<mechanism::Wire>();
        if (wire == nullptr) continue;
        for (const Id<Mechanism> input : inputsOf(*wire)) heeders_[input.index].push_back(id);
        for (const std::vector<Action>* actions : {&wire->onRise, &wire->onFall}) {
            for (const Action& action : *actions) {
                if (const Id<Mechanism> target = targetOf(action)) drivers_[target.index].push_back(id);
            }
        }
    }
    for (Id<Mechanism> id{0}; id.index < count; ++id.index) {
        if (isAnEndInItself(level, id, !driversOf(id).empty())) mark(id);
    }
    survey();
}

void Wiring::survey() {
    std::ranges::sort(mattering_);
    for (const Id<Mechanism> id : mattering_) {
        addChances(id);
        if (const auto* timer = level_.mechanisms[id].as<mechanism::Timer>(); timer != nullptr && timer->pause)
            followBeat(id);
        const auto* wire = level_.mechanisms[id].as<mechanism::Wire>();
        const auto helps = [&](const Action& action) { return isWelcome(level_, *this, action); };
        if (wire != nullptr && std::ranges::any_of(wire->onRise, helps)) boons_.push_back(id);
    }
    for (const auto& [cell, chances] : chances_) {
        for (const Chance& chance : chances) puzzles_.push_back(puzzleOf(chance.target));
    }
    std::ranges::sort(puzzles_);
    puzzles_.erase(std::unique(puzzles_.begin(), puzzles_.end()), puzzles_.end());
}

Id<Mechanism> Wiring::puzzleOf(Id<Mechanism> id) const {
    while (leaders_[id.index] != id) id = leaders_[id.index];
    return id;
}

std::span<const Chance> Wiring::chancesAt(Cell cell) const {
    const auto found = chances_.find(cell);
    return found == chances_.end() ? std::span<const Chance>{} : found->second;
}

void Wiring::followBeat(Id<Mechanism> timer) {
    std::vector<Id<Mechanism>> open{timer};
    while (!open.empty()) {
        const Id<Mechanism> id = open.back();
        open.pop_back();
        if (!id || !matters(id) || std::exchange(beats_[id.index], 1) != 0) continue;
        const Mechanism& each = level_.mechanisms[id];
        spreadBeatTo(id);
        open.insert(open.end(), heeders_[id.index].begin(), heeders_[id.index].end());
        const auto* wire = each.as<mechanism::Wire>();
        if (wire == nullptr) continue;
        const std::vector<Id<Mechanism>> inputs = inputsOf(*wire);
        for (const Id<Mechanism> input : inputs) spreadBeatTo(input);
        // What the party sets off on the beat may stay so, and is then a change like any other.
        if (wire->onFall.empty() && !std::ranges::all_of(inputs, [&](Id<Mechanism> input) { return beats(input); }))
            continue;
        for (const Action& action : wire->onRise) open.push_back(targetOf(action));
    }
}

void Wiring::spreadBeatTo(Id<Mechanism> id) {
    const Mechanism& each = level_.mechanisms[id];
    if (each.isLogic()) return;
    constexpr int reach = 2;  // cells
    for (int y = -reach; y <= reach; ++y) {
        for (int x = std::abs(y) - reach; x <= reach - std::abs(y); ++x) {
            if (const auto cell = level_.wrapped(each.cell + Cell{x, y})) beatCells_.insert(*cell);
        }
    }
}

/// And all that can change it.
void Wiring::mark(Id<Mechanism> first) {
    std::vector<Id<Mechanism>> open{first};
    while (!open.empty()) {
        const Id<Mechanism> id = open.back();
        open.pop_back();
        if (std::exchange(matters_[id.index], 1) != 0) continue;
        mattering_.push_back(id);
        std::vector<Id<Mechanism>> causes = driversOf(id);
        if (const auto* wire = level_.mechanisms[id].as<mechanism::Wire>()) causes = inputsOf(*wire);
        if (const auto* tally = level_.mechanisms[id].as<mechanism::Tally>()) causes = tally->lairs;
        for (const Id<Mechanism> cause : causes) {
            join(id, cause);
            open.push_back(cause);
        }
    }
}

void Wiring::join(Id<Mechanism> one, Id<Mechanism> other) {
    const Id<Mechanism> first = puzzleOf(one);
    const Id<Mechanism> second = puzzleOf(other);
    leaders_[std::max(first, second).index] = std::min(first, second);
}

void Wiring::addShots(Chance chance, Cell at, int range) {
    for (const auto [cell, facing] : firingPointsFor(level_, at, range)) {
        chance.way = facing;
        chances_[cell].push_back(chance);
    }
}

void Wiring::addChances(Id<Mechanism> id) {
    using namespace mechanism;
    const Mechanism& each = level_.mechanisms[id];
    const auto isHeeded = [&](Id<Mechanism> wire) { return matters(wire); };
    if (std::ranges::none_of(heeders_[id.index], isHeeded)) return;
    if (each.isAny<Lever, Button, Lock, Chest, Cresset, Inscription, Door>()) {
        chances_[each.cell].push_back({Chance::Kind::Work, each.side, id});
    }
    if (each.isAny<Cresset>()) addShots({Chance::Kind::Cast, {}, id}, each.cell, furthestCast);
    if (each.isAny<Alcove>()) chances_[each.cell].push_back({Chance::Kind::Put, each.side, id});
    if (const auto* plate = each.as<Plate>(); plate == nullptr || !plate->feelsItems) return;

    chances_[each.cell].push_back({Chance::Kind::Put, {}, id});
    addShots({Chance::Kind::Throw, {}, id}, each.cell, furthestThrow);
    for (const Mechanism& carrier : level_.mechanisms) {
        const Destination* to = carrier.destination();
        if (to == nullptr || to->level || to->cell != each.cell) continue;
        addShots({Chance::Kind::Throw, {}, id}, carrier.cell, furthestThrow);
    }
}

}  // namespace cresset::bot
