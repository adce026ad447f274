// Makes any sound of the databases into samples, from its recipe or its file, and says which files will fail.
#pragma once

#include "content/catalogue.hpp"
#include "sound/clip.hpp"

namespace cresset::sound {

/// Empty for a file that can't be read.
Clip clipOf(const Sound& sound, int take = 0);

/// Warns of each file that won't open. Quick enough for the start of a game.
void probeSoundFiles(const Catalogue<Sound>& sounds, Problems& problems);

/// Decodes every file to its end, and reports each that fails as an error.
void checkSoundFiles(const Catalogue<Sound>& sounds, Problems& problems);

}  // namespace cresset::sound
