// What loads and plays, but is seldom what was meant. Only `check` looks for these, and each is a warning.
#pragma once

#include <map>

#include "content/level.hpp"

namespace cresset::audit {

/// Two mods that give one field different values, or that both replace an image or a level. A mod that says it needs
/// the other has meant to.
void warnOfClashes(const Mods& mods, Problems& problems);

/// Images that will be stretched out of shape, or whose size is far from that of their fellows.
void warnOfOddSizes(const Content& content, Problems& problems);

/// A monster whose `<sprite>` has another density than the model that its front is baked from.
void warnOfOtherDensity(const Content& content, const std::filesystem::path& model, Problems& problems);

/// Finds what the party must touch and can't come to. A level may be entered from several others, so all are added
/// before any is judged.
class ReachAudit {
public:
    /// A level and all that it leads to.
    void add(std::vector<Level> levels);
    void warn(const Mods& mods, Problems& problems) const;

private:
    struct Entered {
        Level level;
        std::vector<Cell> arrivals;
    };

    std::map<std::filesystem::path, Entered> levels_;
};

}  // namespace cresset::audit
