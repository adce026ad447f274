#include "bake/shape/exposure.hpp"

#include "bake/enlarge.hpp"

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

/// Rays that are near each other use the same cubes of a field, so a picture is traced in square tiles.
constexpr int tileSide = 256;

struct Tile {
    Cell corner;
    Size size;
};

void finish(const Tile& tile, Tracer& tracer, Exposure& exposure) {
    // With a border, to find the edges that run along the tile's own.
    Exposure rough(tile.size.width + 2, tile.size.height + 2);
    rough.forEachCell([&](Cell cell) { rough[cell] = traceAt(tracer, tile.corner + cell + Cell{-1, -1}); });
    for (int y = 0; y < tile.size.height; ++y) {
        for (int x = 0; x < tile.size.width; ++x) {
            const Cell pixel = tile.corner + Cell{x, y};
            const Cell cell{x + 1, y + 1};
            exposure[pixel] = isOnAnEdge(rough, cell) ? smoothed(rough[cell], tracer, pixel) : rough[cell];
        }
    }
}

/// Shares out the tiles of an exposure.
template <class Trace>
void forEachTile(const Exposure& exposure, int side, Crew& crew, const Trace& trace) {
    const int across = (exposure.width() + side - 1) / side;
    const int down = (exposure.height() + side - 1) / side;
    crew.forEach(across * down, [&](int index) {
        const Cell corner{index % across * side, index / across * side};
        trace(
            Tile{corner, {std::min(side, exposure.width() - corner.x), std::min(side, exposure.height() - corner.y)}});
    });
}

/// About as many rays as this, whatever the size, and smoothly enlarged.
Exposure sketch(const Solid& solid, const Camera& camera, Crew& crew) {
    constexpr double rays = 9000;
    constexpr int raysToATile = 48;
    const int side = 1 + static_cast<int>(std::sqrt(static_cast<double>(camera.size.area()) / rays));
    Exposure few((camera.size.width + side - 1) / side, (camera.size.height + side - 1) / side);
    forEachTile(few, raysToATile, crew, [&](const Tile& tile) {
        Tracer tracer = tracerFor(solid, camera, BakeQuality::Draft);
        const auto middleOf = [side](int square) {
            return (static_cast<float>(square) + 0.5F) * static_cast<float>(side);
        };
        for (int y = tile.corner.y; y < tile.corner.y + tile.size.height; ++y) {
            for (int x = tile.corner.x; x < tile.corner.x + tile.size.width; ++x)
                few[{x, y}] = tracer.trace(middleOf(x), middleOf(y));
        }
    });
    Exposure exposure(camera.size.width, camera.size.height);
    exposure.forEachCell([&](Cell pixel) {
        const Sample sample = interpolated(straddleOf(pixel.x, side, few.width()),
                                           straddleOf(pixel.y, side, few.height()), [&](int x, int y) {
                                               return few[{x, y}];
                                           });
        // The outline is made sharp again, or the monster would look like a ghost.
        if (sample.cover > 0) exposure[pixel] = sample * (ramp(0.3F, 0.6F, sample.cover) / sample.cover);
    });
    return exposure;
}

}  // namespace

Tracer tracerFor(const Solid& solid, const Camera& camera, BakeQuality quality) {
    const float pixelsToACube = quality == BakeQuality::Draft ? 16 : 6;
    return {solid, camera, Culling::Full, std::max(finestGrain, pixelsToACube / camera.pixelsPerUnit)};
}

Sample traceAt(Tracer& tracer, Cell pixel, Vec3 offset) {
    return tracer.trace(static_cast<float>(pixel.x) + 0.5F + offset.x, static_cast<float>(pixel.y) + 0.5F + offset.y);
}

Sample smoothed(const Sample& middle, Tracer& tracer, Cell pixel) {
    Sample sum = middle;
    for (const Vec3& offset : extraRays) {
        const float column = static_cast<float>(pixel.x) + 0.5F + offset.x;
        const float row = static_cast<float>(pixel.y) + 0.5F + offset.y;
        const Sample extra = &offset == extraRays.data() ? tracer.trace(column, row) : tracer.traceAgain(column, row);
        sum = sum + extra;
    }
    constexpr float count = extraRays.size() + 1;
    return {sum.colour / count, sum.glow / count, sum.cover / count};
}

Exposure expose(const Solid& solid, const Camera& camera, Crew& crew) {
    if (crew.quality() == BakeQuality::Draft) return sketch(solid, camera, crew);
    Exposure exposure(camera.size.width, camera.size.height);
    forEachTile(exposure, tileSide, crew, [&](const Tile& tile) {
        Tracer tracer = tracerFor(solid, camera);
        finish(tile, tracer, exposure);
    });
    return exposure;
}

bool takesMoreThan(std::int64_t limit, const Solid& solid, const Camera& camera) {
    constexpr int spacing = 16;
    Tracer tracer = tracerFor(solid, camera, BakeQuality::Draft);
    for (int y = spacing / 2; y < camera.size.height; y += spacing) {
        for (int x = spacing / 2; x < camera.size.width; x += spacing) {
            traceAt(tracer, {x, y});
            if (tracer.effort() * spacing * spacing > limit) return true;
        }
    }
    return false;
}

}  // namespace cresset::bake::shape
