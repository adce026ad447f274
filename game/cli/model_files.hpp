// Finds the models of the game and its mods.
#pragma once

#include "content/mods.hpp"

namespace cresset::cli {

/// All under its gfx/models, by path.
std::vector<std::filesystem::path> modelsIn(const Mods& mods, Layer layer);

/// Those of the mods, or with no mod the game's: a modder doesn't mean to bake or check the game's own.
std::vector<std::filesystem::path> modelsInHand(const Mods& mods);

}  // namespace cresset::cli
