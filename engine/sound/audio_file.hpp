// The one door to libsndfile, which reads the sound files of mods. SFML's own reader crashes on a damaged WAV.
#pragma once

#include <filesystem>

#include "base/result.hpp"
#include "sound/clip.hpp"

namespace cresset::sound {

/// Looks only at the header, so it is quick.
Result<void> probeAudioFile(const std::filesystem::path& file);

Result<Clip> decodeAudioFile(const std::filesystem::path& file);

}  // namespace cresset::sound
