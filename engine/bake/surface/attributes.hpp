// Reads of attributes as the surface baker's types. An absent or bad value gives the fallback.
#pragma once

#include "bake/floats.hpp"
#include "bake/surface/plane.hpp"
#include "bake/surface/seed.hpp"
#include "image/image.hpp"
#include "xml/element.hpp"

namespace cresset::bake::surface {

Vec2 pointOf(const xml::Value& value, Vec2 fallback = {});

/// One number may stand for both.
Vec2 pairOf(const xml::Value& value, Vec2 fallback = {});

/// In linear light.
Vec3 colourOf(const xml::Value& value, Vec3 fallback = {});

Seed seedOf(const xml::Value& value);
Seed seedOfName(std::string_view name);

/// A width and a height in pixels, each from 8 to its limit.
Size sizeOf(const xml::Value& value, Size limit);

}  // namespace cresset::bake::surface
