// NAME.json: the draw list that is kept beside an expected picture, so that a difference can be put into words.
#pragma once

#include <optional>
#include <string>

#include "view/draw_list.hpp"

namespace cresset::regress {

/// One entry of `render --json`. What its kind doesn't carry keeps the default.
struct RecordedDraw {
    std::string kind;
    std::string id;  ///< Only figures have one.
    Cell cell;
    std::string slot;
    std::string side;
    std::string view;
    std::string image;
    bool isMirrored = false;
    double scale = 0;
    double shadow = 0;
    int x = 0;
    int y = 0;
    PixelRect area;
};

/// The value of `render --json`, with one draw a line so that it diffs well.
std::string recordText(const DrawList& list, const Table<Picture>& pictures);

/// In painting order. None if the text is no draw list.
std::optional<std::vector<RecordedDraw>> parseRecord(std::string_view text);

/// Whether both are the same JSON value, however they are laid out.
bool sameRecord(std::string_view a, std::string_view b);

}  // namespace cresset::regress
