// The table of actions and their keys, in which any key can be changed.
#pragma once

#include "ui/menus/shell.hpp"

namespace cresset::ui {

void bindingsList(Ui& ui, Shell& shell, Rect rect);

}  // namespace cresset::ui
