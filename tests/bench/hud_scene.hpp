// The HUD at its busiest: in a fight, with cooldowns, numbers, messages, a hint and a fading blow.
#pragma once

#include "stage.hpp"
#include "ui/hud/hud.hpp"

namespace cresset {

class HudScene {
public:
    /// `list` is the stage's frame. Both must outlive it.
    HudScene(const Stage& stage, const DrawList& list);

    void paintOver(Image& frame);

private:
    World world_;
    ui::Easel easel_;
    ui::Gallery gallery_;
    ui::Bindings bindings_;
    ui::Sighting sighting_;
    ui::Hud hud_;
};

}  // namespace cresset
