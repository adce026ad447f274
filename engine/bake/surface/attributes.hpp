// Range-checked reads of attributes as the baker's types. An absent or bad value gives the fallback.
#pragma once

#include "bake/surface/plane.hpp"
#include "bake/surface/seed.hpp"
#include "image/image.hpp"
#include "xml/element.hpp"

namespace cresset::bake::surface {

struct Range {
    double low = 0;
    double high = 0;
};

inline constexpr Range shares{0, 1};
inline constexpr Range coordinates{-1000, 1000};
inline constexpr Range heights{-100, 100};
inline constexpr Range widths{0, 200};
inline constexpr Range featureSizes{0.05, 1000};
inline constexpr Range angles{-360, 360};

float numberOf(const xml::Value& value, Range range, float fallback = 0);

/// Empty if the value is absent or bad.
std::vector<float> numbersOf(const xml::Value& value, std::size_t fewest, std::size_t most, Range range);

Vec2 pointOf(const xml::Value& value, Range range, Vec2 fallback = {});

/// One number may stand for both.
Vec2 pairOf(const xml::Value& value, Range range, Vec2 fallback = {});

/// In linear light.
Vec3 colourOf(const xml::Value& value, Vec3 fallback = {});

Seed seedOf(const xml::Value& value);
Seed seedOfName(std::string_view name);

/// A width and a height in pixels, each from 8 to its limit.
Size sizeOf(const xml::Value& value, Size limit);

}  // namespace cresset::bake::surface
