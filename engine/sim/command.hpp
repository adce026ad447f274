// What a player can do. Asking whether it is allowed and doing it are separate, so that all callers share one rule.
#pragma once

#include <variant>

#include "sim/event.hpp"

namespace cresset {

namespace command {

struct Step {
    Side side = Side::Ahead;
};

/// To the left or the right.
struct Turn {
    Side side = Side::Right;
};

/// Works a mechanism within reach: the one named, or else the one ahead.
struct Use {
    Id<Mechanism> mechanism;
};

/// Puts the torch's hood on, or takes it off.
struct Hood {};

/// Until the party is whole, is noticed, or does anything else.
struct Rest {};

/// With what is in that hand. An item that is used, such as a potion, is applied instead.
struct Attack {
    Seat seat{};
    Pocket hand = Pocket::MainHand;
};

/// With no runes, the champion's last spell again.
struct Cast {
    Seat seat{};
    Runes runes;
};

/// Picks up the item with this index in the level's `items`, or else the nearest. It goes to a hand or a pack that
/// has room, or else to the pointer.
struct Take {
    std::optional<int> index;
};

/// Puts what is held on the floor, or into the alcove or open chest ahead.
struct Drop {
    bool isJustOne = false;  ///< Of a stack, the rest of which stays held.
};

/// What is held, one of it.
struct Throw {};

/// Exchanges what is held with what is in a pocket. Either may be nothing, and things that stack join.
struct Swap {
    Seat seat{};
    Pocket pocket{};
};

/// Puts what is held in that champion's pack.
struct Stow {
    Seat seat{};
};

/// Drinks, eats or reads what is in a pocket, or else puts it on or takes it off.
struct Apply {
    Seat seat{};
    Pocket pocket{};
};

/// Two champions change places.
struct Reorder {
    Seat first{};
    Seat second{};
};

inline constexpr std::size_t noteLimit = 200;  ///< Bytes.

/// Writes on the map. No text rubs the note out.
struct Note {
    Id<Level> level;  ///< None for the party's.
    Cell cell;
    std::string text;
};

struct SetDifficulty {
    Difficulty difficulty = Difficulty::Normal;
};

/// Moves what is in flight or falling on by a tick, while no time passes: for the pause between two turns.
struct Settle {};

inline constexpr Step forward{Side::Ahead};
inline constexpr Step back{Side::Behind};
inline constexpr Step left{Side::Left};
inline constexpr Step right{Side::Right};
inline constexpr Turn turnLeft{Side::Left};
inline constexpr Turn turnRight{Side::Right};

}  // namespace command

using Command = std::variant<command::Step, command::Turn, command::Use, command::Hood, command::Rest, command::Attack,
                             command::Cast, command::Take, command::Drop, command::Throw, command::Swap, command::Stow,
                             command::Apply, command::Reorder, command::Note, command::SetDifficulty, command::Settle>;

enum class Verdict : std::uint8_t {
    Allowed,
    Blocked,  ///< A step that would be a bump.
    NotYet,   ///< Waiting will change the answer.
    // The rest are refusals, which waiting won't mend.
    Pointless,  ///< There is nothing to do it to or with.
    Dead,
    OutOfReach,
    NoAmmunition,
    NoMana,
    NoRoom,
    DoesNotFit,
    Hunted,
    Locked,
    Stuck,  ///< It doesn't work by hand.
    NoFlame,
};

constexpr bool isRefusal(Verdict verdict) { return verdict >= Verdict::Pointless; }

/// Why not, for the player: "it is locked".
std::string_view reasonFor(Verdict refusal);

/// Any values at all may be in the command.
Verdict judge(const World& world, const Command& command);

/// Starts the command, or the bump that it comes to. Does nothing if it is too early or refused.
void execute(World& world, const Command& command, Events& events);

}  // namespace cresset
