// What the camera can see of a scene, found with a ray for each column of pixels, a bundle at a time.
#pragma once

#include "view/lens.hpp"

namespace cresset {

/// Neighbouring columns that show one face.
struct FaceRun {
    Cell cell;
    Direction side = Direction::North;
    int begin = 0;
    int end = 0;
};

/// Where a ray meets the plane of a face.
struct Hit {
    Fixed depth;
    Fixed across;  ///< From 0 at the face's left end to just under 1 at its right.
};
Hit hitOn(Point eye, Ray ray, Cell cell, Direction side);

/// The first opaque thing in a column.
struct Occluder {
    Fixed depth = Fixed::whole(2 * sceneSide);
    Cell cell{-1, -1};  ///< From which its face is seen.
};

enum class Seen : std::uint8_t {
    No,
    OffFrame,  ///< Nothing hides it, so a wide sprite in it may reach into the frame.
    InFrame,
};

struct Sight {
    std::vector<FaceRun> walls;   ///< Opaque, so none overlaps another.
    std::vector<FaceRun> panels;  ///< Whatever can be seen through, and the far sides of pits and stairs.
    std::vector<FaceRun> rims;    ///< The far sides of holes in the roof.
    std::vector<Occluder> occluders;
    Grid<Seen> cells;

    /// Refills itself, keeping its memory.
    void cast(const Scene& scene, const Camera& camera);
};

}  // namespace cresset
