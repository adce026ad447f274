// Turns one <map> into a sketch.
#pragma once

#include "import/encounterplus/map_draft.hpp"

namespace cresset::foreign::encounterplus {

/// The sketch has its name and its stem already. False after an error.
bool readMap(MapDraft& draft, const std::vector<const xml::Element*>& encounters);

}  // namespace cresset::foreign::encounterplus
