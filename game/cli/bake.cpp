#include <nlohmann/json.hpp>

#include "bake/picture_files.hpp"
#include "base/files.hpp"
#include "base/text.hpp"
#include "cli/commands.hpp"
#include "cli/model_files.hpp"

namespace cresset::cli {
namespace {

namespace fs = std::filesystem;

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
    add(modelsInHand(mods));
    if (models.empty()) problems.warning({}, "there is no model under gfx/models");
    return models;
}

/// `heading` is like "[2/5] rat.xml".
std::vector<fs::path> bakeAloud(const fs::path& model, const PictureFolder& folder, BakeQuality quality,
                                const std::string& heading, Invocation& invocation) {
    // Said first, because a big model takes a while.
    invocation.say(heading);
    const BakeOrder order{.quality = quality, .onProgress = [&](double share) { invocation.showProgress(share); }};
    const auto baked = bakeToFiles(model, folder, invocation.workers, invocation.problems, order);
    invocation.endProgress();
    invocation.printProblems();
    std::vector<fs::path> files;
    for (const PictureFile& file : baked.value_or(std::vector<PictureFile>{})) {
        invocation.say(fmt::format("  {}{}", file.path.string(), file.hasChanged ? "" : " (unchanged)"));
        files.push_back(file.path);
    }
    return files;
}

}  // namespace

void bakeModels(const BakeOptions& options, Invocation& invocation) {
    const Mods mods(invocation.folders, invocation.problems);
    if (invocation.problems.hasErrors()) return;
    for (Layer layer = 0; layer < mods.count(); ++layer) {
        if (mods.tree(layer).isOnDisk() || !mods.find(layer, "gfx/models")) continue;
        invocation.problems.warning({mods.folder(layer)}, "models in an archive are not baked; unpack it first");
    }
    const BakeQuality quality = options.isDraft ? BakeQuality::Draft : BakeQuality::Final;
    const std::vector<fs::path> models = chosenModels(mods, options.models, invocation.problems);
    Json files = Json::array();
    Json skipped = Json::array();
    std::size_t bakedCount = 0;
    for (std::size_t index = 0; index < models.size(); ++index) {
        const fs::path& model = models[index];
        PictureFolder folder{options.output.empty() ? picturesFolderOf(model) : options.output};
        if (options.output.empty() && mods.holds(model))
            folder.mayWrite = [&](const fs::path& file) { return mods.holds(file); };
        auto pictures = options.isForced ? std::nullopt : upToDatePictures(model, folder.path, quality);
        if (pictures) {
            skipped.push_back(model.string());
        } else {
            const std::string heading = fmt::format("[{}/{}] {}", index + 1, models.size(), model.filename().string());
            pictures = bakeAloud(model, folder, quality, heading, invocation);
            bakedCount += pictures->empty() ? 0 : 1;
        }
        for (const fs::path& picture : *pictures) files.push_back(picture.string());
    }
    if (invocation.problems.hasErrors()) return;
    const std::string rest = fmt::format("; {} up to date, which --force bakes too", skipped.size());
    invocation.say(fmt::format("Baked {}{}.", counted(bakedCount, "model"), skipped.empty() ? "" : rest));
    invocation.answer({{"files", files}, {"upToDate", skipped}});
}

}  // namespace cresset::cli
