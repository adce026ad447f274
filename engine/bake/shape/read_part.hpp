// Reads the tree of a model's parts, at rest or in a pose.
#pragma once

#include "bake/shape/attributes.hpp"
#include "bake/shape/part.hpp"

namespace cresset::bake::shape {

using Materials = Named<std::shared_ptr<const Material>>;

/// Every part of `root` as one group. `pose` is a <pose>, or null for the model at rest.
Part readParts(const xml::Element& root, const Materials& materials, const xml::Element* pose);

}  // namespace cresset::bake::shape
