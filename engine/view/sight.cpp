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

void extend(std::vector<FaceRun>& runs, Cell cell, Direction side, int column) {
    const auto run = std::find_if(runs.rbegin(), runs.rend(), [&](const FaceRun& each) {
        return each.end == column && each.cell == cell && each.side == side;
    });
    if (run == runs.rend()) {
        runs.push_back({cell, side, column, column + 1});
    } else {
        ++run->end;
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
    for (int column = 0; column < width; ++column) {
        const Ray ray = camera.rayThrough(column);
        follow(scene, camera, ray, see(Seen::InFrame), [&](Cell cell, Direction side) {
            const Face& face = scene.cells[cell].faces[side];
            if (face.isOpaque) {
                extend(walls, cell, side, column);
                occluders[column] = {hitOn(camera.eye, ray, cell, side).depth, cell};
            }
            if (face.isPanel() || scene.cells[cell].relief) extend(panels, cell, side, column);
            if (hasRims && endsHoleInRoof(scene, cell, side)) extend(rims, cell, side, column);
        });
    }
}

}  // namespace cresset
