// Reads PNG and JPEG files, within the limits, and with memory in proportion to the picture.
#pragma once

#include <filesystem>
#include <string_view>

#include "image/image.hpp"

namespace cresset {

Result<Image> decodeImage(std::string_view bytes);
Result<Image> loadImage(const std::filesystem::path& file);

/// Reads the header only.
Result<Size> readImageSize(const std::filesystem::path& file);

}  // namespace cresset
