#include "softlock/consequences.hpp"

namespace cresset::softlock {

namespace {

/// Of brackets, and of wires that are in the signals of others. The stack must hold as many calls.
constexpr int signalDepthLimit = 1000;

bool hasDigit(const Number& number, int value, std::size_t place) { return ((value - number.least) >> place & 1) != 0; }

bool startsFilled(const Level& level, Id<Mechanism> id) {
    const Id<ItemKind> wanted = itemWantedBy(level.mechanisms[id]);
    return std::ranges::any_of(thingsAt(level.items, level.mechanisms[id].cell), [&](const FloorItem& lying) {
        return lying.holder == id && (!wanted || lying.item.kind == wanted);
    });
}

}  // namespace

Consequences Consequences::split(States condition) {
    Consequences other = *this;
    other.require(condition);
    guard_ -= condition;
    return other;
}

// Reading

States Consequences::operator[](Id<Bit> bit) const { return valueOf(bit, Time::Now); }

States Consequences::valueOf(Id<Bit> bit, Time time) const {
    if (!bit) return never;
    const auto found = time == Time::Now ? written_.find(bit) : written_.end();
    return found != written_.end() ? found->second : board_->diagrams.whereOn(bit);
}

States Consequences::stateOf(const Floor& floor, Id<Mechanism> id, Time time, int depth) const {
    const Mechanism& each = floor[id];
    const Spot party = time == Time::Now ? at_ : origin_;
    if (const auto* wire = each.as<mechanism::Wire>()) {
        // Between acts a wire is on just while its signal holds, so it needs no bit.
        const auto found = time == Time::Now ? wires_.find(&each) : wires_.end();
        return found != wires_.end() ? found->second : holds(floor, wire->when, Time::Before, depth + 1);
    }
    if (const auto* region = each.as<mechanism::Region>()) {
        return constant(party.level == floor.id && region->area.contains(party.cell));
    }
    if (const auto* plate = each.as<mechanism::Plate>()) {
        if (plate->feelsParty && party == Spot{floor.id, each.cell}) return always;
        const States isLaden = plate->feelsItems ? valueOf(floor.bits.laden.at(each.cell), time) : never;
        return isLaden | valueOf(floor.bitsOf(id).trodden, time);
    }
    if (each.isAny<mechanism::Tally>()) return areAllDead(floor, id, time);
    const Id<Bit> on = floor.bitsOf(id).on;
    return on ? valueOf(on, time) : constant(each.startsOn);
}

States Consequences::holds(const Floor& floor, const Signal& signal, Time time, int depth) const {
    if (depth > signalDepthLimit) board_->diagrams.giveUp();
    board_->diagrams.spend(1);
    if (board_->diagrams.isExhausted()) return never;
    if (signal.kind == Signal::Kind::Input) return stateOf(floor, signal.input, time, depth);
    const bool isOfAll = signal.kind == Signal::Kind::All;
    States result = constant(isOfAll);
    for (const Signal& part : signal.parts) {
        const States partHolds = holds(floor, part, time, depth + 1);
        result = isOfAll ? result & partHolds : result | partHolds;
    }
    return signal.kind == Signal::Kind::Not ? ~result : result;
}

States Consequences::areAllDead(const Floor& floor, Id<Mechanism> tally, Time time) const {
    const mechanism::Tally& awaited = *floor[tally].as<mechanism::Tally>();
    States result = always;
    // From the last bit to the first, so that each adds one node to the diagram and rebuilds none.
    std::vector<Id<GroupStart>> groups = floor.relevance.groupsOf(tally);
    std::ranges::reverse(groups);
    board_->diagrams.spend(groups.size());
    for (const Id<GroupStart> group : groups) result &= valueOf(floor.bits.dead[group.index], time);
    for (const Id<Mechanism> lair : awaited.lairs) {
        result &= valueOf(floor.bitsOf(lair).spent, time) | (awaited.isOfAll ? ~stateOf(floor, lair, time) : never);
    }
    return result;
}

States Consequences::whereIs(const Number& number, int value) const {
    States result = always;
    for (std::size_t place = 0; place < number.bits.size(); ++place) {
        const States digit = (*this)[number.bits[place]];
        result = hasDigit(number, value, place) ? result & digit : result - digit;
    }
    return result;
}

States Consequences::isAtLeast(const Number& number, int value) const {
    States result = never;
    for (; value <= number.most; ++value) result |= whereIs(number, value);
    return result;
}

States Consequences::carries(Id<ItemKind> kind) const { return ~whereIs(board_->pack.at(kind), 0); }

// Writing

void Consequences::put(Id<Bit> bit, States value, States when) {
    if (bit && !when.isEmpty()) written_[bit] = choose(when, value, (*this)[bit]);
}

void Consequences::change(const Number& number, States when, const std::function<int(int)>& to) {
    std::vector<States> digits(number.bits.size(), never);
    for (int value = number.least; value <= number.most; ++value) {
        const States was = whereIs(number, value);
        const int next = std::clamp(to(value), number.least, number.most);
        for (std::size_t place = 0; place < digits.size(); ++place) {
            if (hasDigit(number, next, place)) digits[place] |= was;
        }
    }
    for (std::size_t place = 0; place < digits.size(); ++place) put(number.bits[place], digits[place], when);
}

void Consequences::reset(const Number& number, int value, States when) {
    for (std::size_t place = 0; place < number.bits.size(); ++place) {
        put(number.bits[place], constant(hasDigit(number, value, place)), when);
    }
}

void Consequences::addToPack(Id<ItemKind> kind, int count) {
    const auto found = board_->pack.find(kind);
    if (found != board_->pack.end()) change(found->second, always, [&](int had) { return had + count; });
}

// Setting out

void Consequences::begin(Spot at) {
    for (const auto& [kind, number] : board_->pack) reset(number, 0);
    if (board_->stage.isFirst) {
        for (const Item item : startingKit(board_->content)) addToPack(item.kind, item.count);
    }
    constexpr Cell nowhere{-1, -1};
    for (const Id<Level> level : board_->stage.levels) {
        at_ = level == at.level ? at : Spot{level, nowhere};
        wake();
        if (level != at.level) summons_.clear();
    }
    at_ = at;
}

void Consequences::wake() {
    const Floor& floor = here();
    for (const Id<Bit> bit : floor.bits.dead) put(bit, never);
    for (const Id<Bit> bit : floor.bits.taken) put(bit, never);
    for (const auto& [cell, bit] : floor.bits.laden) {
        const auto isLoose = [](const FloorItem& lying) { return !lying.holder; };
        put(bit, constant(std::ranges::any_of(thingsAt(floor.level.items, cell), isLoose)));
    }
    for (const Id<Mechanism> id : floor.relevance.mattering()) layOut(id);
    settle();
    for (const Id<Mechanism> id : floor.relevance.mattering()) {
        if (floor[id].destination() != nullptr) carry(id, isOn(floor, id));
    }
    settle();
    opened_ = never;
}

void Consequences::layOut(Id<Mechanism> id) {
    using namespace mechanism;
    const Floor& floor = here();
    const Mechanism& each = floor[id];
    const MechanismBits& own = floor.bitsOf(id);
    const auto* prize = each.as<Prize>();
    const auto standsOnIt = [&](Id<GroupStart> group) { return floor.level.groups[group.index].at.cell == each.cell; };
    put(own.on, constant(each.isAny<Alcove>() ? startsFilled(floor.level, id) : each.startsOn));
    put(own.locked, constant(!each.startsOn));
    put(own.broken, never);
    put(own.letBy, constant(each.startsOn));
    put(own.due, constant(each.isAny<Timer>() && each.startsOn));
    put(own.used, constant(each.isAny<Lair>() && each.startsOn));
    put(own.spent, never);
    put(own.trodden, constant(std::ranges::any_of(floor.relevance.groupsOf(id), standsOnIt)));
    put(own.shown, constant(prize != nullptr && !prize->startsHidden));
    reset(own.count, 0);
    if (const auto* wire = each.as<Wire>()) {
        wires_[&each] = never;
        alerted_.emplace(wire->rank, id);
    }
}

// Mechanisms

void Consequences::moveTo(Spot spot) {
    alertSensors();
    if (spot.level != at_.level) {
        at_.cell = {-1, -1};
        settle();
        summons_.clear();
    }
    at_ = spot;
    opened_ = never;
    alertSensors();
}

void Consequences::alertSensors() {
    for (const Id<Mechanism> id : sensorsOf(here().level, here().relevance, at_.cell)) alertListeners(id);
}

void Consequences::alertTallies() {
    for (const Id<Mechanism> id : here().relevance.mattering()) {
        if (here()[id].isAny<mechanism::Tally>()) alertListeners(id);
    }
}

void Consequences::alertListeners(Id<Mechanism> id) {
    const Floor& floor = here();
    for (const Id<Mechanism> wire : floor[id].listeners) {
        if (floor.relevance.matters(wire)) alerted_.emplace(floor[wire].as<mechanism::Wire>()->rank, wire);
    }
}

void Consequences::set(Id<Mechanism> id, States isOn, States when) {
    using namespace mechanism;
    const Floor& floor = here();
    if (when.isEmpty() || !floor.relevance.matters(id)) return;
    const Mechanism& each = floor[id];
    const MechanismBits& own = floor.bitsOf(id);
    if (each.isAny<Mover>()) return move(id, when & isOn);

    const States wasOn = (*this)[own.on];
    const States staysOn = each.isAny<Obstacle>() ? wasOn : (*this)[own.broken];
    put(own.on, isOn | staysOn, when);
    const States rises = (*this)[own.on] - wasOn;
    put(own.locked, never, rises);
    put(own.letBy, always, rises);
    if (each.isAny<Lock>()) put(own.locked, ~isOn, when);
    if (each.isAny<Timer>()) put(own.due, isOn, when);
    if (each.destination() != nullptr) carry(id, rises);
    if (each.isAny<Lair>()) {
        put(own.used, always, rises);
        alertTallies();
    }
    alertListeners(id);
}

void Consequences::carry(Id<Mechanism> carrier, States when) {
    const Floor& floor = here();
    const Cell cell = floor[carrier].cell;
    if (cell == at_.cell) opened_ |= when;
    if (floor[carrier].isAny<mechanism::Stairs>()) return;
    put(floor.bitsOf(carrier).used, always, when);
    const auto laden = floor.bits.laden.find(cell);
    if (laden == floor.bits.laden.end()) return;
    const States falls = when & (*this)[laden->second];
    unload(cell, falls);
    load(cell, falls);
}

void Consequences::load(Cell cell, States when) {
    const Floor& floor = here();
    for (std::set<Cell> passed{cell}; floor.bits.laden.contains(cell) && !when.isEmpty();) {
        const Id<Mechanism> carrier = carrierIn(floor.level, cell);
        const Spot next = carrier ? endOf(floor[carrier], floor.id) : Spot{};
        const bool leadsOn = carrier && !floor[carrier].isAny<mechanism::Stairs>() &&
                             (next.level != floor.id || passed.insert(next.cell).second);
        const States goesOn = leadsOn ? isOn(floor, carrier) : never;
        put(floor.bits.laden.at(cell), always, when - goesOn);
        for (const MechanismAt& at : thingsAt(floor.level.mechanismCells, cell)) alertListeners(at.id);
        when = next.level == floor.id ? when & goesOn : never;
        cell = next.cell;
    }
}

void Consequences::unload(Cell cell, States when) {
    put(here().bits.laden.at(cell), never, when);
    for (const MechanismAt& at : thingsAt(here().level.mechanismCells, cell)) alertListeners(at.id);
}

void Consequences::kill(Id<GroupStart> group, States when) {
    put(here().bits.dead[group.index], always, when);
    alertTallies();
}

void Consequences::killBrood(Id<Mechanism> lair) {
    put(here().bitsOf(lair).spent, always);
    alertTallies();
}

void Consequences::move(Id<Mechanism> mover, States when) {
    const Floor& floor = here();
    const mechanism::Mover& what = *floor[mover].as<mechanism::Mover>();
    if (!what.tally) {
        summons_[what.to.value_or(at_.cell)] |= when;
        return;
    }
    put(floor.bitsOf(mover).used, always, when);
    if (what.to) return;
    // What a group has goes with it, unless the group was dead and had dropped it.
    for (std::size_t index = 0; index < floor.relevance.lots().size(); ++index) {
        const Id<GroupStart> group = floor.relevance.lots()[index].group;
        if (!group || floor.level.groups[group.index].tally != what.tally) continue;
        put(floor.bits.taken[index], always, when - (*this)[floor.bits.dead[group.index]]);
    }
    for (const Id<GroupStart> group : floor.relevance.groupsOf(what.tally)) kill(group, when);
}

// Wires

void Consequences::settle() {
    answerAlerts();
    // One that starts again is in a loop, and is left running like any other delay.
    for (std::set<Id<Mechanism>> rung; !brief_.empty();) {
        const Id<Mechanism> id = brief_.extract(brief_.begin()).value().second;
        if (!rung.insert(id).second) continue;
        const States isDue = (*this)[here().bitsOf(id).due];
        put(here().bitsOf(id).due, never);
        fire(id, isDue);
        answerAlerts();
    }
}

void Consequences::answerAlerts() {
    while (!alerted_.empty()) {
        const Floor& floor = here();
        const Id<Mechanism> id = alerted_.extract(alerted_.begin()).value().second;
        const mechanism::Wire& wire = *floor[id].as<mechanism::Wire>();
        const States wasOn = isOn(floor, id);
        const States isOnNow = holds(floor, wire.when, Time::Now);
        wires_[&floor[id]] = isOnNow;
        if (isOnNow == wasOn) continue;
        alertListeners(id);
        perform(wire.onFall, wasOn - isOnNow);
        if (wire.delay > Ticks{}) {
            // The delay of a wire that has had its one turn would only make more states.
            put(floor.bitsOf(id).due, always, isOnNow - wasOn - (*this)[floor.bitsOf(id).used]);
            if (wire.delay < throwTime) brief_.emplace(wire.delay, id);
        } else {
            fire(id, isOnNow - wasOn);
        }
    }
}

void Consequences::fire(Id<Mechanism> wire, States when) {
    const Floor& floor = here();
    const mechanism::Wire& wiring = *floor[wire].as<mechanism::Wire>();
    const Id<Bit> used = floor.bitsOf(wire).used;
    when = (when & holds(floor, wiring.onlyIf, Time::Now)) - (*this)[used];
    put(used, always, when);
    perform(wiring.onRise, when);
}

void Consequences::perform(const std::vector<Action>& actions, States when) {
    if (when.isEmpty()) return;
    for (const Action& each : actions) {
        if (const auto* change = std::get_if<action::Switch>(&each)) perform(*change, when);
        if (const auto* count = std::get_if<action::Count>(&each)) perform(*count, when);
        if (const auto* show = std::get_if<action::Show>(&each)) perform(*show, when);
        if (std::holds_alternative<action::Win>(each)) won_ |= when;
    }
}

void Consequences::perform(action::Switch change, States when) {
    using To = action::Switch::To;
    reset(here().bitsOf(change.target).count, 0, when);
    set(change.target, change.to == To::Other ? ~isOn(here(), change.target) : constant(change.to == To::On), when);
}

void Consequences::perform(action::Count count, States when) {
    const Number& number = here().bitsOf(count.counter).count;
    change(number, when, [&](int was) { return was + count.by; });
    set(count.counter, isAtLeast(number, here()[count.counter].as<mechanism::Counter>()->goal), when);
}

void Consequences::perform(action::Show show, States when) {
    put(here().bitsOf(show.prize).shown, constant(show.isShown), when);
    if (show.isShown) set(show.prize, never, when);
}

}  // namespace cresset::softlock
