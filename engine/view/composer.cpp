#include "view/composer.hpp"

#include <cstdlib>
#include <tuple>

#include "view/faces.hpp"
#include "view/figures.hpp"
#include "view/flats.hpp"
#include "view/ornaments.hpp"
#include "view/picking.hpp"
#include "view/reliefs.hpp"

namespace cresset {
namespace {

/// Each cell that a ray enters is one more step from the eye's, so this orders any two faces that overlap.
auto farToNear(const FaceRun& run, const Camera& camera) {
    const Cell offset = run.cell - cellAt(camera.eye);
    return std::tuple(-std::abs(offset.x) - std::abs(offset.y), run.begin);
}

}  // namespace

const DrawList& Composer::compose(const Scene& scene, const Lens& lens, const Textures& textures) {
    list_.camera = Camera(lens, scene.viewer);
    list_.isDithered = !lens.isClassic();
    list_.greyness = static_cast<std::uint32_t>((scene.eyesight.dusk * fullGreyness).rounded());
    list_.walls.clear();
    list_.inlays.clear();
    list_.spans.clear();
    list_.shadows.clear();
    list_.draws.clear();
    list_.lights.clear();
    list_.columns.clear();
    list_.blits.clear();
    list_.shaftWalls.assign(scene.reliefs.size() > 0 ? lens.size.width : 0, std::nullopt);
    sight_.cast(scene, list_.camera);
    lighting_.prepare(scene, list_.camera);
    const Composition work{scene, list_.camera, sight_, textures, lighting_, list_};

    addFlats(work);
    addSky(work);
    std::ranges::sort(sight_.rims, {}, [&](const FaceRun& run) { return farToNear(run, list_.camera); });
    for (const FaceRun& run : sight_.rims) addRim(work, run);
    std::ranges::sort(sight_.walls, {}, [&](const FaceRun& run) { return farToNear(run, list_.camera); });
    for (const FaceRun& run : sight_.walls) addWall(work, run);
    addInlays(work);

    placeFigures(work, figures_);
    slicePanels(work);
    auto slice = slices_.begin();
    for (std::size_t drawn = 0; drawn <= figures_.size(); ++drawn) {
        for (; slice != slices_.end() && slice->figuresBehind == drawn; ++slice) {
            addPanel(work, slice->run);
            addRelief(work, slice->run);
        }
        if (drawn < figures_.size()) addFigure(work, figures_[drawn]);
    }
    markScreened(list_, textures);
    return list_;
}

void Composer::slicePanels(const Composition& work) {
    slices_.clear();
    for (const FaceRun& run : sight_.panels) {
        for (int x = run.begin; x < run.end; ++x) {
            const Fixed depth = hitOn(work.camera.eye, work.camera.rayThrough(x), run.cell, run.side).depth;
            const auto nearer =
                std::ranges::partition_point(figures_, [&](const FigureDraw& figure) { return figure.depth > depth; });
            const auto behind = static_cast<std::size_t>(nearer - figures_.begin());
            if (x == run.begin || slices_.back().figuresBehind != behind)
                slices_.push_back({{run.cell, run.side, x}, behind});
            slices_.back().run.end = x + 1;
        }
    }
    std::ranges::sort(slices_, {}, [&](const Slice& slice) {
        return std::tuple(slice.figuresBehind, farToNear(slice.run, work.camera));
    });
}

}  // namespace cresset
