#include "view/sight.hpp"

#include <algorithm>
#include <cstdlib>

namespace cresset {
namespace {

/// Rays beyond each edge of the frame, out to `marginReach` times its half width.
constexpr int marginRays = 32;
constexpr Fixed marginReach = 2.2_fx;
/// Keeps the size of a wall that the eye touches within bounds.
constexpr Fixed leastDepth = Fixed::ratio(1, 64);

Fixed distanceToFace(Point eye, Cell cell, Direction side) { return dot(middleOf(cell) - eye, unitTo(side)) + 0.5_fx; }

bool isTooFar(Cell cell) {
    const Cell offset = cell - sceneMiddle;
    return offset.x * offset.x + offset.y * offset.y > (sightRadius + 1) * (sightRadius + 1);
}

/// Calls `enter(cell)` for each cell on the ray and `meet(cell, side)` for each face, up to the first opaque one.
template <class Enter, class Meet>
void follow(const Scene& scene, const Camera& camera, Ray ray, const Enter& enter, const Meet& meet) {
    // The axes are named from the viewer, so that a ray through a corner takes the same way in a turned scene.
    const auto awayAlong = [&](Direction axis) { return ray.along(axis) < 0 ? opposite(axis) : axis; };
    const Direction ahead = awayAlong(camera.facing);
    const Direction aside = awayAlong(turned(camera.facing, Side::Right));
    const std::int64_t speedAhead = ray.along(ahead);
    const std::int64_t speedAside = ray.along(aside);

    Cell cell = cellAt(camera.eye + camera.forward * (camera.lens.nearest + leastDepth));
    std::int64_t untilAhead = distanceToFace(camera.eye, cell, ahead).raw;
    std::int64_t untilAside = distanceToFace(camera.eye, cell, aside).raw;
    while (true) {
        enter(cell);
        const bool goesAhead = untilAhead * speedAside <= untilAside * speedAhead;
        const Direction side = goesAhead ? ahead : aside;
        std::int64_t& until = goesAhead ? untilAhead : untilAside;
        const std::int64_t reach = camera.lens.farthest.raw * (goesAhead ? speedAhead : speedAside);
        if (until << Ray::fractionBits > reach) return;
        meet(cell, side);
        if (!scene.isClear(cell, side) || until << Ray::fractionBits == reach) return;
        cell = cell + stepTo(side);
        until += Fixed::one;
        if (isTooFar(cell)) return;
    }
}

bool endsHoleInRoof(const Scene& scene, Cell cell, Direction side) {
    const Cell next = cell + stepTo(side);
    if (scene.cells[cell].ceiling.picture || !scene.cells.contains(next)) return false;
    return !scene.cells[next].isOpen || scene.cells[next].ceiling.picture;
}

/// Equal for two rays that enter the same cells and meet the same faces.
std::uint64_t wayOf(const Scene& scene, const Camera& camera, int column) {
    static_assert(2 * (2 * sightRadius + 4) + 2 <= 64, "a ray's sides must fit");
    std::uint64_t sides = 1;
    bool endsAtFace = false;
    follow(
        scene, camera, camera.rayThrough(column), [&](Cell) { endsAtFace = false; },
        [&](Cell, Direction side) {
            sides = sides << 2U | static_cast<unsigned>(side);
            endsAtFace = true;
        });
    return sides << 1U | (endsAtFace ? 1U : 0U);
}

/// The first column after `first` whose ray goes another way. Between two rays that go one way, all do.
int endOfBundle(const Scene& scene, const Camera& camera, int first) {
    const std::uint64_t way = wayOf(scene, camera, first);
    const auto isInBundle = [&](int column) {
        return column < camera.lens.size.width && wayOf(scene, camera, column) == way;
    };
    int last = first;
    int stride = 1;
    for (; isInBundle(last + stride); stride *= 2) last += stride;
    while ((stride /= 2) > 0) {
        if (isInBundle(last + stride)) last += stride;
    }
    return last + 1;
}

void extend(std::vector<FaceRun>& runs, const FaceRun& next) {
    const auto run = std::find_if(runs.rbegin(), runs.rend(), [&](const FaceRun& each) {
        return each.end == next.begin && each.cell == next.cell && each.side == next.side;
    });
    if (run == runs.rend()) {
        runs.push_back(next);
    } else {
        run->end = next.end;
    }
}

}  // namespace

Hit hitOn(Point eye, Ray ray, Cell cell, Direction side) {
    const Direction rightwards = turned(side, Side::Right);
    const std::int64_t distance = distanceToFace(eye, cell, side).raw;
    const std::int64_t speed = std::max<std::int64_t>(ray.along(side), 1);
    const std::int64_t across =
        distanceToFace(eye, cell, opposite(rightwards)).raw + distance * ray.along(rightwards) / speed;
    return {std::max(Fixed::fromRaw((distance << Ray::fractionBits) / speed), leastDepth),
            Fixed::fromRaw(std::clamp<std::int64_t>(across, 0, Fixed::one - 1))};
}

void Sight::cast(const Scene& scene, const Camera& camera) {
    const int width = camera.lens.size.width;
    walls.clear();
    panels.clear();
    rims.clear();
    occluders.assign(width, {});
    cells.reset(sceneSide, sceneSide, Seen::No);

    const bool hasRims = scene.sky && !scene.isUnderSky && !camera.lens.isClassic();
    const auto see = [&](Seen how) {
        return [&, how](Cell cell) {
            const int aside = along(cell - sceneMiddle, turned(camera.facing, Side::Right));
            if (std::abs(aside) <= camera.lens.cellsAside) cells[cell] = how;
        };
    };
    for (int i = 1; i <= marginRays; ++i) {
        const Subpixels aside = std::int64_t{width} * (1_fx + (marginReach - 1_fx) * i / marginRays).raw / 2;
        for (const int sign : {-1, 1}) {
            follow(scene, camera, camera.rayAside(sign * aside), see(Seen::OffFrame), [](Cell, Direction) {});
        }
    }
    for (int begin = 0, end = 0; begin < width; begin = end) {
        end = endOfBundle(scene, camera, begin);
        follow(scene, camera, camera.rayThrough(begin), see(Seen::InFrame), [&](Cell cell, Direction side) {
            const Face& face = scene.cells[cell].faces[side];
            const FaceRun run{cell, side, begin, end};
            if (face.isOpaque) extend(walls, run);
            if (face.isPanel() || scene.cells[cell].relief) extend(panels, run);
            if (hasRims && endsHoleInRoof(scene, cell, side)) extend(rims, run);
        });
    }
    for (const FaceRun& wall : walls) {
        for (int x = wall.begin; x < wall.end; ++x) {
            occluders[x] = {hitOn(camera.eye, camera.rayThrough(x), wall.cell, wall.side).depth, wall.cell};
        }
    }
}

}  // namespace cresset
