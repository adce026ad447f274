#include "bake/shape/bake_shape.hpp"

#include <map>
#include <tuple>

#include "bake/shape/icon.hpp"
#include "bake/shape/read_model.hpp"
#include "bake/shape/sprite.hpp"
#include "base/text.hpp"

namespace cresset::bake {

namespace {

using namespace shape;

constexpr int sideLimit = 2048;
/// Measurements of parts for one picture, at one ray to a pixel.
constexpr std::int64_t effortLimit = 4'000'000'000;

Camera cameraFor(const Shot& shot) {
    if (shot.iconSide > 0) return iconCameraOn(*shot.solid, shot.iconSide).value_or(Camera{});
    constexpr Bounds aboveFloor{{-faraway, 0, -faraway}, evenly(faraway)};
    return cameraOn(shared(shot.solid->bounds, aboveFloor), shot.view, shot.lens, bloomReach(shot.lens));
}

/// The views of one solid share a tracer, and with it an octree.
class Tracers {
public:
    const Tracer& aimedAt(const Shot& shot, const Camera& camera, BakeQuality quality) {
        const auto subject = std::tuple(shot.solid.get(), camera.pixelsPerUnit, quality);
        if (!tracers_.contains(subject)) {
            // A fine octree is large, and a solid's views come one after another.
            std::erase_if(tracers_,
                          [](const auto& old) { return std::get<BakeQuality>(old.first) == BakeQuality::Final; });
            tracers_.emplace(subject, Tracer(*shot.solid, camera, quality));
        }
        Tracer& tracer = tracers_.at(subject);
        tracer.aim(camera);
        return tracer;
    }

private:
    std::map<std::tuple<const Solid*, float, BakeQuality>, Tracer> tracers_;
};

Result<void> checkLimits(const Shot& shot, Tracers& tracers) {
    // Finding the outline of an icon is work too, so it is judged by its bounds.
    const Camera camera = shot.iconSide > 0 ? squareOn(shot.solid->bounds, shot.iconSide) : cameraFor(shot);
    if (std::max(camera.size.width, camera.size.height) > sideLimit) {
        return failure("the picture {} would be {}x{}, past the limit of {} pixels a side", inQuotes(shot.name),
                       camera.size.width, camera.size.height, sideLimit);
    }
    if (takesMoreThan(effortLimit, tracers.aimedAt(shot, camera, BakeQuality::Draft))) {
        return failure("the picture {} is past the limit of work; use fewer overlapping parts, or a lower density",
                       inQuotes(shot.name));
    }
    return {};
}

bool isWithinLimits(const Model& model, const xml::Element& root, Tracers& tracers) {
    return std::ranges::all_of(model.shots, [&](const Shot& shot) {
        const auto checked = checkLimits(shot, tracers);
        if (!checked) root.error(checked.error());
        return checked.has_value();
    });
}

std::optional<Sprite> pictureOf(const Shot& shot, Tracers& tracers, Crew& crew) {
    const Camera camera = cameraFor(shot);
    const Exposure exposure = expose(tracers.aimedAt(shot, camera, crew.quality()), crew);
    if (shot.iconSide == 0) return spriteOf(exposure, camera, shot.lens);
    return camera.size.area() > 0 ? std::optional(Sprite{.image = iconOf(exposure)}) : std::nullopt;
}

int feetToShowAll(const Lens& lens, int rowsCutOff) {
    return lens.feet + (rowsCutOff + lens.density - 1) / lens.density;
}

}  // namespace

std::optional<std::vector<BakedImage>> bakeShape(const xml::Element& root, const std::string& stem, Crew& crew,
                                                 Problems& problems) {
    const auto model = readModel(root, problems);
    Tracers tracers;
    if (!model || !isWithinLimits(*model, root, tracers)) return std::nullopt;
    std::vector<BakedImage> images;
    int feetNeeded = model->lens.feet;
    crew.expectPasses(model->shots.size());
    for (const Shot& shot : model->shots) {
        auto sprite = pictureOf(shot, tracers, crew);
        if (!sprite) {
            root.error(fmt::format("the picture {} is empty: no part shows above the floor and the bottom edge",
                                   inQuotes(shot.name)));
            return std::nullopt;
        }
        feetNeeded = std::max(feetNeeded, feetToShowAll(shot.lens, sprite->rowsCutOff));
        images.push_back({fmt::format("{}_{}.png", stem, shot.name), std::move(sprite->image)});
        if (auto& glow = sprite->glow) {
            images.push_back({fmt::format("{}_{}_glow.png", stem, shot.name), std::move(*glow)});
        }
    }
    if (feetNeeded > model->lens.feet) {
        root.warning(fmt::format("the bottom of the model is cut off; feet=\"{}\" would show it all", feetNeeded));
    }
    return images;
}

}  // namespace cresset::bake
