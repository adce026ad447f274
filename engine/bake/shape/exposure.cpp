#include "bake/shape/exposure.hpp"

namespace cresset::bake::shape {

namespace {

/// In pixels from a pixel's middle. With the middle, no two share a row or a column.
constexpr std::array<Vec3, 4> extraRays{{{-0.4F, -0.2F}, {0.2F, -0.4F}, {0.4F, 0.2F}, {-0.2F, 0.4F}}};

bool differ(const Sample& a, const Sample& b) {
    constexpr float visibleStep = 0.1F;
    const auto brightness = [](const Sample& sample) { return std::sqrt(largestOf(sample.colour)); };
    return a.cover != b.cover || std::abs(brightness(a) - brightness(b)) > visibleStep;
}

bool isOnAnEdge(const Exposure& exposure, Cell pixel) {
    return std::ranges::any_of(allDirections, [&](Direction direction) {
        const Cell neighbour = pixel + stepTo(direction);
        return exposure.contains(neighbour) && differ(exposure[pixel], exposure[neighbour]);
    });
}

}  // namespace

Sample traceAt(Tracer& tracer, Cell pixel, Vec3 offset) {
    return tracer.trace(static_cast<float>(pixel.x) + 0.5F + offset.x, static_cast<float>(pixel.y) + 0.5F + offset.y);
}

Sample smoothed(const Sample& middle, Tracer& tracer, Cell pixel) {
    Sample sum = middle;
    for (const Vec3 offset : extraRays) {
        const Sample extra = traceAt(tracer, pixel, offset);
        sum = {sum.colour + extra.colour, sum.glow + extra.glow, sum.cover + extra.cover};
    }
    constexpr float count = extraRays.size() + 1;
    return {sum.colour / count, sum.glow / count, sum.cover / count};
}

Exposure expose(const Solid& solid, const Camera& camera, Workers& workers) {
    const auto everyPixel = [&](const auto& sampleOf) {
        Exposure exposure(camera.size.width, camera.size.height);
        workers.forEach(exposure.height(), [&](int y) {
            Tracer tracer(solid, camera, Culling::ByBounds);
            for (int x = 0; x < exposure.width(); ++x) exposure[{x, y}] = sampleOf(tracer, Cell{x, y});
        });
        return exposure;
    };
    const Exposure rough = everyPixel([](Tracer& tracer, Cell pixel) { return traceAt(tracer, pixel); });
    return everyPixel([&](Tracer& tracer, Cell pixel) {
        return isOnAnEdge(rough, pixel) ? smoothed(rough[pixel], tracer, pixel) : rough[pixel];
    });
}

bool takesMoreThan(std::int64_t limit, const Solid& solid, const Camera& camera) {
    constexpr int spacing = 16;
    Tracer tracer(solid, camera, Culling::ByBounds);
    for (int y = spacing / 2; y < camera.size.height; y += spacing) {
        for (int x = spacing / 2; x < camera.size.width; x += spacing) {
            traceAt(tracer, {x, y});
            if (tracer.effort() * spacing * spacing > limit) return true;
        }
    }
    return false;
}

}  // namespace cresset::bake::shape
