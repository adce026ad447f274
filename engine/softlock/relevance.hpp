// The parts of a level that can bear on winning. The search ignores all others.
#pragma once

#include <set>

#include "bot/wiring.hpp"
#include "softlock/stages.hpp"

namespace cresset::softlock {

/// The monsters that the party can get to weigh on a plate, or to douse a cresset.
struct Lures {
    std::vector<Id<GroupStart>> groups;
    std::vector<Id<Mechanism>> lairs;
    bool areEndless = false;  ///< A lair makes up for all that are killed, and the lists are empty.

    bool isEmpty() const { return !areEndless && groups.empty() && lairs.empty(); }
};

class Relevance {
public:
    /// `arrivals` are where the party can come into the level.
    Relevance(const Content& content, const Level& level, const Stage& stage, std::vector<Cell> arrivals);

    bool matters(Id<Mechanism> id) const { return matters_[id.index]; }
    const std::vector<Id<Mechanism>>& mattering() const { return mattering_; }
    /// Whether a wire that matters has it in a signal.
    bool isHeeded(Id<Mechanism> id) const { return heeded_.contains(id); }
    const std::vector<Id<Mechanism>>& driversOf(Id<Mechanism> id) const { return wiring_.driversOf(id); }
    /// Whether it is on, and no wire can turn it off.
    bool staysOn(Id<Mechanism> id) const { return level_.mechanisms[id].startsOn && driversOf(id).empty(); }
    /// Its causes and its effects.
    const std::vector<Id<Mechanism>>& linksOf(Id<Mechanism> id) const { return links_[id.index]; }

    /// Those whose deaths it waits for, or that can be lured to it.
    std::vector<Id<GroupStart>> groupsOf(Id<Mechanism> id) const;
    /// Those that move a group, or take it away.
    std::vector<Id<Mechanism>> moversOf(const GroupStart& group) const;
    const std::map<Id<Mechanism>, Lures>& lures() const { return lures_; }
    /// Only of what the stage wants.
    const std::vector<Lot>& lots() const { return lots_; }

    /// Whether the party could stand there, with every door open.
    bool isInReach(Cell cell) const { return inReach_[cell] != 0; }
    /// Every such cell, wing by wing.
    const std::vector<Cell>& tour() const { return tour_; }

private:
    bool isAnEndInItself(const Mechanism& each) const;
    void mark(Id<Mechanism> first);
    std::vector<Id<Mechanism>> causesOf(Id<Mechanism> id);
    Lures luresTo(const Mechanism& target) const;
    bool canBeLured(const GroupStart& group, const Mechanism& target) const;
    bool isLeftToMonsters(const Mechanism& target) const;
    std::vector<Id<Mechanism>> launchersLighting(Cell cell) const;

    const Content& content_;
    const Level& level_;
    bot::Wiring wiring_;
    std::vector<Cell> tour_;
    Grid<std::uint8_t> inReach_;
    std::vector<Lot> lots_;
    std::vector<Id<Mechanism>> movers_;
    std::vector<Id<Mechanism>> lairs_;
    std::vector<bool> matters_;
    std::vector<Id<Mechanism>> mattering_;
    std::set<Id<Mechanism>> heeded_;
    std::vector<std::vector<Id<Mechanism>>> links_;
    std::map<Id<Mechanism>, Lures> lures_;
};

/// The pit, the teleporter or the stairs of a cell, working or not.
Id<Mechanism> carrierIn(const Level& level, Cell cell);

enum class Way : std::uint8_t { Forwards, Backwards };
using Leaps = std::multimap<Cell, Cell>;

/// Those that carriers make within the level, working or not.
Leaps leapsOf(const Level& level, Way way);

/// Whether it lights or douses the cressets where it lands. None if it does neither.
std::optional<bool> kindlingOf(const MissileKind& missile);

}  // namespace cresset::softlock
