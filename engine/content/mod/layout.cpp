#include "content/mod/layout.hpp"

#include <algorithm>

#include "archive/zip.hpp"
#include "base/files.hpp"
#include "base/text.hpp"
#include "content/mod/folders.hpp"
#include "xml/value.hpp"

namespace cresset {

namespace fs = std::filesystem;

namespace {

constexpr int wrapperLimit = 2;

bool hasFolderFor(const ModLayout& mod, std::string_view name) { return mod.tree.find(mod.actual(name)).has_value(); }

ModLayout layoutOf(FileTree tree) {
    ModLayout mod{std::move(tree)};
    for (const auto& [other, proper] : otherFolderNames) {
        if (!mod.tree.find(proper) && mod.tree.find(other)) mod.standIns.emplace(proper, other);
    }
    // Its files would load without their images, and the errors would mislead.
    if (isInnerFolder(mod.tree)) return mod;
    for (const fs::path& file : mod.tree.filesIn({}, ".xml")) {
        const std::string_view home = homeOf(mod.tree, file);
        if (xml::Names(modFolders).has(home) && !hasFolderFor(mod, home))
            mod.looseFiles[std::string(home)].push_back(file);
    }
    return mod;
}

std::vector<ModLayout> modsWithin(const FileTree& tree, int wrappers) {
    ModLayout own = layoutOf(tree);
    if (own.looksLikeAMod()) return {std::move(own)};
    std::vector<ModLayout> found;
    if (wrappers == 0 || isInnerFolder(tree)) return found;
    for (const FileTree& branch : tree.branches()) {
        for (ModLayout& inner : modsWithin(branch, wrappers - 1)) found.push_back(std::move(inner));
    }
    return found;
}

}  // namespace

fs::path ModLayout::actual(const fs::path& relative) const {
    const auto standIn = relative.empty() ? standIns.end() : standIns.find(*relative.begin());
    if (standIn == standIns.end()) return relative;
    return standIn->second + relative.native().substr(standIn->first.size());
}

bool ModLayout::looksLikeAMod() const {
    return !looseFiles.empty() ||
           std::ranges::any_of(modFolders, [&](std::string_view name) { return hasFolderFor(*this, name); });
}

Result<ModLayout> openMod(const fs::path& path) {
    if (!isFolder(path) && !isFile(path)) return failure("no such mod folder");
    if (isFile(path) && sameWord(path.extension().native(), ".xml")) {
        return failure("this is one file; a mod is the folder that holds databases/ or maps/, or a zip of it");
    }
    const Result<FileTree> tree = isFolder(path) ? FileTree(path) : openZip(path);
    if (!tree) return tl::unexpected(tree.error());
    std::vector<ModLayout> found = modsWithin(*tree, wrapperLimit);
    if (found.empty()) return ModLayout{*tree};
    if (found.size() == 1) return std::move(found.front());
    return failure("this holds {} mods, such as {} and {}; give each {} of its own", found.size(),
                   inQuotes(nameOfFolder(found[0].tree)), inQuotes(nameOfFolder(found[1].tree)),
                   tree->isOnDisk() ? "a --mod" : "an archive");
}

}  // namespace cresset
