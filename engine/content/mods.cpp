#include "content/mods.hpp"

#include <algorithm>

#include "archive/zip.hpp"
#include "base/files.hpp"

namespace cresset {

namespace fs = std::filesystem;

namespace {

bool hasModFolders(const FileTree& tree) {
    return tree.find("databases") || tree.find("gfx") || tree.find("maps") || tree.find("sounds");
}

Result<FileTree> openMod(const fs::path& path) {
    if (isFolder(path)) return FileTree(path);
    if (!isFile(path)) return failure("no such mod folder");
    Result<FileTree> archive = openZip(path);
    if (!archive || hasModFolders(*archive)) return archive;
    // Most people zip the folder, and not what is in it.
    std::vector<FileTree> inside = archive->branches();
    std::erase_if(inside, [](const FileTree& tree) { return !hasModFolders(tree); });
    if (inside.size() > 1) return failure("the archive holds {} mods; give each an archive of its own", inside.size());
    return inside.empty() ? *archive : inside.front();
}

}  // namespace

Mods::Mods(const std::vector<fs::path>& folders, Problems& problems) {
    for (const fs::path& folder : folders) {
        const Result<FileTree> tree = openMod(folder);
        if (!tree) {
            problems.error({folder}, tree.error());
            isWhole_ = false;
        } else if (!hasModFolders(*tree)) {
            problems.warning({folder}, "this mod changes nothing: it has no databases, gfx, maps or sounds folder");
        }
        add(tree.value_or(FileTree(folder, {})));
    }
}

std::optional<fs::path> Mods::find(Layer layer, const fs::path& relative) const { return trees_[layer].find(relative); }

std::vector<fs::path> Mods::filesIn(Layer layer, const fs::path& relative, std::string_view extension) const {
    return trees_[layer].filesIn(relative, extension);
}

bool Mods::holds(const fs::path& file) const {
    return std::ranges::any_of(trees_, [&](const FileTree& tree) { return tree.holds(file); });
}

bool Mods::hasFile(const fs::path& file) const { return !open(file).isOnDisk() || isFile(file); }

FileHandle Mods::open(const fs::path& file) const {
    for (auto tree = trees_.rbegin(); tree != trees_.rend(); ++tree) {
        if (!tree->isOnDisk() && tree->holds(file)) return tree->open(file);
    }
    return file;
}

std::vector<fs::path> filesInFolder(const fs::path& folder, std::string_view extension) {
    return FileTree(folder).filesIn({}, extension);
}

}  // namespace cresset
