// How menus speak of saves, and show them.
#pragma once

#include "saves/save_folder.hpp"
#include "ui/paint/canvas.hpp"

namespace cresset::ui {

/// In the player's time zone: "26 Dec 2026, 10:15".
std::string dateOf(SaveTime time);
/// "1 h 05 min".
std::string playTimeOf(Ticks played);
/// Its name, or else its kind.
std::string titleOf(const SaveEntry& save);

/// In a sunken frame, which is crossed out if the save is damaged.
void paintThumbnail(Canvas& canvas, const SaveEntry& save, const Rect& rect);

}  // namespace cresset::ui
