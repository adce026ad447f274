// An image file that content refers to.
#pragma once

#include <optional>
#include <string>

#include "base/file_handle.hpp"
#include "base/id.hpp"
#include "base/problems.hpp"
#include "image/warp.hpp"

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
    std::optional<Warp> warp;  ///< What is done to the file's pixels. `size` is the result's.
    Id<Picture> glow;          ///< Of a wall or a floor: the light that is added to it, even in the dark.
};

Result<Image> loadPicture(const Picture& picture);

}  // namespace cresset
