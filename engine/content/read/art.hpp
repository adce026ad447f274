// Reads the images and the <sprite> of a monster, a prop or an item.
#pragma once

#include "content/read/databases.hpp"
#include "content/read/picture_finder.hpp"

namespace cresset {

/// Giving <img_front> starts the art afresh.
void updateArt(Art& art, const Part& part, std::string_view shelf, PictureFinder& pictures);

/// `first` is the element that the definition starts with.
template <class Kind>
void requireFrontImage(const Kind& kind, const xml::Element& first) {
    if (kind.art[View::Front].picture || first.childText("img_front")) return;
    first.error(fmt::format("the new {} {} needs an <img_front>", lowered(first.name()), inQuotes(kind.name)));
}

}  // namespace cresset
