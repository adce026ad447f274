#include <nlohmann/json.hpp>

#include "audit/audit.hpp"
#include "bake/picture_files.hpp"
#include "base/text.hpp"
#include "bot/solution.hpp"
#include "cli/commands.hpp"
#include "cli/model_files.hpp"
#include "content/level_file.hpp"
#include "import/open_map.hpp"
#include "sound/clip_maker.hpp"
#include "view/decode_pictures.hpp"

namespace cresset::cli {
namespace {

/// Decodes the pictures from `first` on, and gives their number.
std::size_t checkPictures(const Table<Picture>& pictures, int first, Invocation& invocation) {
    std::vector<Id<Picture>> wanted;
    for (int index = first; index < pictures.size(); ++index) wanted.push_back({index});
    decodePictures(pictures, wanted, invocation.workers, invocation.problems, [](Id<Picture>, const Image&) {});
    return wanted.size();
}

struct LevelTally {
    std::size_t levels = 0;
    std::size_t images = 0;
};

LevelTally checkLevels(const Content& content, const std::vector<std::filesystem::path>& maps, Invocation& invocation) {
    Problems& problems = invocation.problems;
    const std::vector<std::filesystem::path> files = maps.empty() ? levelFiles(content.mods, problems) : maps;
    std::set<std::filesystem::path> checked;
    std::size_t images = 0;
    audit::ReachAudit reach;
    for (const std::filesystem::path& file : files) {
        if (checked.contains(file)) continue;
        std::optional<OpenedMap> map = openMap(content, file, invocation.choice, problems);
        if (!map) continue;
        for (const Level& level : map->levels) {
            if (!checked.insert(level.file).second) continue;
            bot::checkSolutions(content, level, problems);
            images += checkPictures(level.pictures, content.pictures.size(), invocation);
        }
        // An import has moved its things within reach, and has said so.
        if (!map->isForeign()) reach.add(std::move(map->levels));
    }
    reach.warn(content.mods, problems);
    return {checked.size(), images};
}

}  // namespace

void check(const CheckOptions& options, Invocation& invocation) {
    Problems& problems = invocation.problems;
    const Content content = loadContent(invocation.folders, problems);
    const std::size_t images = checkPictures(content.pictures, 0, invocation);
    sound::checkSoundFiles(content.sounds, problems);
    audit::warnOfOddSizes(content, problems);
    audit::warnOfClashes(content.mods, problems);
    if (options.maps.empty()) {
        for (const auto& model : modelsInHand(content.mods)) {
            checkModel(model, invocation.workers, problems);
            audit::warnOfOtherDensity(content, model, problems);
        }
    }
    const LevelTally tally = checkLevels(content, options.maps, invocation);
    if (options.isStrict && problems.warningCount() > 0) {
        problems.error({}, fmt::format("--strict allows no warnings, and found {}", problems.warningCount()));
    }
    if (problems.hasErrors()) return;

    invocation.printProblems();
    invocation.say(fmt::format("No errors in {}, {} and {}.", counted(content.monsters.size(), "monster"),
                               counted(images + tally.images, "image"), counted(tally.levels, "level")));
    invocation.answer({{"problems", toJson(problems)}});
}

}  // namespace cresset::cli
