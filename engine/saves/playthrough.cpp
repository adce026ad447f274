#include "saves/playthrough.hpp"

#include "content/level_file.hpp"
#include "import/open_map.hpp"

namespace cresset {

std::optional<Playthrough> startPlaythrough(const Content& content, const NewGame& start, Problems& problems) {
    std::optional<OpenedMap> map = openMap(content, start.map, start.choice, problems);
    if (!map) return std::nullopt;
    auto levels = std::make_shared<const std::vector<Level>>(std::move(map->levels));
    const std::filesystem::path& file = map->file;

    const auto ofMods = fileWithStem(levelFiles(content.mods, problems), file.stem().native());
    std::error_code ignored;
    const bool goesByStem = ofMods && (*ofMods == file || std::filesystem::equivalent(*ofMods, file, ignored));
    World world = startWorld(map->isForeign() ? *map->ownContent : content, *levels, start.seed, start.champions);
    world.difficulty = start.difficulty;
    world.isExploring = start.isExploring;
    Playthrough game{goesByStem ? file.stem() : std::filesystem::absolute(file), std::move(levels), std::move(world)};
    if (map->isForeign()) game.choice = start.choice;
    for (std::filesystem::path& encounter : game.choice.encounters) encounter = std::filesystem::absolute(encounter);
    game.ownContent = std::move(map->ownContent);
    return game;
}

}  // namespace cresset
