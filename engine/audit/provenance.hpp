// What is in force for a monster once all mods and its ancestors have had their say, and who said it.
#pragma once

#include "content/content.hpp"

namespace cresset::audit {

struct Setting {
    std::string field;              ///< The element's name.
    std::string value;              ///< As it would be written: its text, attributes and children.
    std::vector<Location> origins;  ///< Of all that is left of it, the latest first. Empty for a default.
};

struct Provenance {
    std::vector<std::string> ancestors;  ///< What it extends, then what that does, and so on.
    std::vector<Setting> settings;       ///< In the order of the reference; a list's entries in the game's order.
};

/// The content has loaded with no error.
Provenance provenanceOf(const Content& content, const MonsterKind& monster);

}  // namespace cresset::audit
