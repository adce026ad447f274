// Reads PNG and JPEG files, within the limits, and with memory in proportion to the picture.
#pragma once

#include <string_view>

#include "base/file_handle.hpp"
#include "base/files.hpp"
#include "image/image.hpp"

namespace cresset {

inline constexpr std::size_t imageFileLimit = 256 * mebibyte;

Result<Image> decodeImage(std::string_view bytes);
Result<Image> loadImage(const FileHandle& file);

/// Reads the header only.
Result<Size> readImageSize(const FileHandle& file);

}  // namespace cresset
