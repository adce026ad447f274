#include "bake/surface/attributes.hpp"

#include "bake/colour.hpp"

namespace cresset::bake::surface {

Vec2 pointOf(const xml::Value& value, Vec2 fallback) {
    const auto numbers = floatsOf(value.numbers());
    return numbers.empty() ? fallback : Vec2{numbers[0], numbers[1]};
}

Vec2 pairOf(const xml::Value& value, Vec2 fallback) {
    const auto numbers = floatsOf(value.numbers());
    return numbers.empty() ? fallback : Vec2{numbers.front(), numbers.back()};
}

Vec3 colourOf(const xml::Value& value, Vec3 fallback) {
    const auto colour = value.colour();
    return colour ? linearOf(*colour) : fallback;
}

Seed seedOf(const xml::Value& value) { return {static_cast<std::uint32_t>(value.integer().value_or(0))}; }

Seed seedOfName(std::string_view name) {
    Seed seed;
    for (const char letter : name) seed = seed.branch(static_cast<unsigned char>(letter));
    return seed;
}

Size sizeOf(const xml::Value& value, Size limit) {
    constexpr int smallest = 8;
    constexpr Size fallback{smallest, smallest};
    const auto sides = value.numbers();
    if (!sides) return fallback;
    const double width = sides->front();
    const double height = sides->back();
    if (width > limit.width || height > limit.height) {
        value.error(fmt::format("{} is past the limit of {} by {} pixels", value.name(), limit.width, limit.height));
        return fallback;
    }
    if (width != std::trunc(width) || height != std::trunc(height)) value.mustBe("two whole numbers");
    return {static_cast<int>(width), static_cast<int>(height)};
}

}  // namespace cresset::bake::surface
