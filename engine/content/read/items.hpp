// Reads <item> definitions.
#pragma once

#include "content/content.hpp"
#include "content/read/databases.hpp"
#include "content/read/picture_finder.hpp"

namespace cresset {

Catalogue<ItemKind> readItems(const Databases& databases, const Content& content, PictureFinder& pictures);

/// Takes in a <weapon>, or the <fist> of the rules.
void updateWeapon(Weapon& weapon, const xml::Element& element, const Content& content);

/// The element's `ref` and `count`.
Item readItem(const xml::Element& element, const Content& content);

}  // namespace cresset
