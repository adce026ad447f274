#include "cli/model_files.hpp"

#include <algorithm>

#include "base/files.hpp"
#include "base/text.hpp"

namespace cresset::cli {

namespace fs = std::filesystem;

std::vector<fs::path> modelsIn(const Mods& mods, Layer layer) {
    std::vector<fs::path> models;
    const std::optional<fs::path> folder = mods.find(layer, "gfx/models");
    if (!folder || !isFolder(*folder)) return models;
    for (const fs::path& file : fs::recursive_directory_iterator(*folder)) {
        const bool isHidden = file.filename().string().starts_with('.');
        if (!isHidden && sameWord(file.extension().string(), ".xml") && mods.holds(file)) models.push_back(file);
    }
    std::ranges::sort(models);
    return models;
}

std::vector<fs::path> modelsInHand(const Mods& mods) {
    std::vector<fs::path> models;
    for (Layer layer = mods.count() > 1 ? 1 : 0; layer < mods.count(); ++layer) {
        std::ranges::copy(modelsIn(mods, layer), std::back_inserter(models));
    }
    return models;
}

}  // namespace cresset::cli
