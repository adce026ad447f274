#include "bake/bake.hpp"

#include <nlohmann/json.hpp>

#include "base/files.hpp"
#include "base/text.hpp"
#include "cli/commands.hpp"
#include "image/decode.hpp"

namespace cresset::cli {
namespace {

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

/// Those of the last mod that has any with this stem.
std::vector<fs::path> modelsNamed(const Mods& mods, const fs::path& name, Problems& problems) {
    if (isFile(name)) return {name};
    std::vector<std::string> stems;
    for (Layer layer = mods.count(); layer-- > 0;) {
        std::vector<fs::path> found;
        for (const fs::path& model : modelsIn(mods, layer)) {
            if (sameWord(stems.emplace_back(model.stem().string()), name.string())) found.push_back(model);
        }
        if (!found.empty()) return found;
    }
    const std::vector<std::string_view> candidates(stems.begin(), stems.end());
    problems.error({}, fmt::format("no model {}{}", inQuotes(name.string()), didYouMean(name.string(), candidates)));
    return {};
}

std::vector<fs::path> chosenModels(const Mods& mods, const std::vector<fs::path>& names, Problems& problems) {
    std::vector<fs::path> models;
    const auto add = [&](const std::vector<fs::path>& more) { models.insert(models.end(), more.begin(), more.end()); };
    for (const fs::path& name : names) add(modelsNamed(mods, name, problems));
    if (!names.empty()) return models;
    // A modder who bakes doesn't mean to rewrite the game's own pictures.
    for (Layer layer = mods.count() > 1 ? 1 : 0; layer < mods.count(); ++layer) add(modelsIn(mods, layer));
    if (models.empty()) problems.warning({}, "there is no model under gfx/models");
    return models;
}

/// gfx/3DView/X for a model in gfx/models/X, and for any other its own folder.
fs::path picturesFolderOf(const fs::path& model) {
    const fs::path folder = fs::absolute(model).lexically_normal().parent_path();
    for (fs::path above = folder; above.has_relative_path(); above = above.parent_path()) {
        const fs::path gfx = above.parent_path();
        if (sameWord(above.filename().string(), "models") && sameWord(gfx.filename().string(), "gfx")) {
            return fs::proximate(gfx) / "3DView" / folder.lexically_relative(above);
        }
    }
    return model.parent_path();
}

}  // namespace

void bakeModels(const BakeOptions& options, Invocation& invocation) {
    const Mods mods(invocation.folders, invocation.problems);
    if (invocation.problems.hasErrors()) return;
    const BakeQuality quality = options.isDraft ? BakeQuality::Draft : BakeQuality::Final;
    Json files = Json::array();
    for (const fs::path& model : chosenModels(mods, options.models, invocation.problems)) {
        // Said first, because a big model takes a while.
        invocation.say(fmt::format("Baking {}", model.filename().string()));
        const auto baked = bakeModel(model, invocation.workers, invocation.problems, quality);
        if (!baked) continue;
        const fs::path folder = options.output.empty() ? picturesFolderOf(model) : options.output;
        for (const auto& [fileName, image] : *baked) {
            const fs::path file = (folder / fileName).lexically_normal();
            if (options.output.empty() && mods.holds(model) && !mods.holds(file)) {
                invocation.problems.error({file}, std::string(leavesTheMods));
                continue;
            }
            const bool isUnchanged = loadImage(file) == image;
            if (!isUnchanged && !invocation.save(file, image)) continue;
            invocation.say(fmt::format("  {}{}", file.string(), isUnchanged ? " (unchanged)" : ""));
            files.push_back(file.string());
        }
    }
    if (!invocation.problems.hasErrors()) invocation.answer({{"files", files}});
}

}  // namespace cresset::cli
