#include <nlohmann/json.hpp>

#include "bake/picture_files.hpp"
#include "cli/model_files.hpp"
#include "cli/monster_commands.hpp"
#include "cli/monster_sheet.hpp"
#include "cli/names.hpp"
#include "regress/staging.hpp"
#include "view/renderer.hpp"

namespace cresset::cli {
namespace {

constexpr int fightsOnTheSheet = 50;
constexpr Placement easelPlace{{1, 3}, Direction::North};

/// A hall with the monster before the party.
Level studioFor(const Content& content, Id<MonsterKind> monster, Id<Theme> theme, const Sitting& sitting) {
    // Enough to judge its colours by at three cells, where the torch is weak.
    constexpr Rgba fillLight{118, 114, 120};
    constexpr std::array facings{Direction::South, Direction::East, Direction::North, Direction::South};
    Level level{.start = easelPlace, .pictures = content.pictures, .theme = theme};
    level.ambient = sitting.manner == Sitting::Manner::Dark ? content.themes[theme].ambient : fillLight;
    level.tiles.reset(2 * easelPlace.cell.x + 1, easelPlace.cell.y + 2);
    level.tiles.forEachCell([&](Cell cell) { level.tiles[cell].isOpen = true; });
    const Placement at{easelPlace.cell - Cell{0, sitting.distance}, facings[static_cast<std::size_t>(sitting.view)]};
    level.groups.push_back({at, monster, sitting.count, content.monsters[monster].stats});
    return level;
}

/// In cells: the width of its widest image, and the height from the floor to the top of any.
Point extentOf(const MonsterKind& kind) {
    constexpr Fixed least = 0.5_fx;
    Point extent{least, kind.stats.flies ? wallHeight : least};
    for (const Sprite& sprite : kind.art.sprites) {
        extent.x = std::max(extent.x, fromClassicPixels(sprite.size.width, kind.art.density) * kind.size);
        extent.y =
            std::max(extent.y, (fromClassicPixels(sprite.size.height, kind.art.density) - kind.art.feet) * kind.size);
    }
    return extent;
}

/// The default lens, zoomed so that a monster in the next cell fills the frame, and shifted to keep its feet near the
/// bottom.
Lens portraitLens(const MonsterKind& kind, const Sitting& sitting, Size size) {
    const bool isOfGroups = sitting.manner == Sitting::Manner::InGroup;
    Lens lens = defaultLens(size);
    const Fixed nearRow = isOfGroups ? 0.25_fx : 0_fx;
    const Point extent = extentOf(kind);
    // The frames for each distance differ in height, but get one zoom, so that they compare truly.
    const int height = sitting.manner == Sitting::Manner::Alone ? size.width : size.height;
    const Fixed pixelsPerCell = std::min(Fixed::whole(size.width) / (extent.x + (isOfGroups ? 0.55_fx : 0.2_fx)),
                                         Fixed::whole(height) * 0.72_fx / extent.y);
    lens.focalLength = std::max((pixelsPerCell * (1_fx + lens.eyeBack - nearRow)).rounded(), 1);
    // From higher up, the far row shows over the near one.
    if (isOfGroups) lens.eyeHeight = 0.62_fx;
    const Fixed depth = Fixed::whole(sitting.distance) + lens.eyeBack - nearRow;
    const int feet = size.height * 82 / 100;
    lens.eyeHeight = std::min(lens.eyeHeight, depth * (feet - 1) / lens.focalLength);
    lens.horizon = feet - (lens.eyeHeight * lens.focalLength / depth).rounded();
    return lens;
}

}  // namespace

void previewMonster(const PreviewOptions& options, Invocation& invocation) {
    Problems& problems = invocation.problems;
    const Content content = loadContent(invocation.folders, problems);
    if (problems.hasErrors()) return;
    const Id<MonsterKind> monster = findNamed(content.monsters, options.monster, "monster", problems);
    const Id<Theme> theme =
        options.theme.empty() ? content.rules.theme : findNamed(content.themes, options.theme, "theme", problems);
    std::optional<ui::Font> font = ui::Font::load(problems);
    if (problems.hasErrors()) return;
    for (Layer layer = 1; layer < content.mods.count(); ++layer) {
        for (const auto& model : modelsIn(content.mods, layer)) checkModel(model, invocation.workers, problems);
    }
    const auto textures = loadTextures(content, studioFor(content, monster, theme, {}), invocation.workers, problems);
    if (!textures) return;

    Renderer renderer(*textures, invocation.workers);
    const auto photograph = [&](const Sitting& sitting, Size size) {
        const Level studio = studioFor(content, monster, theme, sitting);
        World world = regress::stagedWorld(content, studio, easelPlace,
                                           sitting.view == View::Attack ? regress::Pose::Attack : regress::Pose::Idle);
        world.party.torch.isHooded = sitting.manner == Sitting::Manner::Dark;
        const bool isClassic = sitting.manner == Sitting::Manner::Classic;
        Image frame;
        renderer.render(world, isClassic ? classicLens() : portraitLens(content.monsters[monster], sitting, size),
                        frame);
        return frame;
    };
    SheetSubject subject{content, monster, photograph, fightsOnTheSheet};
    for (int count = 1; count <= groupSizeLimit; ++count) {
        subject.duels.push_back(
            runDuel(content, {.monster = {monster, count}, .fights = subject.fights}, invocation.workers));
    }
    ui::Easel easel{std::move(*font)};
    const Image sheet = paintMonsterSheet(subject, easel);
    if (!invocation.save(options.output, sheet)) return;
    invocation.answer({{"file", options.output.string()}, {"width", sheet.width()}, {"height", sheet.height()}});
}

}  // namespace cresset::cli
