#include <nlohmann/json.hpp>

#include "cli/commands.hpp"
#include "view/draw_json.hpp"

namespace cresset::cli {
namespace {

struct Shot {
    Placement from;
    std::filesystem::path file;
};

/// A place's name is any text, and must not lead out of the folder.
std::string asFileName(std::string name) {
    constexpr std::string_view unsafe = "/\\:*?\"<>|";
    std::ranges::replace_if(
        name, [&](char c) { return unsafe.find(c) != std::string_view::npos; }, '-');
    return name;
}

std::vector<Shot> tourOf(const Level& level, const std::filesystem::path& folder) {
    std::vector<Shot> shots{{level.start, folder / "01 start.png"}};
    for (const Place& place : level.places) {
        if (!place.facing || !level.tiles[place.cell].isOpen) continue;
        shots.push_back({{place.cell, *place.facing},
                         folder / fmt::format("{:02} {}.png", shots.size() + 1, asFileName(place.name))});
    }
    return shots;
}

Result<Placement> viewpointOf(const RenderOptions& options, const Level& level) {
    const Cell cell = options.at.value_or(level.start.cell);
    if (!level.tiles.contains(cell)) {
        return failure("--at {},{} is outside the level, which is {}x{}", cell.x, cell.y, level.tiles.width(),
                       level.tiles.height());
    }
    if (!level.tiles[cell].isOpen) return failure("--at {},{} is in rock", cell.x, cell.y);
    return Placement{cell, options.facing.value_or(level.start.facing)};
}

}  // namespace

void render(const RenderOptions& options, Invocation& invocation) {
    const std::optional<LoadedMap> map = invocation.load(options.map);
    if (!map) return;
    const Result<Placement> viewpoint = viewpointOf(options, map->levels.front());
    if (!viewpoint) return invocation.problems.error({options.map}, viewpoint.error());
    const auto textures = loadTextures(map->content, map->levels.front(), invocation.workers, invocation.problems);
    if (!textures) return;

    World world = startWorld(map->content, map->levels);
    world.isExploring = options.isExploring;
    Renderer renderer(*textures, invocation.workers);
    const Lens lens = options.isClassic ? classicLens() : defaultLens(options.size);
    Image frame;
    if (!options.isTour) {
        world.party.at = *viewpoint;
        const DrawList& list = renderer.render(world, lens, frame, options.painter);
        if (invocation.save(options.output, frame)) invocation.answer(toJson(list, map->levels.front().pictures));
        return;
    }
    Json files = Json::array();
    for (const Shot& shot : tourOf(map->levels.front(), options.output)) {
        world.party.at = shot.from;
        renderer.render(world, lens, frame, options.painter);
        if (!invocation.save(shot.file, frame)) return;
        invocation.say(shot.file.string());
        files.push_back(shot.file.string());
    }
    invocation.answer({{"files", files}});
}

}  // namespace cresset::cli
