// Where the things of the world are on the screen, as the view last drew them.
#pragma once

#include "sim/wounds.hpp"
#include "ui/paint/canvas.hpp"
#include "view/draw_list.hpp"

namespace cresset::ui {

struct Sighting {
    const DrawList* list = nullptr;  ///< Null before the first frame.
    PixelRect area;                  ///< Where the view lies in the frame, however it was scaled.
    Angle heading;
};

struct MonsterInView {
    Member member;
    Rect rect;  ///< In the canvas's units.
};

/// From far to near.
std::vector<MonsterInView> monstersIn(const Sighting& sighting, const Canvas& canvas);

/// What the pointer is on. At most one is set.
struct Pointed {
    std::optional<int> item;  ///< Its index in the level's.
    Id<Mechanism> mechanism;
    bool isMonster = false;
};

Pointed pointedAt(const World& world, const Sighting& sighting, const Canvas& canvas, Spot spot);

}  // namespace cresset::ui
