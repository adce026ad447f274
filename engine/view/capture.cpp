#include "view/capture.hpp"

#include "base/random.hpp"
#include "view/capture/capturing.hpp"

namespace cresset {
namespace {

void captureLights(const Capturing& work, Cell cell, Cell onMap) {
    for (const Light& light : thingsAt(work.level.lights, onMap)) {
        const std::uint64_t key = hashOf(Salt::Light, &light - work.level.lights.data());
        work.scene.lights.push_back({middleOf(cell) + light.offset, flickered(light.lamp, work.now, key)});
    }
}

}  // namespace

void captureScene(const World& world, LensKind lens, Fixed intoTick, Scene& scene, const ViewOptions& options) {
    const Level& level = *world.level;
    const Instant now{world.now, intoTick, lens != LensKind::Classic, options};
    const Capturing work{world, *world.content, level, world.here(), lens, now, scene};
    scene.viewer = viewerAt(world.party, now);
    scene.cells.reset(sceneSide, sceneSide);
    scene.ornaments.clear();
    scene.reliefs.clear();
    scene.inlays.clear();
    scene.figures.clear();
    scene.lights.clear();
    scene.ambient = level.ambient;
    scene.isUnderSky = level.isUnderSky;
    scene.sky = level.isUnderSky ? work.content.themes[level.theme].sky : Id<Picture>{};
    scene.cells.forEachCell([&](Cell cell) {
        const auto onMap = level.wrapped(world.party.at.cell + cell - sceneMiddle);
        if (!onMap || !level.tiles[*onMap].isOpen) return;
        captureMasonry(work, cell, *onMap);
        captureLights(work, cell, *onMap);
        captureFixtures(work, cell, *onMap);
        captureFigures(work, cell, *onMap);
    });
    capturePassingFigures(work);
    captureEyesight(work);
    // By half, as there is no headroom for the whole.
    if (now.showsMotion) scene.viewer.bob = scene.viewer.bob + scene.groundAt(scene.viewer.at) / 2;
}

}  // namespace cresset
