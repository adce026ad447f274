// All that decides the screen's picture, besides the world.
#pragma once

#include <string>

#include "base/ticks.hpp"
#include "view/lens.hpp"

namespace cresset::ui {

/// Words that show for a while, and fade.
struct Notice {
    std::string text;
    Ticks since{};
};

enum class Pause : std::uint8_t { None, Asked, Unfocused };

struct Presentation {
    LensKind lens = LensKind::Default;
    Fixed intoTick;  ///< The share of the next tick that has passed.
    Pause pause = Pause::None;
    bool showsKeyHint = false;
    Notice heading;  ///< Where the party has come to.
    Notice message;
};

}  // namespace cresset::ui
