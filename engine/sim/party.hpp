// The party and its champions, as plain values.
#pragma once

#include "content/champion_kind.hpp"
#include "content/placement.hpp"
#include "content/spell.hpp"
#include "sim/condition.hpp"

namespace cresset {

/// A place in the party: 0 and 1 are the front row's left and right, 2 and 3 the back row's.
enum class Seat : std::uint8_t {};
inline constexpr std::array allSeats{Seat{0}, Seat{1}, Seat{2}, Seat{3}};
constexpr int indexOf(Seat seat) { return static_cast<int>(seat); }

/// A place on a champion that holds an item. The pack's come last.
enum class Pocket : std::uint8_t { MainHand, OffHand, Head, Body, Feet, Neck, LeftFinger, RightFinger, FirstOfPack };
inline constexpr std::array<std::string_view, 8> wornPocketNames{"main", "off",  "head",  "body",
                                                                 "feet", "neck", "ring1", "ring2"};
inline constexpr std::array wornPockets{Pocket::MainHand, Pocket::OffHand, Pocket::Head,       Pocket::Body,
                                        Pocket::Feet,     Pocket::Neck,    Pocket::LeftFinger, Pocket::RightFinger};
inline constexpr int pocketCount = static_cast<int>(Pocket::FirstOfPack) + packSize;
constexpr Pocket packPocket(int index) { return static_cast<Pocket>(static_cast<int>(Pocket::FirstOfPack) + index); }

struct Champion {
    Id<ChampionKind> kind;
    Pools pools;                  ///< What is left of each. With no health, it is dead.
    std::vector<int> experience;  ///< By the index of the skill.
    Conditions conditions;
    PerKey<Pocket, Item, pocketCount> pockets;
    Interval cooldown;    ///< After an attack or a spell.
    Id<Spell> lastSpell;  ///< For a recast.

    bool isAlive() const { return pools[Pool::Health] > 0; }
};

/// The party's latest move. Its result holds from the first tick: only the view takes the whole time to get there.
struct Move {
    enum class Kind : std::uint8_t {
        Step,
        Turn,
        Bump,
        Fall,
        Climb,  ///< By stairs, up or down.
        Teleport,
    };

    Kind kind = Kind::Step;
    Side side = Side::Ahead;
    Interval time;
};

struct Torch {
    Ticks fuel{};  ///< Burns down only while it shines.
    bool isHooded = false;
    Interval hooding;  ///< The latest change. It gives light only once the hood is all the way off.
};

/// The latest blow that the party took.
struct Jolt {
    Direction from = Direction::North;
    Interval time;
};

struct Party {
    Placement at;
    Move move;
    Ticks stillUntil{};               ///< It takes no step before this, as it is aiming.
    std::vector<Champion> champions;  ///< By seat.
    Item held;                        ///< On the pointer.
    Torch torch;
    Jolt jolt;
    bool isResting = false;
    std::vector<Id<Spell>> spells;  ///< That it knows, in the order of learning.

    bool has(Seat seat) const { return static_cast<std::size_t>(seat) < champions.size(); }
    Champion& operator[](Seat seat) { return champions[indexOf(seat)]; }
    const Champion& operator[](Seat seat) const { return champions[indexOf(seat)]; }
    /// Of all its champions.
    int health() const {
        int sum = 0;
        for (const Champion& champion : champions) sum += champion.pools[Pool::Health];
        return sum;
    }
};

}  // namespace cresset
