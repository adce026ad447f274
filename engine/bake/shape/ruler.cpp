#include "bake/shape/ruler.hpp"

#include <numbers>

namespace cresset::bake::shape {

namespace {

constexpr float tiny = 1e-9F;

float hypotenuse(float a, float b) { return std::sqrt(a * a + b * b); }

}  // namespace

Ruler::Ruler(const Primitive& primitive) : shape_(ReadyCapsule{}) {
    std::visit([this](const auto& shape) { this->prepare(shape); }, primitive);
}

float Ruler::distanceTo(Vec3 at) const {
    return std::visit([at](const auto& shape) { return shape.distanceTo(at); }, shape_);
}

void Ruler::prepare(const Ball& ball) {
    shape_ = ReadyBall{{1 / ball.radii.x, 1 / ball.radii.y, 1 / ball.radii.z}, smallestOf(ball.radii)};
    steepness_ = std::sqrt(largestOf(ball.radii) / smallestOf(ball.radii));
}

/// Exact for a sphere, and near the surface of any other ball.
float Ruler::ReadyBall::distanceTo(Vec3 at) const {
    const float level = length(at * inverseRadii);
    const float slope = length(at * inverseRadii * inverseRadii);
    return slope < tiny ? -leastRadius : level * (level - 1) / slope;
}

void Ruler::prepare(const Box& box) { shape_ = ReadyBox{around({}, box.halfSize - evenly(box.round)), box.round}; }

float Ruler::ReadyBox::distanceTo(Vec3 at) const { return shape::distanceTo(core, at) - round; }

void Ruler::prepare(const Capsule& capsule) {
    const auto& [from, to] = capsule;
    const float span = length(to.at - from.at);
    const float swell = to.size - from.size;
    if (span <= std::abs(swell) + tiny) {
        // One sphere swallows the other.
        shape_ = ReadyCapsule{.from = swell > 0 ? to : from};
        return;
    }
    shape_ = ReadyCapsule{from, to.at - from.at, 1 / span, swell,
                          swell / std::sqrt(std::max(span * span - swell * swell, tiny))};
}

/// The nearest of the spheres that slide from one end to the other.
inline float Ruler::ReadyCapsule::distanceTo(Vec3 at) const {
    const Vec3 offset = at - from.at;
    const float along = dot(offset, axis) * inverseSpan;
    const float across = std::sqrt(std::max(dot(offset, offset) - along * along, 0.0F));
    const float share = saturated((along + across * lean) * inverseSpan);
    return length(offset - axis * share) - (from.size + swell * share);
}

void Ruler::prepare(const Ring& ring) { shape_ = ReadyRing{ring}; }

float Ruler::ReadyRing::distanceTo(Vec3 at) const {
    const float fromAxis = hypotenuse(at.x, std::max(std::abs(at.z) - halfStraight, 0.0F));
    return hypotenuse(fromAxis - radius, at.y) - wireRadius;
}

Ruler::ReadyOutline::ReadyOutline(const Outline& outline, bool isSpun)
    : edges((outline.size() + laneCount - 1) / laneCount) {
    Vec3 from = outline.back();
    for (std::size_t index = 0; index < outline.size(); ++index) {
        const Vec3 to = outline[index];
        const Vec3 along = to - from;
        Edges& four = edges[index / laneCount];
        const std::size_t lane = index % laneCount;
        four.fromX[lane] = from.x;
        four.fromY[lane] = from.y;
        four.toY[lane] = to.y;
        four.alongX[lane] = along.x;
        four.alongY[lane] = along.y;
        four.lengthSquared[lane] = along.x * along.x + along.y * along.y + tiny;
        four.penalty[lane] = isSpun && from.x == 0 && to.x == 0 ? faraway : 0;
        from = to;
    }
}

float Ruler::ReadyOutline::distanceTo(float x, float y) const {
    Floats nearestSquared = Floats{} + faraway;
    Ints crossings{};
    for (const Edges& edge : edges) {
        const Floats offsetX = x - edge.fromX;
        const Floats offsetY = y - edge.fromY;
        const Floats reached = greaterOf(offsetX * edge.alongX + offsetY * edge.alongY, Floats{});
        const Floats share = lesserOf(reached, edge.lengthSquared) / edge.lengthSquared;
        const Floats gapX = offsetX - edge.alongX * share;
        const Floats gapY = offsetY - edge.alongY * share;
        nearestSquared = lesserOf(nearestSquared, gapX * gapX + gapY * gapY + edge.penalty);
        crossings ^= ((edge.fromY > y) ^ (edge.toY > y)) & (offsetX < edge.alongX * offsetY / edge.alongY);
    }
    const bool isInside = (crossings[0] ^ crossings[1] ^ crossings[2] ^ crossings[3]) != 0;
    const float nearest = std::sqrt(leastLane(nearestSquared));
    return isInside ? -nearest : nearest;
}

void Ruler::prepare(const Lathe& lathe) {
    shape_ = ReadyLathe{{lathe.outline, true}, lathe.sides, lathe.round};
    effort_ = static_cast<int>(lathe.outline.size());
}

float Ruler::ReadyLathe::distanceTo(Vec3 at) const {
    float fromAxis = hypotenuse(at.x, at.z);
    if (sides > 0) {
        const float faceAngle = 2 * std::numbers::pi_v<float> / static_cast<float>(sides);
        fromAxis *= std::cos(std::remainder(std::atan2(at.x, at.z), faceAngle));
    }
    return outline.distanceTo(fromAxis, at.y) - round;
}

void Ruler::prepare(const Plate& plate) {
    shape_ = ReadyPlate{{plate.outline, false}, plate.halfThickness, plate.round};
    effort_ = static_cast<int>(plate.outline.size());
}

float Ruler::ReadyPlate::distanceTo(Vec3 at) const {
    const float across = outline.distanceTo(at.x, at.y);
    const float through = std::abs(at.z) - halfThickness;
    const float outside = hypotenuse(std::max(across, 0.0F), std::max(through, 0.0F));
    return outside + std::min(std::max(across, through), 0.0F) - round;
}

}  // namespace cresset::bake::shape
