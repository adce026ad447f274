// The one door to libzip. A member is unpacked when it is read, and only into memory.
#pragma once

#include "archive/file_tree.hpp"
#include "base/files.hpp"

namespace cresset {

/// Unpacked bytes. Only the members that are read count, each of them once.
struct ArchiveLimits {
    std::size_t member = 256 * mebibyte;
    std::size_t total = 2048 * mebibyte;
};

/// Whether the file starts as a zip archive does, whatever its name, and even if the rest is damaged.
bool isZip(const std::filesystem::path& file);

/// Members' names lose a leading "./", and backslashes become slashes. What macOS adds in __MACOSX is left out.
/// Refuses an archive with a member whose name leads out of it. The failure's text leaves out the path.
Result<FileTree> openZip(const std::filesystem::path& file, ArchiveLimits limits = {});

}  // namespace cresset
