// The one way from a MAP to levels, whatever its format.
#pragma once

#include <memory>

#include "content/level.hpp"
#include "import/map_choice.hpp"

namespace cresset {

inline constexpr std::string_view nativeFormat = "cresset";

struct OpenedMap {
    std::string_view format = nativeFormat;
    /// Opens the same levels again: with the same choice if it is foreign, else with none.
    std::filesystem::path file;
    std::vector<Level> levels;  ///< The chosen one, and then all that it leads to.

    // A foreign map is a mod in native XML, and its levels refer to content that has that mod too.
    FileTree::Members mod;
    std::vector<std::filesystem::path> sources;  ///< The files of all its maps.
    std::shared_ptr<const Content> ownContent;

    bool isForeign() const { return ownContent != nullptr; }
};

/// `map` is a path, or the stem of a level of the game or its mods, or empty for the game's first. The format is told
/// by what the file holds. Gives nothing after an error, or if the content has one.
std::optional<OpenedMap> openMap(const Content& content, const std::filesystem::path& map, const MapChoice& choice,
                                 Problems& problems);

/// What a choice may name, for a foreign map. Empty for a native level, and after an error.
std::vector<std::string> levelNamesIn(const Content& content, const std::filesystem::path& file, Problems& problems);

}  // namespace cresset
