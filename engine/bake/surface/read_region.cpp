#include "bake/surface/read_region.hpp"

#include <array>

#include <fmt/format.h>

#include "bake/surface/attributes.hpp"

namespace cresset::bake::surface {

namespace {

/// Anything thinner is taken to be a mistake, which also keeps sizes safe to divide by.
constexpr float thinnest = 0.01F;

constexpr Box fallbackBox{{0, 0}, {1, 1}};

Box checkedBox(Box box, const xml::Value& value, std::string_view expected) {
    if (box.size().x >= thinnest && box.size().y >= thinnest) return box;
    value.mustBe(expected);
    return fallbackBox;
}

Box readBox(const xml::Value& value) {
    const auto sides = floatsOf(value.numbers());
    if (sides.empty()) return fallbackBox;
    return checkedBox({{sides[0], sides[1]}, {sides[2], sides[3]}}, value,
                      "left, top, right and bottom, in that order");
}

std::vector<Vec2> readPoints(const xml::Element& layer, const xml::Value& value, bool closed) {
    const auto numbers = floatsOf(value.numbers());
    if (numbers.size() % 2 != 0) value.mustBe("pairs of x and y");
    std::vector<Vec2> points;
    for (std::size_t i = 0; i + 1 < numbers.size(); i += 2) points.push_back({numbers[i], numbers[i + 1]});
    if (points.empty()) points = {fallbackBox.low, fallbackBox.high};
    return layer["smooth"].flag().value_or(false) ? smoothed(points, closed) : points;
}

Region readBand(const xml::Element& /*layer*/, const xml::Value& value, Vec2 extent) {
    const Vec2 rows = pointOf(value, {0, 1});
    return {Region::Kind::Band, checkedBox({{0, rows.x}, {extent.x, rows.y}}, value, "top and bottom, in that order")};
}

Region readRectangle(const xml::Element& layer, const xml::Value& value, Vec2 /*extent*/) {
    const Box box = readBox(value);
    const float radius = std::min({numberOf(layer["round"]), box.size().x / 2, box.size().y / 2});
    return {.kind = Region::Kind::Rectangle, .bounds = box, .cornerRadius = radius};
}

Region readDisc(const xml::Element& /*layer*/, const xml::Value& value, Vec2 /*extent*/) {
    const auto numbers = floatsOf(value.numbers());
    if (numbers.empty()) return {Region::Kind::Ellipse, fallbackBox};
    const Vec2 centre{numbers[0], numbers[1]};
    const Vec2 radii{numbers[2], numbers.back()};
    return {Region::Kind::Ellipse, checkedBox({centre - radii, centre + radii}, value, "x, y and a radius above 0")};
}

Region readArch(const xml::Element& layer, const xml::Value& value, Vec2 /*extent*/) {
    const Box box = readBox(value);
    const float rise = std::min(numberOf(layer["rise"], box.size().x / 2), box.size().y);
    return {Region::Kind::Polygon, box, archIn(box, rise)};
}

Region readLine(const xml::Element& layer, const xml::Value& value, Vec2 /*extent*/) {
    const auto points = readPoints(layer, value, false);
    const Vec2 radii = pairOf(layer["width"], {1, 1}) / 2;
    return {Region::Kind::Line, boxAround(points).grown(std::max(radii.x, radii.y)), points, radii.x, radii.y};
}

Region readPolygon(const xml::Element& layer, const xml::Value& value, Vec2 /*extent*/) {
    const auto points = readPoints(layer, value, true);
    return {Region::Kind::Polygon, boxAround(points), points};
}

struct ShapeReader {
    std::string_view attribute;
    Region (*read)(const xml::Element& layer, const xml::Value& value, Vec2 extent);
};

constexpr std::array<ShapeReader, 6> shapeReaders{{{"band", readBand},
                                                   {"rect", readRectangle},
                                                   {"disc", readDisc},
                                                   {"arch", readArch},
                                                   {"line", readLine},
                                                   {"polygon", readPolygon}}};

void warnOfIdleOptions(const xml::Element& layer, std::string_view shape) {
    const auto needs = [&](std::string_view option, xml::Names shapes) {
        const xml::Value value = layer[option];
        if (!value || std::ranges::find(shapes, shape) != shapes.end()) return;
        value.warning(fmt::format("{} does nothing without {}", option, fmt::join(shapes, " or ")));
    };
    needs("round", {"rect"});
    needs("rise", {"arch"});
    needs("width", {"line"});
    needs("smooth", {"line", "polygon"});
}

}  // namespace

Region readRegion(const xml::Element& layer, Vec2 extent) {
    Region region{.bounds = {{0, 0}, extent}};
    std::string_view found;
    for (const auto& [attribute, read] : shapeReaders) {
        const xml::Value value = layer[attribute];
        if (!value) continue;
        if (!found.empty()) value.error(fmt::format("a layer has one shape, not both {} and {}", found, attribute));
        found = attribute;
        region = read(layer, value, extent);
    }
    warnOfIdleOptions(layer, found);
    region.outline = numberOf(layer["outline"]);
    return region;
}

}  // namespace cresset::bake::surface
