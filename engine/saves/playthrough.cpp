#include "saves/playthrough.hpp"

#include "content/level_file.hpp"

namespace cresset {

std::optional<Playthrough> startPlaythrough(const Content& content, const NewGame& start, Problems& problems) {
    const std::filesystem::path map = start.map.empty() ? std::filesystem::path(content.rules.firstLevel) : start.map;
    const auto file = findLevel(content.mods, map, problems);
    if (!file) return std::nullopt;
    auto levels = std::make_shared<const std::vector<Level>>(loadLevels(content, *file, problems));
    if (levels->empty()) return std::nullopt;

    const auto ofMods = fileWithStem(levelFiles(content.mods, problems), file->stem().native());
    std::error_code ignored;
    const bool goesByStem = ofMods && (*ofMods == *file || std::filesystem::equivalent(*ofMods, *file, ignored));
    World world = startWorld(content, *levels, start.seed, start.champions);
    world.difficulty = start.difficulty;
    world.isExploring = start.isExploring;
    return Playthrough{goesByStem ? file->stem() : std::filesystem::absolute(*file), std::move(levels),
                       std::move(world)};
}

}  // namespace cresset
