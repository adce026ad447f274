#include "bake/shape/read_primitive.hpp"

namespace cresset::bake::shape {

namespace {

using Primitives = std::vector<Primitive>;

constexpr int piecesOfCurve = 6;

bool isCurved(const Attributes& shape) { return shape["curved"].flag().value_or(false); }

int sidesOf(const Attributes& shape) { return shape["sides"].integer(3, 64).value_or(0); }

Outline curved(const Outline& outline) {
    Path path;
    for (const Vec3& corner : outline) path.push_back({corner});
    Outline curve;
    for (const Knot& knot : shape::curved(path, piecesOfCurve)) curve.push_back(knot.at);
    return curve;
}

Outline curvedIfAsked(const Attributes& shape, const Outline& outline) {
    return isCurved(shape) && !outline.empty() ? curved(outline) : outline;
}

Primitives readBall(const Attributes& shape) {
    shape.allow({"radius"});
    return {Ball{extentOf(shape.required("radius"), sizes)}};
}

Primitives readBox(const Attributes& shape) {
    shape.allow({"size", "round"});
    const Vec3 halfSize = extentOf(shape.required("size"), sizes) / 2;
    return {Box{halfSize, std::min(numberOf(shape["round"], margins), smallestOf(halfSize))}};
}

Primitives readCylinder(const Attributes& shape) {
    shape.allow({"radius", "top", "height", "sides", "round"});
    const float radius = numberOf(shape.required("radius"), sizes, 1);
    const float top = numberOf(shape["top"], {0, sizes.high}, radius);
    const float height = numberOf(shape.required("height"), sizes, 1);
    const float round = std::min({numberOf(shape["round"], margins), radius / 2, height / 2});
    const Outline inset{
        {0, round}, {radius - round, round}, {std::max(top - round, 0.0F), height - round}, {0, height - round}};
    return {Lathe{inset, sidesOf(shape), round}};
}

Primitives readRing(const Attributes& shape) {
    shape.allow({"radius", "thickness", "straight"});
    return {Ring{numberOf(shape.required("radius"), sizes, 1), numberOf(shape.required("thickness"), sizes, 1) / 2,
                 numberOf(shape["straight"], margins) / 2}};
}

Primitives readLimb(const Attributes& shape) {
    shape.allow({"points", "curved"});
    Path path = pathOf(shape.required("points"));
    if (isCurved(shape) && !path.empty()) path = shape::curved(path, piecesOfCurve);
    Primitives capsules;
    for (std::size_t i = 1; i < path.size(); ++i) capsules.emplace_back(Capsule{path[i - 1], path[i]});
    return capsules;
}

Primitives readLathe(const Attributes& shape) {
    shape.allow({"points", "curved", "sides", "round"});
    const Outline given = outlineOf(shape.required("points"), 2);
    if (std::ranges::any_of(given, [](Vec3 corner) { return corner.x < 0; })) {
        shape["points"].error("the radius of a point, its first number, can't be negative");
    }
    Lathe lathe{curvedIfAsked(shape, given), sidesOf(shape), numberOf(shape["round"], margins)};
    Outline& outline = lathe.outline;
    if (outline.empty()) return {};
    for (Vec3& corner : outline) corner.x = std::abs(corner.x);  // A curve can overshoot the axis.
    outline.insert(outline.end(), {{0, outline.back().y}, {0, outline.front().y}});
    return {std::move(lathe)};
}

Primitives readPlate(const Attributes& shape) {
    shape.allow({"points", "curved", "thickness", "round"});
    const float halfThickness = numberOf(shape.required("thickness"), sizes, 1) / 2;
    const float round = std::min(numberOf(shape["round"], margins), halfThickness);
    Plate plate{curvedIfAsked(shape, outlineOf(shape.required("points"), 3)), halfThickness - round, round};
    if (plate.outline.empty()) return {};
    return {std::move(plate)};
}

}  // namespace

std::vector<Primitive> readPrimitives(const Attributes& shape) {
    if (shape.is("ball")) return readBall(shape);
    if (shape.is("box")) return readBox(shape);
    if (shape.is("cylinder")) return readCylinder(shape);
    if (shape.is("ring")) return readRing(shape);
    if (shape.is("limb")) return readLimb(shape);
    if (shape.is("lathe")) return readLathe(shape);
    return readPlate(shape);
}

}  // namespace cresset::bake::shape
