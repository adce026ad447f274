// Proves that a dungeon can be won from every state that a player can get into, or finds how to get stuck.
#pragma once

#include "content/level.hpp"

namespace cresset::softlock {

/// What every verdict takes for granted, as a sentence.
inline constexpr std::string_view assumptions =
    "It assumes that the party wins every fight, is never too slow, can aim any throw, spell or lure, has things to "
    "leave on plates, and throws no key away.";

/// One thing that a player does.
struct Step {
    std::string text;  ///< Such as `pull the lever "west" at 3,4`.
    Id<Level> level;
    Cell cell;                ///< Of what it is done to.
    Id<Mechanism> mechanism;  ///< None if it is done to a group or an item.
};

struct SoftLock {
    /// The steps from the start of `from`, plain walking apart. Before the last, the game can still be won.
    /// Empty if it can't be won even from there.
    std::vector<Step> way;
    Id<Level> from;
    bool isShortest = true;  ///< False if the search gave up before it found the shortest.
};

struct Report {
    enum class Verdict : std::uint8_t { NoGoal, Proven, Stuck, GaveUp };

    Verdict verdict = Verdict::NoGoal;
    std::vector<SoftLock> softLocks;    ///< Each ends with another step.
    std::vector<Id<Level>> searched;    ///< All that the party may come to, in order.
    std::vector<Id<Level>> unfinished;  ///< Those of them on which it gave up.
};

inline constexpr std::array<std::string_view, 4> verdictNames{"no_goal", "proven", "stuck", "gave_up"};

/// In steps of work, for each set of levels that must be searched together. No clock is asked, so a dungeon gets the
/// same verdict on every machine.
inline constexpr std::size_t usualEffort = 15'000'000;

/// `levels` lead only to each other, as those of `loadLevels` do. The party sets out from the start of `first`.
Report search(const Content& content, std::span<const Level> levels, Id<Level> first = {0},
              std::size_t effort = usualEffort);

}  // namespace cresset::softlock
