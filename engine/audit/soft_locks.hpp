// Runs the soft-lock search on the dungeons that `check` loads, and warns of what it finds.
#pragma once

#include "softlock/softlock.hpp"

namespace cresset::audit {

/// The search of one dungeon that has a goal.
struct SoftLockSearch {
    softlock::Report report;
    std::vector<std::string> stems;  ///< By the ids of the report's levels.
    std::vector<Location> culprits;  ///< For each soft-lock, where the thing of its last step is written.

    const std::string& stemOf(Id<Level> level) const { return stems[level.index]; }
    /// The verdict, as a sentence.
    std::string summary() const;
};

/// A level may be met before the one that leads to it, so all are added before any is searched.
class SoftLockAudit {
public:
    /// A level and all that it leads to.
    void add(std::vector<Level> levels) { dungeons_.push_back(std::move(levels)); }
    /// What the game's first level leads to is searched from there, as it is played.
    std::vector<SoftLockSearch> warn(const Content& content, Problems& problems) &&;

private:
    std::vector<std::vector<Level>> dungeons_;
};

/// For a foreign map, whose levels have no lines of `file`. None if it has no goal.
std::optional<SoftLockSearch> warnOfSoftLocksInImport(const Content& content, std::span<const Level> levels,
                                                      const std::filesystem::path& file, Problems& problems);

}  // namespace cresset::audit
