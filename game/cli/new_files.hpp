// Files that are made in a temporary folder, and then added to a mod all together or not at all.
#pragma once

#include <vector>

#include "base/problems.hpp"

namespace cresset::cli {

class NewFiles {
public:
    /// Throws if there is no temporary folder to be had.
    NewFiles();
    ~NewFiles();
    NewFiles(const NewFiles&) = delete;
    NewFiles& operator=(const NewFiles&) = delete;

    /// Laid out like the mod.
    const std::filesystem::path& folder() const { return folder_; }

    /// Gives the files as they now are in the mod. Gives none, and leaves the mod as it was, if one is there already,
    /// can't be written, or would be led out of the mod by a link. Hidden files stay behind.
    std::vector<std::filesystem::path> addTo(const std::filesystem::path& mod, Problems& problems) const;

private:
    std::filesystem::path folder_;
};

}  // namespace cresset::cli
