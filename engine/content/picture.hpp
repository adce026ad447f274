// An image file that content refers to. Its pixels are the view's business.
#pragma once

#include <string>

#include "base/file_handle.hpp"
#include "base/id.hpp"
#include "base/problems.hpp"
#include "image/image.hpp"

namespace cresset {

/// Decides which smaller copies of a picture are worth keeping, and how it is blended.
enum class PictureUse : std::uint8_t {
    Sprite,
    Glow,  ///< Light that is added to what is behind it, so black is clear.
    Wall,
    Flat,  ///< A floor or a ceiling.
    Sky,
};

struct Picture {
    std::string name;  ///< As it was written.
    FileHandle file;
    Size size;
    PictureUse use = PictureUse::Sprite;
    Location namedAt;
};

}  // namespace cresset
