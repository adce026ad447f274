#include "import/game_root.hpp"

#include <algorithm>

#include "base/files.hpp"

namespace cresset::foreign {

namespace {

constexpr int foldersUp = 4;
constexpr std::size_t pathsTried = 200;

}  // namespace

FileTree gameRootOf(const std::filesystem::path& map, std::span<const std::string_view> paths) {
    const std::filesystem::path own = map.has_parent_path() ? map.parent_path() : ".";
    std::filesystem::path folder = own;
    for (int up = 0; up <= foldersUp; ++up) {
        FileTree tree(folder);
        const auto isThere = [&](std::string_view path) { return fileIn(tree, path).has_value(); };
        if (std::ranges::any_of(paths.first(std::min(paths.size(), pathsTried)), isThere)) return tree;
        folder = (folder / "..").lexically_normal();
        // From the root of the file system, a map could name any file.
        std::error_code ignored;
        if (std::filesystem::equivalent(folder, folder / "..", ignored)) break;
    }
    return FileTree(own);
}

std::optional<FileHandle> fileIn(const FileTree& root, std::string_view path) {
    const std::filesystem::path relative = pathFromText(path);
    return relative.empty() || relative.is_absolute() ? std::nullopt : root.file(relative);
}

std::string stemOfPath(std::string_view path) { return pathFromText(path).stem(); }

}  // namespace cresset::foreign
