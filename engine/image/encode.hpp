// Writes PNG and JPEG files.
#pragma once

#include <filesystem>
#include <string>

#include "image/image.hpp"

namespace cresset {

bool isOpaque(const Image& image);

/// RGB if every pixel is opaque, else RGBA.
std::string encodePng(const Image& image);

/// `quality` is from 1 to 100. Alpha is lost.
std::string encodeJpeg(const Image& image, int quality);

Result<void> savePng(const std::filesystem::path& file, const Image& image);

}  // namespace cresset
