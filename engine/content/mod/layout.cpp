#include "content/mod/layout.hpp"

#include <algorithm>

#include <fmt/format.h>

#include "archive/zip.hpp"
#include "base/files.hpp"
#include "base/text.hpp"
#include "content/mod/manifest.hpp"
#include "formats/formats.hpp"
#include "xml/document.hpp"

namespace cresset {

namespace fs = std::filesystem;

namespace {

constexpr std::array<std::string_view, 4> modFolders{"databases", "gfx", "maps", "sounds"};
constexpr std::array<std::string_view, 8> imageShelves{"monsters", "items",    "missiles",  "props",
                                                       "themes",   "fixtures", "portraits", "levels"};
constexpr auto otherFolderNames = std::to_array<std::pair<std::string_view, std::string_view>>(
    {{"database", "databases"}, {"graphics", "gfx"}, {"map", "maps"}, {"levels", "maps"}, {"sound", "sounds"}});
constexpr std::string_view modelsFolder = "gfx/models";
constexpr int wrapperLimit = 2;

std::string nameOfFolder(const FileTree& tree) { return ownNameOf(tree.root()); }

bool isAmong(std::span<const std::string_view> names, std::string_view name) {
    return std::ranges::any_of(names, [&](std::string_view each) { return sameWord(each, name); });
}

/// The folder that a file belongs in, by what it holds. Empty if it is none of a mod's business.
std::string_view homeOf(const FileTree& tree, const fs::path& file) {
    if (!tree.holds(file) || sameWord(file.filename().native(), manifestName)) return {};
    const auto isRootOf = [](std::string_view format, std::string_view name) {
        return std::ranges::any_of(formats::named(format).roots, [&](const auto* root) { return root->isNamed(name); });
    };
    Problems ignored;
    const std::optional<xml::Document> document = xml::Document::load(tree.open(file), ignored);
    if (!document) return isRootOf("database", file.stem().native()) ? "databases" : "";
    const xml::Element& root = document->root();
    if (root.is("level")) return "maps";
    if (isRootOf("model", root.name()) || isRootOf("surface", root.name())) return modelsFolder;
    // A name is asked for too, as other programs' files have elements called <item> or <sound>.
    const auto isDefinition = [](const xml::Element& element) {
        return element["name"] && formats::named("database").roots.front()->child(element.name()) != nullptr;
    };
    const bool isDatabase =
        isRootOf("database", root.name()) || isDefinition(root) || std::ranges::any_of(root.children(), isDefinition);
    return isDatabase ? "databases" : "";
}

bool hasFolderFor(const ModLayout& mod, std::string_view name) { return mod.tree.find(mod.actual(name)).has_value(); }

bool isInnerFolder(const FileTree& tree) { return tree.isOnDisk() && isAmong(modFolders, nameOfFolder(tree)); }

ModLayout layoutOf(FileTree tree) {
    ModLayout mod{std::move(tree)};
    for (const auto& [other, proper] : otherFolderNames) {
        if (!mod.tree.find(proper) && mod.tree.find(other)) mod.standIns.emplace(proper, other);
    }
    // Its files would load without their images, and the errors would mislead.
    if (isInnerFolder(mod.tree)) return mod;
    for (const fs::path& file : mod.tree.filesIn({}, ".xml")) {
        const std::string_view home = homeOf(mod.tree, file);
        if (isAmong(modFolders, home) && !hasFolderFor(mod, home)) mod.looseFiles[std::string(home)].push_back(file);
    }
    return mod;
}

bool looksLikeAMod(const ModLayout& mod) {
    return !mod.looseFiles.empty() ||
           std::ranges::any_of(modFolders, [&](std::string_view name) { return hasFolderFor(mod, name); });
}

std::vector<ModLayout> modsWithin(const FileTree& tree, int wrappers) {
    ModLayout own = layoutOf(tree);
    if (looksLikeAMod(own)) return {std::move(own)};
    std::vector<ModLayout> found;
    if (wrappers == 0 || isInnerFolder(tree)) return found;
    for (const FileTree& branch : tree.branches()) {
        for (ModLayout& inner : modsWithin(branch, wrappers - 1)) found.push_back(std::move(inner));
    }
    return found;
}

bool holdsAFile(const FileTree& tree) {
    return !tree.filesIn({}).empty() || std::ranges::any_of(tree.branches(), holdsAFile);
}

class UnreadFiles {
public:
    UnreadFiles(const ModLayout& mod, const FileTree& game, Problems& problems)
        : mod_(mod), game_(game), problems_(problems) {}

    void warn() {
        const FileTree& tree = mod_.tree;
        if (!looksLikeAMod(mod_) && isInnerFolder(tree)) {
            return warnOf(tree.root(), fmt::format("this mod changes nothing: it is the {} folder of one; give the "
                                                   "folder above it",
                                                   nameOfFolder(tree)));
        }
        bool changesSomething = !mod_.looseFiles.empty() || tree.file(manifestName);
        for (const FileTree& branch : tree.branches()) {
            const std::string_view role = roleOf(branch);
            changesSomething = changesSomething || (!role.empty() && holdsAFile(branch));
            inspectFolder(branch, role);
        }
        for (const fs::path& file : tree.filesIn({}, ".xml")) inspectLooseFile(file);
        inspectLooseImages(tree);
        if (changesSomething || hasWarned_) return;
        warnOf(tree.root(), "this mod changes nothing: it has no files in a databases, gfx, maps or sounds folder");
    }

private:
    void warnOf(const fs::path& path, std::string message) {
        problems_.warning({path}, std::move(message));
        hasWarned_ = true;
    }

    void misplaced(const fs::path& path, std::string_view what, std::string_view home) {
        warnOf(path, fmt::format("this {} is not read here: it belongs in {}/", what, home));
    }

    /// Which of `modFolders` it is read as; empty for none.
    std::string_view roleOf(const FileTree& folder) const {
        for (const std::string_view name : modFolders) {
            if (mod_.tree.find(mod_.actual(name)) == folder.root()) return name;
        }
        return {};
    }

    void inspectFolder(const FileTree& folder, std::string_view role) {
        if (role == "gfx") return inspectGraphics(folder);
        if (role == "databases" || role == "maps") return inspectXmlFolder(folder, role);
        if (role.empty()) inspectUnknownFolder(folder);
    }

    void inspectLooseFile(const fs::path& file) {
        const std::string home(homeOf(mod_.tree, file));
        if (!home.empty() && !mod_.looseFiles.contains(home)) misplaced(file, "file", home);
    }

    /// A screenshot may lie anywhere, but not one that is named like an image of the game's.
    void inspectLooseImages(const FileTree& folder) {
        for (const fs::path& file : folder.filesIn({}, ".png")) {
            for (const std::string_view shelf : imageShelves) {
                const fs::path home = fs::path("gfx/3DView") / shelf;
                if (game_.find(home / file.filename())) misplaced(file, "image", home.native());
            }
        }
    }

    void inspectUnknownFolder(const FileTree& folder) {
        const std::string name = nameOfFolder(folder);
        if (!holdsAFile(folder)) return;
        if (isAmong(modFolders, name))
            return warnOf(folder.root(), "this folder is not read, as another has its name in other letter case");
        if (sameWord(name, "3DView") || sameWord(name, "models")) return misplaced(folder.root(), "folder", "gfx");
        for (const fs::path& file : folder.filesIn({}, ".xml")) {
            // Levels are left alone: a regression suite keeps its own.
            const std::string_view home = homeOf(folder, file);
            if (!home.empty() && home != "maps") return misplaced(file, "file", home);
        }
        for (const auto& [other, proper] : otherFolderNames) {
            if (sameWord(name, other))
                return warnOf(folder.root(), fmt::format("this folder is not read, as there is also {}/", proper));
        }
        if (isAmong(imageShelves, name)) return misplaced(folder.root(), "folder", "gfx/3DView");
        if (const std::string guess = didYouMean(name, modFolders); !guess.empty())
            return warnOf(folder.root(), "this folder is not read" + guess);
        if (folder.find("databases") || folder.find("gfx"))
            return warnOf(folder.root(), "this is a mod within a mod, and is not read");
        inspectLooseImages(folder);
    }

    void inspectXmlFolder(const FileTree& folder, std::string_view role) {
        for (const fs::path& file : folder.filesIn({})) {
            const bool isMisnamed = !file.has_extension() || sameWord(file.extension().native(), ".txt");
            if (isMisnamed && homeOf(folder, file) == role)
                warnOf(file, "this file is not read: its name must end in .xml");
        }
        for (const FileTree& inner : folder.branches()) {
            const auto belongsAbove = [&](const fs::path& file) { return homeOf(inner, file) == role; };
            if (std::ranges::any_of(inner.filesIn({}, ".xml"), belongsAbove))
                warnOf(inner.root(), fmt::format("this folder is not read: its files belong directly in {}/", role));
        }
    }

    void inspectGraphics(const FileTree& graphics) {
        inspectLooseImages(graphics);
        for (const FileTree& inner : graphics.branches()) {
            const std::string name = nameOfFolder(inner);
            if (sameWord(name, "3DView")) {
                inspectShelves(inner);
            } else if (isAmong(imageShelves, name)) {
                misplaced(inner.root(), "folder", "gfx/3DView");
            } else if (!sameWord(name, "models")) {
                constexpr std::array<std::string_view, 2> known{"3DView", "models"};
                const std::string guess = didYouMean(name, known);
                if (!guess.empty()) warnOf(inner.root(), "this folder is not read" + guess);
                inspectLooseImages(inner);
            }
        }
    }

    void inspectShelves(const FileTree& shelves) {
        inspectLooseImages(shelves);
        for (const FileTree& shelf : shelves.branches()) {
            const std::string name = nameOfFolder(shelf);
            const std::string guess = isAmong(imageShelves, name) ? "" : didYouMean(name, imageShelves);
            if (!guess.empty()) warnOf(shelf.root(), "no images are looked for in this folder" + guess);
        }
    }

    const ModLayout& mod_;
    const FileTree& game_;
    Problems& problems_;
    bool hasWarned_ = false;
};

}  // namespace

fs::path ModLayout::actual(const fs::path& relative) const {
    const auto standIn = relative.empty() ? standIns.end() : standIns.find(*relative.begin());
    if (standIn == standIns.end()) return relative;
    return standIn->second + relative.native().substr(standIn->first.size());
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

void warnOfUnreadFiles(const ModLayout& mod, const FileTree& game, Problems& problems) {
    UnreadFiles(mod, game, problems).warn();
}

}  // namespace cresset
