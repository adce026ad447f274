// Whole files in and out. A failure's text leaves out the path, which the caller puts in front.
#pragma once

#include <filesystem>
#include <string>
#include <string_view>

#include "base/result.hpp"

namespace cresset {

inline constexpr std::size_t mebibyte = std::size_t{1} << 20U;

/// Passes a file of `size` bytes that is within `limit`.
Result<void> checkFileSize(std::uintmax_t size, std::size_t limit);

/// Refuses anything but a regular file of at most `limit` bytes.
Result<std::string> readFile(const std::filesystem::path& path, std::size_t limit);

/// Makes missing folders. Whatever happens, the file is either as it was or complete.
/// A device or a pipe, such as /dev/stdout, is written to and not replaced.
Result<void> writeFile(const std::filesystem::path& path, std::string_view bytes);

/// False also when the system won't say.
bool isFile(const std::filesystem::path& path);
bool isFolder(const std::filesystem::path& path);

/// A path as a user wrote it in a file, where a backslash separates folders too.
std::filesystem::path pathFromText(std::string_view text);

/// Whether a path from `pathFromText` is absolute, or climbs out of the folder that it starts at.
bool leadsOut(const std::filesystem::path& path);

/// The name of the file or the folder, even if the path is "." or ends in a slash.
std::filesystem::path ownNameOf(const std::filesystem::path& path);

}  // namespace cresset
