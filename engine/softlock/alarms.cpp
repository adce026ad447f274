#include "softlock/alarms.hpp"

namespace cresset::softlock {

namespace {

struct Delay {
    Ticks length{};
    Id<Bit> running;
    std::vector<Signal> causes;  ///< It starts as any of these comes to hold.
};

bool isSameSignal(const Signal& a, const Signal& b) {
    return a.kind == b.kind && a.input == b.input && std::ranges::equal(a.parts, b.parts, isSameSignal);
}

std::optional<Delay> delayOf(const Floor& floor, Id<Mechanism> id) {
    const Mechanism& each = floor[id];
    const MechanismBits& own = floor.bitsOf(id);
    if (const auto* wire = each.as<mechanism::Wire>()) {
        return own.due ? std::optional(Delay{wire->delay, own.due, {wire->when}}) : std::nullopt;
    }
    Delay delay{.running = own.on, .causes = {{Signal::Kind::Input, id}}};
    const std::vector<Id<Mechanism>>& drivers = floor.relevance.driversOf(id);
    if (const auto* button = each.as<mechanism::Button>()) {
        delay.length = button->hold;
        return isMomentary(each) && drivers.empty() ? std::nullopt : std::optional(delay);
    }
    const auto* timer = each.as<mechanism::Timer>();
    if (timer == nullptr) return std::nullopt;
    delay.length = timer->length;
    if (drivers.size() == 1 && !timer->pause) {
        const mechanism::Wire& driver = *floor[drivers.front()].as<mechanism::Wire>();
        if (driver.delay == Ticks{}) delay.causes.push_back(driver.when);
    }
    return delay;
}

bool startTogether(const Delay& one, const Delay& other) {
    return std::ranges::find_first_of(one.causes, other.causes, isSameSignal) != one.causes.end();
}

}  // namespace

bool isMomentary(const Mechanism& button) { return button.as<mechanism::Button>()->hold <= throwTime; }

States whereDue(const Board& board, const Floor& floor, Id<Mechanism> id) {
    const std::optional<Delay> delay = delayOf(floor, id);
    if (!delay) return never;
    board.diagrams.spend(floor.relevance.mattering().size());
    const Consequences now(board, {});
    States due = now[delay->running];
    for (const Id<Mechanism> other : floor.relevance.mattering()) {
        const std::optional<Delay> rival = delayOf(floor, other);
        if (!rival || !startTogether(*delay, *rival)) continue;
        if (std::pair(rival->length, other) < std::pair(delay->length, id)) due -= now[rival->running];
    }
    // A timer that repeats also runs while it is off.
    return floor[id].isAny<mechanism::Timer>() ? due | (now[floor.bitsOf(id).due] - now[delay->running]) : due;
}

void ring(Consequences& act, const Floor& floor, Id<Mechanism> id) {
    const MechanismBits& own = floor.bitsOf(id);
    if (floor[id].isAny<mechanism::Wire>()) {
        act.put(own.due, never);
        return act.fire(id);
    }
    act.set(id, own.due ? ~act[own.on] : never);
    act.put(own.due, always);
}

}  // namespace cresset::softlock
