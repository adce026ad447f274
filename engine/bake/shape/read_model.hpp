// Reads a <model> into the pictures that it asks for.
#pragma once

#include "bake/shape/camera.hpp"
#include "bake/shape/read_part.hpp"
#include "bake/shape/solid.hpp"
#include "xml/element.hpp"

namespace cresset::bake::shape {

struct Shot {
    std::string name;  ///< Of a view or a pose, or "icon". Safe in a file's name.
    View view = View::Front;
    Lens lens;
    std::shared_ptr<const Solid> solid;
    int iconSide = 0;  ///< In pixels. 0 for a sprite.
};

struct Model {
    Lens lens;  ///< A pose may have another density.
    std::vector<Shot> shots;
};

/// Of a <model>, or of a library of <materials>.
Materials readMaterials(const xml::Element& root);

/// Reports every mistake, and gives nothing if any is an error.
std::optional<Model> readModel(const xml::Element& root, Problems& problems);

}  // namespace cresset::bake::shape
