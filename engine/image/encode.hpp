// Writes PNG files.
#pragma once

#include <filesystem>
#include <string>

#include "image/image.hpp"

namespace cresset {

/// RGB if every pixel is opaque, else RGBA.
std::string encodePng(const Image& image);

Result<void> savePng(const std::filesystem::path& file, const Image& image);

}  // namespace cresset
