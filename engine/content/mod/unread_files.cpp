#include "content/mod/unread_files.hpp"

#include <algorithm>

#include "base/text.hpp"
#include "content/mod/folders.hpp"
#include "content/mod/manifest.hpp"
#include "xml/value.hpp"

namespace cresset {

namespace fs = std::filesystem;

namespace {

bool holdsAFile(const FileTree& tree) {
    return !tree.filesIn({}).empty() || std::ranges::any_of(tree.branches(), holdsAFile);
}

class UnreadFiles {
public:
    UnreadFiles(const ModLayout& mod, const FileTree& game, Problems& problems)
        : mod_(mod), game_(game), problems_(problems) {}

    void warn() {
        const FileTree& tree = mod_.tree;
        if (!mod_.looksLikeAMod() && isInnerFolder(tree)) {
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
        if (xml::Names(modFolders).has(name))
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
        if (xml::Names(imageShelves).has(name)) return misplaced(folder.root(), "folder", "gfx/3DView");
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
            } else if (xml::Names(imageShelves).has(name)) {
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
            const std::string guess = xml::Names(imageShelves).has(name) ? "" : didYouMean(name, imageShelves);
            if (!guess.empty()) warnOf(shelf.root(), "no images are looked for in this folder" + guess);
        }
    }

    const ModLayout& mod_;
    const FileTree& game_;
    Problems& problems_;
    bool hasWarned_ = false;
};

}  // namespace

void warnOfUnreadFiles(const ModLayout& mod, const FileTree& game, Problems& problems) {
    UnreadFiles(mod, game, problems).warn();
}

}  // namespace cresset
