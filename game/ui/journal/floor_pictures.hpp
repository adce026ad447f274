// A level's floor art as seen from above, for the automap and the plan.
#pragma once

#include <map>

#include "content/level.hpp"
#include "ui/paint/canvas.hpp"

namespace cresset::ui {

/// Decodes each picture when it is first shown, and keeps those of one level.
class FloorPictures {
public:
    /// The cell's own floor or its part of the drape, and then its decals; never the theme's. False if it has none.
    bool paint(Canvas& canvas, const Content& content, const Level& level, Cell cell, const Rect& rect);

private:
    void paintPart(Canvas& canvas, const Level& level, const FloorArt& art, Cell cell, const Rect& rect);

    const Level* level_ = nullptr;
    std::map<Id<Picture>, Image> kept_;  ///< Empty for one that can't be decoded.
};

}  // namespace cresset::ui
