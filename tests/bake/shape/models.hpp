// Reads shape models that are written in place in a test, and measures them.
#pragma once

#include "../recipes.hpp"
#include "bake/shape/field.hpp"
#include "bake/shape/read_model.hpp"

namespace cresset::recipes {

using bake::Vec3;

/// `body` starts on line 2, and may use the materials red, blue, lamp (which glows green) and jelly (which is clear).
std::string modelText(std::string_view body, std::string_view attributes = "");

/// Throws at any problem, even a warning.
bake::shape::Model modelFrom(std::string_view text, const std::filesystem::path& file = "test.xml");

/// The solid that some parts make. It floats, so that the floor cuts nothing off.
class Shape {
public:
    /// `declarations` are materials, definitions and at most one pose, which the shape then takes.
    explicit Shape(std::string_view parts, std::string_view declarations = "");

    /// Negative inside.
    float distance(Vec3 at) const;
    bool holds(Vec3 at) const { return distance(at) < 0; }
    /// At a point on the surface.
    bake::shape::Coat coat(Vec3 at, Vec3 normal = {0, 0, 1}) const;

private:
    std::shared_ptr<const bake::shape::Solid> solid_;
};

}  // namespace cresset::recipes
