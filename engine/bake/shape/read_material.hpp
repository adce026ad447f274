// Reads a <material> and its details.
#pragma once

#include "bake/shape/material.hpp"
#include "xml/element.hpp"

namespace cresset::bake::shape {

Material readMaterial(const xml::Element& element);

}  // namespace cresset::bake::shape
