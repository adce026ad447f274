// The folders that content comes from, and the only way to a file inside them.
#pragma once

#include <filesystem>
#include <optional>
#include <vector>

#include "base/problems.hpp"

namespace cresset {

/// Counts mods from 0, which is the game itself. A higher layer wins.
using Layer = std::size_t;

class Mods {
public:
    /// The game's own folder comes first. Reports each that is no folder.
    Mods(std::vector<std::filesystem::path> folders, Problems& problems);

    Layer count() const { return folders_.size(); }
    const std::filesystem::path& folder(Layer layer) const { return folders_[layer]; }

    /// What `relative` names in one mod: spelt exactly so, or else in another letter case.
    std::optional<std::filesystem::path> find(Layer layer, const std::filesystem::path& relative) const;
    /// The files in a folder of one mod, by name, without hidden ones. `extension` is like ".xml"; empty for any.
    std::vector<std::filesystem::path> filesIn(Layer layer, const std::filesystem::path& relative,
                                               std::string_view extension = {}) const;
    /// False for a file that a link or ".." has led out of every mod.
    bool holds(const std::filesystem::path& file) const;

private:
    std::vector<std::filesystem::path> folders_;
    std::vector<std::filesystem::path> realFolders_;
};

/// As `Mods::filesIn`, for a folder that the user has named.
std::vector<std::filesystem::path> filesInFolder(const std::filesystem::path& folder, std::string_view extension);

/// The message for a file that `Mods::holds` refuses.
inline constexpr std::string_view leavesTheMods = "leads out of the mod folders";

}  // namespace cresset
