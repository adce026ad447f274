// What a level's wires come to for one who wants to get through it.
#pragma once

#include <map>
#include <set>

#include "content/level.hpp"

namespace cresset::bot {

/// Something that the party can do from one cell, and that may change what matters.
struct Chance {
    enum class Kind : std::uint8_t { Work, Put, Throw, Cast };

    Kind kind = Kind::Work;
    std::optional<Direction> way;
    Id<Mechanism> target;
};

class Wiring {
public:
    explicit Wiring(const Level& level);

    /// Whether its state can bear on where the party can go, or on winning. A door that anyone may open doesn't.
    bool matters(Id<Mechanism> id) const { return matters_[id.index] != 0; }
    const std::vector<Id<Mechanism>>& mattering() const { return mattering_; }
    /// The wires that open, reveal or win something, and so are worth setting off once.
    const std::vector<Id<Mechanism>>& boons() const { return boons_; }
    /// One mechanism stands for all that are wired together: a puzzle.
    Id<Mechanism> puzzleOf(Id<Mechanism> id) const;
    /// Those in which the party has a chance to do anything.
    const std::vector<Id<Mechanism>>& puzzles() const { return puzzles_; }
    std::span<const Chance> chancesAt(Cell cell) const;
    /// The wires that switch or count it.
    const std::vector<Id<Mechanism>>& driversOf(Id<Mechanism> id) const { return drivers_[id.index]; }

    /// Whether it goes on and off for ever, to the beat of a timer.
    bool beats(Id<Mechanism> id) const { return beats_[id.index] != 0; }
    /// Whether the beat can make a difference to a party in that cell.
    bool feelsBeat(Cell cell) const { return beatCells_.contains(cell); }

private:
    void survey();
    void followBeat(Id<Mechanism> timer);
    void spreadBeatTo(Id<Mechanism> id);
    void mark(Id<Mechanism> first);
    void join(Id<Mechanism> one, Id<Mechanism> other);
    void addChances(Id<Mechanism> id);
    void addShots(Chance chance, Cell at, int range);

    const Level& level_;
    std::vector<std::uint8_t> matters_;
    std::vector<std::uint8_t> beats_;
    std::set<Cell> beatCells_;
    std::vector<std::vector<Id<Mechanism>>> drivers_;
    std::vector<std::vector<Id<Mechanism>>> heeders_;  ///< Unlike `listeners`, with the wires that have it in an "if".
    std::vector<Id<Mechanism>> leaders_;               ///< A forest, whose roots stand for the puzzles.
    std::vector<Id<Mechanism>> mattering_;
    std::vector<Id<Mechanism>> boons_;
    std::vector<Id<Mechanism>> puzzles_;
    std::map<Cell, std::vector<Chance>> chances_;
};

/// Every mechanism in its signals.
std::vector<Id<Mechanism>> inputsOf(const mechanism::Wire& wire);
bool wins(const mechanism::Wire& wire);
/// The cells from which something that flies for up to `range` cells could get to `target` with every door open, and
/// the way to face in each.
std::vector<Placement> firingPointsFor(const Level& level, Cell target, int range);

}  // namespace cresset::bot
