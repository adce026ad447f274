// Where a user's own files go, by the XDG Base Directory Specification.
#pragma once

#include <filesystem>

namespace cresset::platform {

std::filesystem::path settingsFile();
std::filesystem::path saveFolder();
std::filesystem::path modFolder();

}  // namespace cresset::platform
