// Saves and recordings that are named on the command line.
#pragma once

#include "saves/save_file.hpp"

namespace cresset::cli {

/// If it is damaged, the errors name the previous one.
std::optional<Playthrough> openSave(const Content& content, const std::filesystem::path& file, Problems& problems);

/// Reports an error if `file` holds something other than a `kind`, "save" or "recording". A slip of the shell's
/// completion must not cost a level or a picture.
void checkTarget(const std::filesystem::path& file, std::string_view kind, Problems& problems);

}  // namespace cresset::cli
