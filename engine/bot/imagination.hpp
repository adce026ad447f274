// A copy of the party's level in which to try things by the real rules. Monsters stand still in it, traps don't shoot,
// and its dice are not the game's.
#pragma once

#include <memory>

#include "bot/act.hpp"
#include "bot/wiring.hpp"

namespace cresset::bot {

/// The level as some acts have left it. Many steps of a search share one, as a plain step changes nothing in it.
struct Situation {
    Party party;
    std::vector<MechanismState> mechanisms;
    std::set<std::pair<Ticks, Id<Mechanism>>> agenda;
    std::vector<FloorItem> items;
    std::uint64_t hash = 0;         ///< Of what matters, but for time, the party's place and what beats.
    std::uint64_t beat = 0;         ///< The same of what beats.
    Ticks deadline = Ticks::max();  ///< The next alarm of anything that doesn't beat.
    bool isUrgent = false;          ///< Whether something that the party has set going is running out.

    const MechanismState& operator[](Id<Mechanism> id) const { return mechanisms[id.index]; }
    Ticks nextAlarm() const { return agenda.empty() ? Ticks::max() : agenda.begin()->first; }
};

struct Moment {
    std::shared_ptr<const Situation> situation;
    Placement at;
    Ticks now{};
};

struct Sequel {
    Moment moment;  ///< With no situation if the party has left the level.
    int harm = 0;
    bool isWon = false;
};

class Imagination {
public:
    Imagination(const World& real, const Wiring& wiring);
    Imagination(const Imagination&) = delete;
    Imagination& operator=(const Imagination&) = delete;

    const Moment& present() const { return present_; }
    /// None if the act can't be done, or is the party's death.
    std::optional<Sequel> after(const Moment& moment, const Act& act);

private:
    void restoreGroups();
    void passTick();
    Moment capture();
    void hashWhatMatters(Situation& situation) const;

    const World& real_;
    const Wiring& wiring_;
    World world_;
    Events events_;
    Hands hands_;
    Moment present_;
    std::uint64_t groupsDigest_ = 0;
};

}  // namespace cresset::bot
