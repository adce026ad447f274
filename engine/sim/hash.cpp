#include "sim/hash.hpp"

#include <type_traits>

namespace cresset {

namespace {

/// Each `add` takes its value apart with a structured binding, so a field that it forgets doesn't compile.
class Hasher {
public:
    std::uint64_t hash() const { return hash_; }

    template <class... Values>
    void addAll(const Values&... values) {
        (add(values), ...);
    }

private:
    template <class Number>
    requires std::is_integral_v<Number> || std::is_enum_v<Number>
    void add(Number number) { hash_ = mix(hash_, static_cast<std::uint64_t>(number)); }

    template <std::ranges::range Range>
    void add(const Range& range) {
        add(std::ranges::distance(range));
        for (const auto& each : range) add(each);
    }

    template <class T>
    void add(Id<T> id) {
        add(id.index);
    }

    /// `char` has a sign on some machines and not on others.
    void add(char letter) { add(static_cast<unsigned char>(letter)); }
    void add(Ticks ticks) { add(ticks.count()); }
    void add(Cell cell) { addAll(cell.x, cell.y); }
    void add(Placement at) { addAll(at.cell, at.facing); }
    void add(Interval time) { addAll(time.start, time.length); }
    void add(std::optional<Direction> way) { addAll(way.has_value(), way.value_or(Direction::North)); }
    void add(ParamValue param) { addAll(param.param, param.value); }

    void add(const Champion& champion) {
        const auto& [kind, health] = champion;
        addAll(kind, health);
    }

    void add(const Party& party) {
        const auto& [at, move, champions] = party;
        const auto& [kind, side, time] = move;
        addAll(at, kind, side, time, champions);
    }

    void add(const Stats& stats) {
        const auto& [life, sight, stepTime, turnTime, strikeTime, restTime, memory] = stats;
        addAll(life, sight, stepTime, turnTime, strikeTime, restTime, memory);
    }

    void add(const Monster& monster) {
        const auto& [slot, facing, life, turnsAt, strikesAt, strike] = monster;
        addAll(slot, facing, life, turnsAt, strikesAt, strike);
    }

    void add(const Group& group) {
        const auto& [kind, cell, stats, members, params, stack, stride, huntsUntil, plansAt, way, post] = group;
        const auto& [from, heading, time] = stride;
        addAll(kind, cell, stats, members, params, stack, from, heading, time, huntsUntil, plansAt, way, post);
    }

    void add(const DoorState& door) {
        const auto& [isOpen, swing] = door;
        addAll(isOpen, swing);
    }

    void add(const FloorItem& item) {
        const auto& [cell, slot, kind] = item;
        addAll(cell, slot, kind);
    }

    std::uint64_t hash_ = 0;
};

}  // namespace

std::uint64_t worldHash(const World& world) {
    // The occupants follow from the groups.
    const auto& [content, level, now, random, party, groups, occupants, doors, items] = world;
    Hasher hasher;
    hasher.addAll(level->name, now, random.seed, random.drawn, party, groups, doors, items);
    return hasher.hash();
}

}  // namespace cresset
