// Why the bot can get no further, in words for a level's author.
#pragma once

#include "bot/wishes.hpp"

namespace cresset::bot {

/// Such as `the lever "west" at 3,4`.
std::string describe(const Level& level, Id<Mechanism> id);
std::string describe(const World& world, Id<Group> id);
std::string describe(const World& world, Goal goal);

/// A line for each thing that stands between the cells that a search reached and others, for each way to win, and for
/// each thing that it gave up.
std::vector<std::string> reasonsFor(const World& world, const Briefing& briefing, const Recollection& recollection,
                                    const Findings& findings);

}  // namespace cresset::bot
