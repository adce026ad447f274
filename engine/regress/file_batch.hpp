// Files that are written together or not at all.
#pragma once

#include <vector>

#include "base/problems.hpp"

namespace cresset::regress {

struct PendingFile {
    std::filesystem::path path;
    std::string bytes;
};

/// Replaces the files only once every one is on the disk under another name. False, with errors, if it can't.
/// A link is replaced and not followed, so that a suite from elsewhere can't write outside its folder.
bool writeTogether(const std::vector<PendingFile>& files, Problems& problems);

}  // namespace cresset::regress
