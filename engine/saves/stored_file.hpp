// What saves and recordings have in common as files.
#pragma once

#include "base/files.hpp"

namespace cresset {

/// In bytes: that of any XML file.
inline constexpr std::size_t storedFileLimit = 64 * mebibyte;

/// In lower case, such as "save", "recording" or "level", even if the rest is damaged. Empty if it has none.
std::string rootElementOf(const std::filesystem::path& file);

}  // namespace cresset
