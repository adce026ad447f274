// The graph that is searched: zones, and moves between them that change the state.
#pragma once

#include "softlock/consequences.hpp"
#include "softlock/softlock.hpp"

namespace cresset::softlock {

struct Move {
    Id<Zone> from;
    Id<Zone> to;
    Change change;
    Step step;
    bool isPlain = false;  ///< A walk that changes nothing, and is not worth telling.
};

struct Moves {
    std::vector<Move> all;
    int zoneCount = 0;
};

/// Follows each act until the party is at rest. An act is several moves if it may leave the party in several zones.
class MoveMaker {
public:
    explicit MoveMaker(const Board& board) : board_(board), moves_{.zoneCount = board.zones.size()} {}

    void addStart();
    void addAct(Consequences act, const Step& step);
    /// For an act that has taken the party into another zone, where a carrier may take it further.
    void addWalk(Consequences act, const Step& step);
    Moves take() && { return std::move(moves_); }

private:
    /// How the party has come to be where it is.
    enum class Arrival : std::uint8_t { Stayed, Walked };

    struct Journey {
        Step step;
        std::set<Spot> passed;  ///< On this route.
        int routes = 0;
    };

    void conclude(Consequences act, const Journey& journey, Arrival arrival);
    void travel(Consequences act, Journey journey, Spot to);
    void leaveStage(Consequences act, const Journey& journey, Spot to);
    void add(const Consequences& act, Id<Zone> to, const Step& step, bool mayBePlain);
    Id<Zone> zoneOf(Spot spot) const;

    const Board& board_;
    Moves moves_;
};

}  // namespace cresset::softlock
