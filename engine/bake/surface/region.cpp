#include "bake/surface/region.hpp"

namespace cresset::bake::surface {

namespace {

/// Further than any bevel or fade reaches.
constexpr float farAway = 1e6F;

/// How far along a segment, from 0 to 1, its nearest point to `at` lies.
float nearestShare(Vec2 from, Vec2 to, Vec2 at) {
    return saturated(dot(at - from, to - from) / std::max(dot(to - from, to - from), 1e-12F));
}

float depthInRectangle(Box box, float cornerRadius, Vec2 at) {
    const Vec2 offset = at - box.middle();
    const Vec2 past = Vec2{std::abs(offset.x), std::abs(offset.y)} - box.grown(-cornerRadius).size() / 2;
    const float outside = length(Vec2{std::max(past.x, 0.0F), std::max(past.y, 0.0F)});
    return cornerRadius - outside - std::min(std::max(past.x, past.y), 0.0F);
}

/// Exact only for a circle, but free of creases, so that a wide bevel makes a smooth dome.
float depthInEllipse(Box box, Vec2 at) {
    const Vec2 radii = box.size() / 2;
    return (1 - length((at - box.middle()) / radii)) * std::min(radii.x, radii.y);
}

float depthInLine(const Region& line, Vec2 at) {
    const std::size_t segments = line.points.size() - 1;
    float depth = -farAway;
    for (std::size_t i = 0; i < segments; ++i) {
        const float share = nearestShare(line.points[i], line.points[i + 1], at);
        const float progress = (static_cast<float>(i) + share) / static_cast<float>(segments);
        const float radius = between(line.startRadius, line.endRadius, progress);
        depth = std::max(depth, radius - length(at - between(line.points[i], line.points[i + 1], share)));
    }
    return depth;
}

float depthInPolygon(const std::vector<Vec2>& corners, Vec2 at) {
    float nearestSquared = farAway * farAway;
    bool inside = false;
    Vec2 from = corners.back();
    for (const Vec2 to : corners) {
        const Vec2 offset = at - between(from, to, nearestShare(from, to, at));
        nearestSquared = std::min(nearestSquared, dot(offset, offset));
        const bool spansRow = (from.y > at.y) != (to.y > at.y);
        if (spansRow && at.x < between(from.x, to.x, (at.y - from.y) / (to.y - from.y))) inside = !inside;
        from = to;
    }
    return inside ? std::sqrt(nearestSquared) : -std::sqrt(nearestSquared);
}

float depthInFilled(const Region& region, Vec2 at) {
    switch (region.kind) {
        case Region::Kind::Everywhere: break;
        case Region::Kind::Band: return std::min(at.y - region.bounds.low.y, region.bounds.high.y - at.y);
        case Region::Kind::Rectangle: return depthInRectangle(region.bounds, region.cornerRadius, at);
        case Region::Kind::Ellipse: return depthInEllipse(region.bounds, at);
        case Region::Kind::Line: return depthInLine(region, at);
        case Region::Kind::Polygon: return depthInPolygon(region.points, at);
    }
    return farAway;
}

/// One step of Chaikin's method.
std::vector<Vec2> withCornersCut(const std::vector<Vec2>& points, bool closed) {
    std::vector<Vec2> result;
    if (!closed) result.push_back(points.front());
    for (std::size_t i = 0; i < points.size() - (closed ? 0 : 1); ++i) {
        const Vec2 next = points[(i + 1) % points.size()];
        result.push_back(between(points[i], next, 0.25F));
        result.push_back(between(points[i], next, 0.75F));
    }
    if (!closed) result.push_back(points.back());
    return result;
}

}  // namespace

float depthIn(const Region& region, Vec2 at) {
    const float depth = depthInFilled(region, at);
    return region.outline > 0 ? std::min(depth, region.outline - depth) : depth;
}

std::vector<Vec2> archIn(Box box, float rise) {
    constexpr int segments = 32;
    const Vec2 centre{box.middle().x, box.low.y + rise};
    std::vector<Vec2> corners{box.high, {box.low.x, box.high.y}};
    for (int i = 0; i <= segments; ++i) {
        corners.push_back(centre -
                          heading(fullTurn / 2 * static_cast<float>(i) / segments) * Vec2{box.size().x / 2, rise});
    }
    return corners;
}

std::vector<Vec2> smoothed(const std::vector<Vec2>& points, bool closed) {
    return withCornersCut(withCornersCut(points, closed), closed);
}

}  // namespace cresset::bake::surface
