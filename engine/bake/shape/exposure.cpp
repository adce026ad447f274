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

bool isOnAnEdge(const Grid<MiddleRay>& rays, Cell pixel) {
    return std::ranges::any_of(allDirections, [&](Direction direction) {
        const Cell neighbour = pixel + stepTo(direction);
        return differ(rays[pixel].sample, rays[neighbour].sample);
    });
}

/// Rays that are near each other use the same cubes of a field, so a picture is traced in square tiles.
constexpr int tileSide = 64;

struct Tile {
    Cell corner;
    Size size;
};

void finish(const Tile& tile, Tracer& tracer, Exposure& exposure) {
    // With a border, to find the edges that run along the tile's own.
    Grid<MiddleRay> rough(tile.size.width + 2, tile.size.height + 2);
    rough.forEachCell([&](Cell cell) { rough[cell] = traceAt(tracer, tile.corner + cell + Cell{-1, -1}); });
    for (int y = 0; y < tile.size.height; ++y) {
        for (int x = 0; x < tile.size.width; ++x) {
            const Cell pixel = tile.corner + Cell{x, y};
            const Cell cell{x + 1, y + 1};
            exposure[pixel] = isOnAnEdge(rough, cell) ? smoothed(rough[cell], tracer, pixel) : rough[cell].sample;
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

/// A draft: about the same few rays whatever the size, smoothly enlarged.
Exposure sketch(const Tracer& aimed, Crew& crew) {
    const Camera& camera = aimed.camera();
    constexpr double rays = 5000;
    constexpr int raysToATile = 16;
    const int side = 1 + static_cast<int>(std::sqrt(static_cast<double>(camera.size.area()) / rays));
    Exposure few((camera.size.width + side - 1) / side, (camera.size.height + side - 1) / side);
    forEachTile(few, raysToATile, crew, [&](const Tile& tile) {
        Tracer tracer = aimed;
        const auto middleOf = [side](int square) {
            return (static_cast<float>(square) + 0.5F) * static_cast<float>(side);
        };
        for (int y = tile.corner.y; y < tile.corner.y + tile.size.height; ++y) {
            for (int x = tile.corner.x; x < tile.corner.x + tile.size.width; ++x) {
                Shades none;
                few[{x, y}] = tracer.trace(middleOf(x), middleOf(y), none);
            }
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

MiddleRay traceAt(Tracer& tracer, Cell pixel) {
    MiddleRay ray;
    ray.sample = tracer.trace(static_cast<float>(pixel.x) + 0.5F, static_cast<float>(pixel.y) + 0.5F, ray.shades);
    return ray;
}

Sample smoothed(MiddleRay middle, Tracer& tracer, Cell pixel) {
    Sample sum = middle.sample;
    for (const Vec3& offset : extraRays) {
        const float column = static_cast<float>(pixel.x) + 0.5F + offset.x;
        const float row = static_cast<float>(pixel.y) + 0.5F + offset.y;
        sum = sum + tracer.trace(column, row, middle.shades);
    }
    constexpr float count = extraRays.size() + 1;
    return {sum.colour / count, sum.glow / count, sum.cover / count};
}

Exposure expose(const Tracer& aimed, Crew& crew) {
    const Camera& camera = aimed.camera();
    if (crew.quality() == BakeQuality::Draft) return sketch(aimed, crew);
    Exposure exposure(camera.size.width, camera.size.height);
    forEachTile(exposure, tileSide, crew, [&](const Tile& tile) {
        Tracer tracer = aimed;
        finish(tile, tracer, exposure);
    });
    return exposure;
}

bool takesMoreThan(std::int64_t limit, Tracer tracer) {
    constexpr int spacing = 16;
    const Camera& camera = tracer.camera();
    for (int y = spacing / 2; y < camera.size.height; y += spacing) {
        for (int x = spacing / 2; x < camera.size.width; x += spacing) {
            traceAt(tracer, {x, y});
            if (tracer.effort() * spacing * spacing > limit) return true;
        }
    }
    return false;
}

}  // namespace cresset::bake::shape
