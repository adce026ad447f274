// How steady the frames of a whole game are, and how much memory it takes.
#pragma once

#include <filesystem>

namespace cresset {

/// Draws the view and the HUD of a recording of the shipped game, on all cores. False if it doesn't replay.
bool printReplayTimes(const std::filesystem::path& recording);

}  // namespace cresset
