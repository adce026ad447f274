#include <nlohmann/json.hpp>

#include "audit/audit.hpp"
#include "audit/soft_locks.hpp"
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
    std::vector<audit::SoftLockSearch> searches;
};

LevelTally checkLevels(const Content& content, const std::vector<std::filesystem::path>& maps, Invocation& invocation) {
    Problems& problems = invocation.problems;
    const std::vector<std::filesystem::path> files = maps.empty() ? levelFiles(content.mods, problems) : maps;
    std::set<std::filesystem::path> checked;
    std::size_t images = 0;
    audit::ReachAudit reach;
    audit::SoftLockAudit softLocks;
    std::vector<audit::SoftLockSearch> ofImports;
    for (const std::filesystem::path& file : files) {
        if (checked.contains(file)) continue;
        std::optional<OpenedMap> map = openMap(content, file, invocation.choice, problems);
        if (!map) continue;
        for (const Level& level : map->levels) {
            if (!checked.insert(level.file).second) continue;
            bot::checkSolutions(content, level, problems);
            images += checkPictures(level.pictures, content.pictures.size(), invocation);
        }
        if (map->isForeign()) {
            // An import has moved its things within reach, and has said so.
            auto search = audit::warnOfSoftLocksInImport(*map->ownContent, map->levels, file, problems);
            if (search) ofImports.push_back(std::move(*search));
        } else {
            softLocks.add(map->levels);
            reach.add(std::move(map->levels));
        }
    }
    reach.warn(content.mods, problems);
    std::vector<audit::SoftLockSearch> searches = std::move(softLocks).warn(content, problems);
    searches.insert(searches.end(), ofImports.begin(), ofImports.end());
    return {checked.size(), images, std::move(searches)};
}

Json jsonOfSearch(const audit::SoftLockSearch& search) {
    const softlock::Report& report = search.report;
    const auto stemsOf = [&](const std::vector<Id<Level>>& levels) {
        Json stems = Json::array();
        for (const Id<Level> level : levels) stems.push_back(search.stemOf(level));
        return stems;
    };
    Json found = Json::array();
    for (std::size_t index = 0; index < report.softLocks.size(); ++index) {
        Json way = Json::array();
        for (const softlock::Step& step : report.softLocks[index].way) {
            way.push_back(
                {{"level", search.stemOf(step.level)}, {"x", step.cell.x}, {"y", step.cell.y}, {"step", step.text}});
        }
        found.push_back({{"file", search.culprits[index].file.string()},
                         {"line", search.culprits[index].line},
                         {"from", search.stemOf(report.softLocks[index].from)},
                         {"shortest", report.softLocks[index].isShortest},
                         {"way", way}});
    }
    return {{"verdict", softlock::verdictNames.at(static_cast<std::size_t>(report.verdict))},
            {"levels", stemsOf(report.searched)},
            {"gaveUpOn", stemsOf(report.unfinished)},
            {"softLocks", found},
            {"assumptions", softlock::assumptions}};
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
    Json searches = Json::array();
    for (const audit::SoftLockSearch& search : tally.searches) {
        invocation.say(search.summary());
        searches.push_back(jsonOfSearch(search));
    }
    if (!searches.empty()) invocation.say(softlock::assumptions);
    invocation.say(fmt::format("No errors in {}, {} and {}.", counted(content.monsters.size(), "monster"),
                               counted(images + tally.images, "image"), counted(tally.levels, "level")));
    invocation.answer({{"problems", toJson(problems)}, {"softLockSearches", searches}});
}

}  // namespace cresset::cli
