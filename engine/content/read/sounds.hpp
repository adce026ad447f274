// Reads <sound>.
#pragma once

#include "content/read/databases.hpp"
#include "content/sound.hpp"

namespace cresset {

Catalogue<Sound> readSounds(const Databases& databases, const Mods& mods);

}  // namespace cresset
