// The two options that shape a game, which are offered both before it and during it.
#pragma once

#include "ui/menus/shell.hpp"

namespace cresset::ui {

/// In a game, it changes that game too.
void difficultyRow(Ui& ui, Shell& shell, const Rect& rect);
void timeRow(Ui& ui, Shell& shell, const Rect& rect);

/// What the option of that name does; empty if it is neither.
std::string aboutPlayOption(std::string_view name, const Shell& shell);

}  // namespace cresset::ui
