#include <nlohmann/json.hpp>

#include "base/text.hpp"
#include "cli/commands.hpp"
#include "content/level_file.hpp"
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

}  // namespace

void check(const CheckOptions& options, Invocation& invocation) {
    Problems& problems = invocation.problems;
    const Content content = loadContent(invocation.folders, problems);
    std::size_t images = checkPictures(content.pictures, 0, invocation);
    sound::checkSoundFiles(content.sounds, problems);

    std::vector<std::filesystem::path> files;
    if (options.maps.empty()) files = levelFiles(content.mods, problems);
    for (const std::filesystem::path& map : options.maps) {
        if (const auto file = findLevel(content.mods, map, problems)) files.push_back(*file);
    }
    std::set<std::filesystem::path> checked;
    for (const std::filesystem::path& file : files) {
        if (checked.contains(file)) continue;
        for (const Level& level : loadLevels(content, file, problems)) {
            if (!checked.insert(level.file).second) continue;
            images += checkPictures(level.pictures, content.pictures.size(), invocation);
        }
    }
    if (options.isStrict && problems.warningCount() > 0) {
        problems.error({}, fmt::format("--strict allows no warnings, and found {}", problems.warningCount()));
    }
    if (problems.hasErrors()) return;

    invocation.printProblems();
    invocation.say(fmt::format("No errors in {}, {} and {}.", counted(content.monsters.size(), "monster"),
                               counted(images, "image"), counted(checked.size(), "level")));
    invocation.answer({{"problems", toJson(problems)}});
}

}  // namespace cresset::cli
