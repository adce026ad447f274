// One block of a bond, as the mason and the years have left it.
#pragma once

#include <optional>

#include "bake/surface/bond.hpp"

namespace cresset::bake::surface {

struct Masonry {
    Bond bond;
    float gap = 0;      ///< The width of a joint.
    float skew = 0;     ///< How far the end of a side may fall short of its joint.
    float corners = 0;  ///< How much of a corner may be knocked off.
    float jut = 0;      ///< How far a block may stand out or in.
    float tilt = 0;     ///< How far its sides may, against its middle.
    float cracked = 0;  ///< The chance that it is split.
};

/// All but `middle` are relative to `middle`, so that the two parts of a block that crosses a seam agree.
struct Block {
    Vec2 middle;
    std::vector<HalfPlane> sides;
    std::optional<HalfPlane> crack;
    float jut = 0;
    Vec2 slope;
};

Block blockIn(const Plot& plot, const Masonry& masonry);

/// How far inside the block a point is; negative outside it. `offset` is from its middle.
float depthIn(const Block& block, Vec2 offset);

}  // namespace cresset::bake::surface
