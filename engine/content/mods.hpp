// The folders and archives that content comes from, and the only way to a file inside them.
#pragma once

#include <filesystem>
#include <optional>
#include <vector>

#include "content/mod/layout.hpp"
#include "content/mod/manifest.hpp"

namespace cresset {

/// Counts mods from 0, which is the game itself. A higher layer wins.
using Layer = std::size_t;

class Mods {
public:
    /// Each is a folder or a zip archive, and the game's own comes first. Reports each that is neither, files
    /// that lie where they are not read, and needs that are not met.
    Mods(const std::vector<std::filesystem::path>& folders, Problems& problems);

    /// A mod that wins over all so far, such as one that was made in memory.
    void add(FileTree tree);

    /// False if one of them could not be opened, or lacks a mod that it needs.
    bool isWhole() const { return isWhole_; }
    Layer count() const { return layouts_.size(); }
    const FileTree& tree(Layer layer) const { return layouts_[layer].tree; }
    const std::filesystem::path& folder(Layer layer) const { return tree(layer).root(); }
    /// Whether the one's mod.xml names the other.
    bool needs(Layer later, Layer earlier) const;

    /// What `relative` names in one mod: spelt exactly so, or else in another letter case.
    std::optional<std::filesystem::path> find(Layer layer, const std::filesystem::path& relative) const;
    /// The files in a folder of one mod, by name, without hidden ones. `extension` is like ".xml"; empty for any.
    std::vector<std::filesystem::path> filesIn(Layer layer, const std::filesystem::path& relative,
                                               std::string_view extension = {}) const;
    /// False for a file that a link or ".." has led out of every mod.
    bool holds(const std::filesystem::path& file) const;

    /// These two take any path: of a mod's file, which need not be on disk, or of a file outside the mods.
    bool hasFile(const std::filesystem::path& file) const;
    FileHandle open(const std::filesystem::path& file) const;

private:
    std::vector<ModLayout> layouts_;
    std::vector<ModManifest> manifests_;
    bool isWhole_ = true;
};

/// As `Mods::filesIn`, for a folder that the user has named.
std::vector<std::filesystem::path> filesInFolder(const std::filesystem::path& folder, std::string_view extension);

/// The message for a file that `Mods::holds` refuses.
inline constexpr std::string_view leavesTheMods = "leads out of the mod folders";

}  // namespace cresset
