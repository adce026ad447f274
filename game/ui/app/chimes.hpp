// The sounds of the screens themselves, as against those of the world.
#pragma once

#include <optional>
#include <string>

#include "content/cue.hpp"
#include "ui/parts/play.hpp"

namespace cresset::ui {

/// What is in front, as far as the ear cares.
struct Front {
    const UiState* page = nullptr;  ///< Only to tell pages apart. Null for the HUD, which the world answers for.
    std::string focus;
    int pressCount = 0;
};

/// At most one a frame, and the one that tells most.
class Chimes {
public:
    /// For what one input has changed.
    void notice(const Front& before, const Front& after);
    void advance(Seconds now, bool wasRefused);

    std::optional<Cue> due() const { return due_; }

private:
    std::optional<Cue> noticed_;
    std::optional<Cue> due_;
    std::optional<Seconds> refusedAt_;
};

}  // namespace cresset::ui
