#include "bake/shape/attributes.hpp"

#include "bake/colour.hpp"

namespace cresset::bake::shape {

namespace {

constexpr std::size_t pointLimit = 64;
constexpr double farthestPoint = 1000;

/// The numbers of points that are parted by commas, each written as `form`.
std::vector<float> pointsOf(const xml::Value& value, std::size_t fewest, std::string_view form) {
    if (!value) return {};
    const std::size_t width = split(form).size();
    const auto points = split(value.text(), ",");
    const auto isWhole = [&](std::string_view point) { return split(point).size() == width; };
    if (points.size() > pointLimit) {
        value.error(fmt::format("{} is past the limit of {} points", value.name(), pointLimit));
    } else if (const auto odd = std::ranges::find_if_not(points, isWhole); odd != points.end()) {
        value.error(fmt::format("each point must be \"{}\" with a comma after it, not {}", form, inQuotes(*odd)));
    } else if (points.size() < fewest) {
        value.mustBe(fmt::format("at least {} points", fewest));
    } else {
        return floatsOf(value.numbers(points.size() * width, points.size() * width, -farthestPoint, farthestPoint));
    }
    return {};
}

}  // namespace

Vec3 vectorOf(const xml::Value& value) {
    const auto numbers = floatsOf(value.numbers(3, 3));
    return numbers.empty() ? Vec3{} : Vec3{numbers[0], numbers[1], numbers[2]};
}

Vec3 extentOf(const xml::Value& value, float fallback) {
    if (split(value.text(), ", \t\n").size() <= 1) return evenly(numberOf(value, fallback));
    const auto numbers = floatsOf(value.numbers(3, 3));
    return numbers.empty() ? evenly(fallback) : Vec3{numbers[0], numbers[1], numbers[2]};
}

std::optional<Vec3> colourOf(const xml::Value& value) {
    const auto colour = value.colour();
    return colour ? std::optional(linearOf(*colour)) : std::nullopt;
}

Path pathOf(const xml::Value& value) {
    const auto numbers = pointsOf(value, 2, "x y z size");
    Path path;
    for (std::size_t i = 0; i < numbers.size(); i += 4) {
        path.push_back({{numbers[i], numbers[i + 1], numbers[i + 2]}, numbers[i + 3]});
    }
    if (std::ranges::all_of(path, [](const Knot& knot) { return knot.size >= 0; })) return path;
    value.error("the size of a point, its fourth number, can't be negative");
    return {};
}

Outline outlineOf(const xml::Value& value, std::size_t fewest) {
    const auto numbers = pointsOf(value, fewest, "x y");
    Outline outline;
    for (std::size_t i = 0; i < numbers.size(); i += 2) outline.push_back({numbers[i], numbers[i + 1], 0});
    return outline;
}

Attributes::Attributes(const xml::Element& element, std::span<const xml::Element* const> changes)
    : element_(element), changes_(changes) {
    for (const xml::Element* change : changes_) {
        for (const xml::Value& value : change->attributes()) {
            if (sameWord(value.name(), "part")) continue;
            if (sameWord(value.name(), "name") || element_.form().attribute(value.name()) == nullptr) {
                warnOfUnknownAttribute(element_, value);
            }
        }
    }
}

xml::Value Attributes::operator[](std::string_view name) const {
    const xml::Form* form = element_.form().attribute(name);
    for (auto change = changes_.rbegin(); form != nullptr && change != changes_.rend(); ++change) {
        if (const xml::Value changed = (**change)[name]) return changed.describedBy(*form);
    }
    return element_[name];
}

}  // namespace cresset::bake::shape
