// Reads the images and the <sprite> of a monster, a prop or an item.
#pragma once

#include "content/read/databases.hpp"
#include "content/read/picture_finder.hpp"

namespace cresset {

/// Giving <img_front> starts the art afresh.
void updateArt(Art& art, const Part& part, std::string_view shelf, PictureFinder& pictures);

template <class Kind>
void requireFrontImage(const Kind& kind, const NewDefinition& definition) {
    if (kind.art[View::Front].picture || definition.first.childText("img_front")) return;
    definition.reportLack("an <img_front>");
}

/// A monster's <walk>, once the rest of its art is read.
void updateWalk(Art& art, const Part& part, PictureFinder& pictures);

}  // namespace cresset
