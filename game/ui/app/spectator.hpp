// The screen of a game that something else plays, with the default settings.
#pragma once

#include "ui/app/view_painter.hpp"
#include "ui/hud/hud.hpp"

namespace cresset::ui {

class Spectator {
public:
    Spectator(const World& world, Font font, Workers& workers);

    /// After each tick and its commands.
    void follow(const World& world, std::span<const Event> events);
    /// False if the level's pictures can't be loaded.
    bool paint(const World& world, Image& frame, Problems& problems);
    /// As the game does: with no wait for the pictures.
    Readiness paintAtOnce(const World& world, Image& frame, Problems& problems);

private:
    Settings settings_;
    ViewPainter view_;
    Easel easel_;
    Gallery gallery_;
    Hud hud_;
};

/// Of a game as it is now.
std::optional<Image> screenshotOf(const World& world, Size size, Workers& workers, Problems& problems);

}  // namespace cresset::ui
