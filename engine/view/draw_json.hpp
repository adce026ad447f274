// A draw list in the words of `render --json`.
#pragma once

#include <nlohmann/json_fwd.hpp>

#include "view/draw_list.hpp"

namespace cresset {

/// `pictures` is the level's table, for the images' names.
nlohmann::ordered_json toJson(const DrawList& list, const Table<Picture>& pictures);

}  // namespace cresset
