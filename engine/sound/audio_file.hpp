// The one door to libsndfile, which reads the sound files of mods. SFML's own reader crashes on a damaged WAV.
#pragma once

#include "base/file_handle.hpp"
#include "sound/clip.hpp"

namespace cresset::sound {

/// Looks only at the header, so it is quick.
Result<void> probeAudioFile(const FileHandle& file);

Result<Clip> decodeAudioFile(const FileHandle& file);

}  // namespace cresset::sound
