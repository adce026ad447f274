// Reads the tree of a model's parts, at rest or in a pose.
#pragma once

#include "bake/shape/attributes.hpp"
#include "bake/shape/part.hpp"

namespace cresset::bake::shape {

using Materials = Named<std::shared_ptr<const Material>>;

/// A <pose>, after those that it extends. Empty for the model at rest.
using Pose = std::vector<const xml::Element*>;

/// Every part of `root` as one group.
Part readParts(const xml::Element& root, const Materials& materials, const Pose& pose);

}  // namespace cresset::bake::shape
