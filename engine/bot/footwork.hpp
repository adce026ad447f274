// The ground round a fight: where the party can step, and where blows are about to fall.
#pragma once

#include <functional>
#include <map>
#include <set>

#include "sim/passage.hpp"

namespace cresset::bot {

/// The cells that are a short walk from the party, with no door to open and no pit or teleporter to cross.
class Ground {
public:
    struct Way {
        int cost = 0;
        int steps = 0;
        std::optional<Direction> first;  ///< None for the party's own cell.
    };

    static constexpr int stepCost = 10;

    /// `toll` is what a cell costs beyond the step into it.
    Ground(const World& world, int reach, const std::function<int(Cell)>& toll = {});

    /// Null if it is not within reach.
    const Way* wayTo(Cell cell) const;
    /// To a cell from which the group can be struck by hand.
    std::optional<int> stepsTo(const Group& group) const;

private:
    const World& world_;
    std::map<Cell, Way> ways_;
};

struct Threats {
    /// Of the wind-ups that began at least `reaction` ago, and of the missiles in flight.
    Threats(const World& world, Ticks reaction);

    /// How many blows and missiles are meant for that cell.
    int at(Cell cell) const { return static_cast<int>(blows.count(cell) + shots.count(cell)); }

    std::multiset<Cell> blows;
    std::multiset<Cell> shots;
    bool isAnyWindingUp = false;  ///< Noticed or not.
};

/// How many monsters would strike a party that stepped away now.
int partingBlowsDue(const World& world);
/// The hunting groups that are next to a cell.
int huntersBeside(const World& world, Cell cell);

/// From the party, if a blow or a missile could get there.
std::optional<LineOfAttack> sightlineTo(const World& world, const Group& group);

}  // namespace cresset::bot
