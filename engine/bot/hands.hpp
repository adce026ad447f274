// The bot's only way to change a world: the player's commands, and letting time pass.
#pragma once

#include "sim/script.hpp"

namespace cresset::bot {

/// A place on one champion.
struct Stowage {
    Seat seat{};
    Pocket pocket{};
};

/// All of them, the packs' first, so that a search meets what is spare before what is worn.
std::vector<Stowage> stowagesOf(const Party& party);
inline Item itemIn(const Party& party, Stowage at) { return party[at.seat].pockets[at.pocket]; }
/// The seats of the living.
std::vector<Seat> livingOf(const Party& party);

/// Serves the real world and an imagined one alike.
class Hands {
public:
    Hands(const World& world, Driver driver) : world_(world), driver_(std::move(driver)) {}

    const World& world() const { return world_; }
    bool isPlaying() const { return world_.outcome == Outcome::Playing; }

    void wait(Ticks time) const;
    /// False if it still holds after `longest`.
    bool waitWhile(Ticks longest, const std::function<bool()>& condition) const;
    /// At once, or not at all.
    bool order(const Command& command) const;
    /// As soon as it can be done. It doesn't wait for the end.
    bool begin(const Command& command) const;
    /// As `run` does it.
    Verdict perform(const Word& word) const { return cresset::perform(world_, word, driver_); }

    void face(Direction direction) const;
    /// Puts all that one pocket has of it on the pointer.
    bool hold(Id<ItemKind> kind) const;
    /// Empties the pointer into a pack, or else onto the floor.
    void putAway() const;
    void setHood(bool isOn) const;
    /// By whoever has the skill and the mana.
    bool cast(Id<Spell> spell) const;

private:
    const World& world_;
    Driver driver_;
};

/// Whether that champion lives and has the skill, whatever mana it has.
bool isAbleToCast(const World& world, Seat seat, const Spell& spell);
bool isAnyAbleToCast(const World& world, const Spell& spell);

}  // namespace cresset::bot
