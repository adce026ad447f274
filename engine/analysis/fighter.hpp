// Plays the party in a fight by the player's own commands, and no faster than a player could.
#pragma once

#include <functional>

#include "sim/command.hpp"

namespace cresset {

/// That a player takes to answer what a monster does.
Ticks reactionTime(Random& reflexes);

class Fighter {
public:
    static constexpr Ticks longestFight = std::chrono::minutes(3);

    /// Its foes are the groups of the level that the party is on now. Events are added to `events`.
    Fighter(World& world, Events& events);

    const World& world() const { return world_; }
    /// The nearest that lives, or null.
    const Group* foe() const;
    /// Whether both sides live, and time has not run out.
    bool isOn() const;
    /// None unless the foe is next to the party.
    std::optional<Side> sideOfFoe() const;

    void wait(Ticks time = Ticks{1});
    /// Lets a player's time to react go by.
    void react();
    /// At once, or not at all.
    void order(const Command& command);
    /// Waits until it can be done, and then until it is done.
    void perform(const Command& command);

    void turnTowards(Side side);
    /// If it is next to the party.
    void faceFoe();
    /// With everyone who is ready, if the foe is right before them.
    void strike();
    /// Into the first neighbouring cell that is wanted and has no monster. False if there is none.
    bool stepTo(const std::function<bool(Cell)>& isWanted);

private:
    World& world_;
    Events& events_;
    Id<Level> arena_;
    Random reflexes_;
};

}  // namespace cresset
