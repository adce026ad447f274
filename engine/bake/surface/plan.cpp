#include "bake/surface/plan.hpp"

#include <array>

namespace cresset::bake::surface {

namespace {

constexpr std::size_t stampLimit = 100'000;

/// A step is about what one octave of noise costs at one pixel.
constexpr double stepLimit = 4e9;
constexpr double lightingSteps = 30;

double stepsPerPixel(const Layer& layer) {
    constexpr double edgeSteps = 8;
    constexpr double detailSteps = 5;
    const std::size_t details = layer.material ? layer.material->details.size() : 0;
    return edgeSteps + detailSteps * static_cast<double>(details) + static_cast<double>(layer.region.points.size()) / 4;
}

double areaOf(PixelBox box) {
    return static_cast<double>(std::max(0, box.right - box.left)) * std::max(0, box.bottom - box.top);
}

/// `box` is in the layer's own coordinates.
PixelBox pixelsOf(Box box, const PlacedLayer& placed, const Sheet& sheet) {
    box = box.grown(placed.layer->edge.wobble.reach);
    std::array corners{box.low, Vec2{box.high.x, box.low.y}, box.high, Vec2{box.low.x, box.high.y}};
    for (Vec2& corner : corners) corner = placed.placement.placed(corner) / sheet.pixel;
    const Box reach = boxAround(corners).grown(2);  // for rounding down, and for the smoothed edge
    const auto within = [](float pixel, int count) {
        return static_cast<int>(std::clamp(pixel, 0.0F, static_cast<float>(count)));
    };
    return {within(reach.low.x, sheet.size.width), within(reach.low.y, sheet.size.height),
            within(reach.high.x, sheet.size.width), within(reach.high.y, sheet.size.height)};
}

/// By place and not by order, so that adding a layer to a model leaves the others as they were.
Seed layerSeedOf(const PlacedLayer& placed, Seed picture) {
    const Vec2 place = placed.placement.placed(placed.layer->region.bounds.middle());
    return picture.branch(placed.layer->seed.bits, std::llround(place.x), std::llround(place.y));
}

class Planner {
public:
    explicit Planner(const Surface& surface) : surface_(surface) {}

    /// Stops short once a limit is passed.
    Plan planOf(std::string suffix, const Variant& variant) {
        Plan plan{std::move(suffix)};
        steps_ += lightingSteps * static_cast<double>(surface_.sheet.size.area());
        for (const PlacedLayer& placed : surface_.layers) addLayer(plan, placed, variant.seed, false);
        for (const PlacedLayer& placed : variant.layers) addLayer(plan, placed, variant.seed, true);
        return plan;
    }

    Result<void> withinLimits() const {
        if (stamps_ > stampLimit) {
            return failure("the pictures together are past the limit of {} layers and blocks", stampLimit);
        }
        if (steps_ > stepLimit) {
            return failure(
                "the pictures together are past the limit of work; use a smaller size, fewer variants or fewer large "
                "layers");
        }
        return {};
    }

private:
    void addLayer(Plan& plan, const PlacedLayer& placed, Seed variantSeed, bool avoidsSeams) {
        if (!withinLimits()) return;
        const Layer& layer = *placed.layer;
        const Seeds seeds{layerSeedOf(placed, surface_.seed),
                          layerSeedOf(placed, surface_.seed.branch(variantSeed.bits))};
        const auto add = [&](Box bounds, Seed seed, std::optional<Block> block) {
            const Vec3 tint = layer.material ? tintOf(*layer.material, seed) : Vec3{};
            const PixelBox pixels = pixelsOf(bounds, placed, surface_.sheet);
            plan.stamps.push_back({&layer, placed.placement, std::move(block), seed, seeds, tint, avoidsSeams, pixels});
            steps_ += areaOf(pixels) * stepsPerPixel(layer);
            ++stamps_;
        };
        if (!layer.masonry) {
            add(layer.region.bounds, seeds.shared, std::nullopt);
            return;
        }
        for (const Plot& plot : plotsOf(layer.masonry->bond, layer.region.bounds, seeds)) {
            add(overlap(boxAround(plot.corners), layer.region.bounds), plot.seed, blockIn(plot, *layer.masonry));
        }
    }

    const Surface& surface_;
    std::size_t stamps_ = 0;
    double steps_ = 0;
};

}  // namespace

Result<std::vector<Plan>> plansOf(const Surface& surface) {
    Planner planner(surface);
    std::vector<Plan> plans;
    plans.push_back(planner.planOf("", Variant{}));
    for (const Variant& variant : surface.variants) plans.push_back(planner.planOf("_" + variant.name, variant));
    return planner.withinLimits().map([&] { return std::move(plans); });
}

}  // namespace cresset::bake::surface
