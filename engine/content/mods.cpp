#include "content/mods.hpp"

#include <algorithm>

#include "base/files.hpp"
#include "content/mod/unread_files.hpp"

namespace cresset {

namespace fs = std::filesystem;

Mods::Mods(const std::vector<fs::path>& folders, Problems& problems) {
    for (const fs::path& folder : folders) {
        // The game's own folder is as it was shipped, and holds much else.
        const bool isGame = layouts_.empty();
        const Result<ModLayout> opened = isGame && isFolder(folder) ? ModLayout{FileTree(folder)} : openMod(folder);
        if (!opened) {
            problems.error({folder}, opened.error());
            isWhole_ = false;
        } else if (!isGame) {
            warnOfUnreadFiles(*opened, tree(0), problems);
        }
        layouts_.push_back(opened.value_or(ModLayout{FileTree(folder, {})}));
        manifests_.push_back(readManifest(folder, layouts_.back().tree, problems));
    }
    // What a mod takes from one that is missing is explained by that.
    if (!checkNeeds(manifests_, problems)) isWhole_ = false;
}

void Mods::add(FileTree tree) {
    manifests_.emplace_back();
    layouts_.push_back({std::move(tree)});
}

bool Mods::needs(Layer later, Layer earlier) const {
    return std::ranges::any_of(manifests_[later].needs,
                               [&](const ModNeed& need) { return manifests_[earlier].isNamed(need.name); });
}

std::optional<fs::path> Mods::find(Layer layer, const fs::path& relative) const {
    return tree(layer).find(layouts_[layer].actual(relative));
}

std::vector<fs::path> Mods::filesIn(Layer layer, const fs::path& relative, std::string_view extension) const {
    const ModLayout& mod = layouts_[layer];
    const auto loose = mod.looseFiles.find(relative);
    return loose != mod.looseFiles.end() ? loose->second : mod.tree.filesIn(mod.actual(relative), extension);
}

bool Mods::holds(const fs::path& file) const {
    return std::ranges::any_of(layouts_, [&](const ModLayout& mod) { return mod.tree.holds(file); });
}

bool Mods::hasFile(const fs::path& file) const { return !open(file).isOnDisk() || isFile(file); }

FileHandle Mods::open(const fs::path& file) const {
    for (auto mod = layouts_.rbegin(); mod != layouts_.rend(); ++mod) {
        if (!mod->tree.isOnDisk() && mod->tree.holds(file)) return mod->tree.open(file);
    }
    return file;
}

std::vector<fs::path> filesInFolder(const fs::path& folder, std::string_view extension) {
    return FileTree(folder).filesIn({}, extension);
}

}  // namespace cresset
