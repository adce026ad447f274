#include "bake/shape/read_primitive.hpp"

namespace cresset::bake::shape {

namespace {

using Primitives = std::vector<Primitive>;

constexpr int piecesOfCurve = 6;

bool isCurved(const Attributes& shape) { return shape["curved"].flag().value_or(false); }

int sidesOf(const Attributes& shape) { return shape["sides"].integer().value_or(0); }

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

Primitives readBall(const Attributes& shape) { return {Ball{extentOf(shape["radius"])}}; }

Primitives readBox(const Attributes& shape) {
    const Vec3 halfSize = extentOf(shape["size"]) / 2;
    return {Box{halfSize, std::min(numberOf(shape["round"]), smallestOf(halfSize))}};
}

Primitives readCylinder(const Attributes& shape) {
    const float radius = numberOf(shape["radius"], 1);
    const float top = numberOf(shape["top"], radius);
    const float height = numberOf(shape["height"], 1);
    const float round = std::min({numberOf(shape["round"]), radius / 2, height / 2});
    const Outline inset{
        {0, round}, {radius - round, round}, {std::max(top - round, 0.0F), height - round}, {0, height - round}};
    return {Lathe{inset, sidesOf(shape), round}};
}

Primitives readRing(const Attributes& shape) {
    return {Ring{numberOf(shape["radius"], 1), numberOf(shape["thickness"], 1) / 2, numberOf(shape["straight"]) / 2}};
}

Primitives readLimb(const Attributes& shape) {
    Path path = pathOf(shape["points"]);
    if (isCurved(shape) && !path.empty()) path = shape::curved(path, piecesOfCurve);
    Primitives capsules;
    for (std::size_t i = 1; i < path.size(); ++i) capsules.emplace_back(Capsule{path[i - 1], path[i]});
    return capsules;
}

Primitives readLathe(const Attributes& shape) {
    const Outline given = outlineOf(shape["points"], 2);
    if (std::ranges::any_of(given, [](Vec3 corner) { return corner.x < 0; })) {
        shape["points"].error("the radius of a point, its first number, can't be negative");
    }
    Lathe lathe{curvedIfAsked(shape, given), sidesOf(shape), numberOf(shape["round"])};
    Outline& outline = lathe.outline;
    if (outline.empty()) return {};
    for (Vec3& corner : outline) corner.x = std::abs(corner.x);  // A curve can overshoot the axis.
    outline.insert(outline.end(), {{0, outline.back().y}, {0, outline.front().y}});
    return {std::move(lathe)};
}

Primitives readPlate(const Attributes& shape) {
    const float halfThickness = numberOf(shape["thickness"], 1) / 2;
    const float round = std::min(numberOf(shape["round"]), halfThickness);
    Plate plate{curvedIfAsked(shape, outlineOf(shape["points"], 3)), halfThickness - round, round};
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
