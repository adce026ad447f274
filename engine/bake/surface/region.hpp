// The part of the picture that a layer covers, as a signed distance.
#pragma once

#include <vector>

#include "bake/surface/plane.hpp"

namespace cresset::bake::surface {

struct Region {
    enum class Kind { Everywhere, Band, Rectangle, Ellipse, Line, Polygon };

    Kind kind = Kind::Everywhere;
    Box bounds;
    std::vector<Vec2> points;  ///< Of a line or a polygon.
    float startRadius = 0;     ///< Of a line.
    float endRadius = 0;
    float cornerRadius = 0;  ///< Of a rectangle.
    float outline = 0;       ///< If above 0, only this much of the rim is kept.
};

/// How far inside the region a point is; negative outside it.
float depthIn(const Region& region, Vec2 at);

/// The corners of a doorway that fills `box`, whose top curves down by `rise` to either side.
std::vector<Vec2> archIn(Box box, float rise);

/// A curve that keeps near to `points`, with four times as many.
std::vector<Vec2> smoothed(const std::vector<Vec2>& points, bool closed);

}  // namespace cresset::bake::surface
