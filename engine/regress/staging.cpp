#include "regress/staging.hpp"

#include "base/files.hpp"
#include "base/text.hpp"
#include "content/level_file.hpp"

namespace cresset::regress {

namespace fs = std::filesystem;

Result<fs::path> findMap(const Suite& suite, const SuiteScene& scene, std::span<const fs::path> levels) {
    if (fs::path file = suite.folder / pathFromText(scene.map); isFile(file)) return file;
    const Result<fs::path> file = fileWithStem(levels, scene.map);
    if (file) return *file;
    return failure("no map {}, as a path from the suite's folder or as a level's stem{}", inQuotes(scene.map),
                   file.error());
}

Result<Placement> placementIn(const Level& level, const SuiteScene& scene) {
    const Cell cell{scene.x.value_or(level.start.cell.x), scene.y.value_or(level.start.cell.y)};
    if (!level.tiles.contains(cell)) {
        return failure("<scene> at {},{} is outside the grid, which runs from 0,0 to {},{}", cell.x, cell.y,
                       level.tiles.width() - 1, level.tiles.height() - 1);
    }
    if (!level.tiles[cell].isOpen) return failure("<scene> at {},{} is in rock", cell.x, cell.y);
    return Placement{cell, scene.facing.value_or(level.start.facing)};
}

World stagedWorld(const Content& content, const Level& level, Placement party, Pose pose) {
    World world = startWorld(content, level);
    world.party.at = party;
    if (pose == Pose::Attack) {
        for (Group& group : world.here().groups) {
            for (Monster& member : group.members) member.strike = {world.now, Ticks{1}};
        }
    }
    return world;
}

std::string settingOf(const SuiteScene& scene, Placement party) {
    return fmt::format("{}, at {},{} facing {}, {} lens{}", scene.map, party.cell.x, party.cell.y, nameOf(party.facing),
                       lensNames[static_cast<std::size_t>(scene.lens.kind)],
                       scene.pose == Pose::Attack ? ", attack pose" : "");
}

}  // namespace cresset::regress
