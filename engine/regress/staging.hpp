// From a scene as a suite gives it to a world that can be drawn.
#pragma once

#include "regress/suite.hpp"
#include "sim/world.hpp"

namespace cresset::regress {

/// The scene's map as a path from the suite's folder, or else as the stem of a level of the game or a mod.
Result<std::filesystem::path> findMap(const Suite& suite, const SuiteScene& scene,
                                      std::span<const std::filesystem::path> levels);

/// Where the party stands, or why it can't.
Result<Placement> placementIn(const Level& level, const SuiteScene& scene);

World stagedWorld(const Content& content, const Level& level, Placement party, Pose pose);

/// "room.xml, at 4,2 facing north, classic lens".
std::string settingOf(const SuiteScene& scene, Placement party);

}  // namespace cresset::regress
