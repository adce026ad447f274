// Fights whatever is near, by what a player could see of it and no faster than a player could.
#pragma once

#include <map>
#include <set>

#include "bot/footwork.hpp"
#include "bot/hands.hpp"

namespace cresset::bot {

enum class Style : std::uint8_t {
    Cunning,  ///< Creeps up in the dark, shoots, dodges and flanks.
    Plain,    ///< Walks up and hits. It has the same weapons, spells and potions for that.
};

class Combatant {
public:
    Combatant(const Hands& hands, Style style, std::uint64_t seed) : hands_(hands), style_(style), reflexes_{seed} {}

    /// A group that is after the party and near, or if it `picksFights` one that it can soon walk up to.
    Id<Group> foeNear(const std::set<Id<Group>>& spared, bool picksFights) const;
    /// Until that group and all that join in are dead. Gives the one on which it could make no mark, if any.
    Id<Group> fight(Id<Group> first, const std::set<Id<Group>>& spared);

private:
    const World& world() const { return hands_.world(); }
    Id<Group> chooseFoe(const Ground& ground, Id<Group> last, const std::set<Id<Group>>& spared) const;
    void think(const Ground& ground, const Group& foe, bool isImpatient);
    void strike(const Group& foe, int steps, bool mayAim);
    bool dodge(const Ground& ground, const Threats& threats, const Group& foe);
    void approach(const Ground& ground, const Threats& threats, const Group& foe, bool isImpatient);
    bool creep(const Group& foe);
    bool drawToFire(const Threats& threats, const Group& foe);
    void go(Direction way, bool turnsFirst);
    void turnTo(Direction way);

    const Hands& hands_;
    Style style_;
    Random reflexes_;
    Ticks reaction_{};     ///< Drawn afresh whenever nothing is winding up.
    Ticks handsFreeAt_{};  ///< From rummaging in the packs.
};

}  // namespace cresset::bot
