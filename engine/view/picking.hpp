// What a frame shows where, for the pointer and for signs over monsters. Places are in the frame's pixels.
#pragma once

#include "view/draw_list.hpp"

namespace cresset {

/// The nearest item, mechanism or living monster at that pixel, however far off it is. A sprite counts for all of
/// its rectangle that no wall hides.
Subject subjectAt(const DrawList& list, int x, int y);

struct MonsterOnScreen {
    ShownMonster monster;
    PixelRect area;  ///< Of its whole sprite, which may reach out of the frame.
    Fixed depth;     ///< Cells from the eye.
};

/// Sets `isScreened` for each monster of a list that is otherwise whole.
void markScreened(DrawList& list, const Textures& textures);

/// Refills `monsters`, far to near, with the living ones that are bright enough to make out and not screened.
void findMonsters(const DrawList& list, std::vector<MonsterOnScreen>& monsters);

}  // namespace cresset
