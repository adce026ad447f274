// From where, and when, the party can get at something.
#pragma once

#include "softlock/consequences.hpp"

namespace cresset::softlock {

/// For each zone, the states in which something can be done from it.
using Access = std::map<Id<Zone>, States>;

class Reacher {
public:
    Reacher(const Board& board, const Floor& floor);

    Access everywhere() const;
    Access byHand(Cell cell) const;
    /// What lies on the floor can be taken from the next cell too.
    Access byStooping(Cell cell) const;
    /// From either side of a door, or from beside an obstacle.
    Access beside(Id<Mechanism> barrier) const;
    /// By hand, or along a row or a column whose doors are open.
    Access byMissile(Cell cell) const;
    /// Near enough to draw a monster there, through walls or not.
    Access byLure(Cell cell) const;
    /// Where `reach` gets at the group's post, or at where a wire has moved it.
    Access toGroup(const GroupStart& group, Access (Reacher::*reach)(Cell) const) const;

    /// The states in which one of them is alive, and could have come there.
    States whereAnyCanCome(const Lures& lures, Cell target) const;
    /// The states in which something that it has sent out may be alive.
    States hasBrood(Id<Mechanism> lair) const;
    States isClear(const Crossing& crossing) const;
    /// Where a missile from there comes down, and in which states.
    std::map<Cell, States> landingsFrom(Placement from, int range) const;

private:
    Access inLineWith(Cell cell, int range) const;
    States hasLetBy(Id<Mechanism> barrier) const;
    /// For each cell, the states in which a monster from there could have come to `target`.
    std::map<Cell, States> approachesTo(Cell target, bool flies) const;
    void allow(Access& access, Cell cell, States when) const;

    const Board& board_;
    const Floor& floor_;
    Consequences now_;
    Access everywhere_;
};

}  // namespace cresset::softlock
