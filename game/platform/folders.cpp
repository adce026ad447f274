#include "platform/folders.hpp"

#include <cstdlib>

namespace cresset::platform {
namespace {

std::filesystem::path pathIn(const char* variable) {
    const char* value = std::getenv(variable);
    return value == nullptr ? "" : value;
}

/// The specification has an empty or a relative path ignored.
std::filesystem::path gameFolderIn(const char* variable, const char* underHome) {
    const std::filesystem::path named = pathIn(variable);
    return (named.is_absolute() ? named : pathIn("HOME") / underHome) / "cresset";
}

std::filesystem::path dataFolder() { return gameFolderIn("XDG_DATA_HOME", ".local/share"); }

}  // namespace

std::filesystem::path settingsFile() { return gameFolderIn("XDG_CONFIG_HOME", ".config") / "settings.xml"; }

std::filesystem::path saveFolder() { return dataFolder() / "saves"; }

std::filesystem::path modFolder() { return dataFolder() / "mods"; }

}  // namespace cresset::platform
