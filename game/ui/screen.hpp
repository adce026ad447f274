// The whole picture that a player sees: the view, and the HUD over it.
#pragma once

#include "ui/font.hpp"
#include "ui/presentation.hpp"
#include "view/renderer.hpp"

namespace cresset::ui {

class Screen {
public:
    /// All three must outlive it.
    Screen(const Textures& textures, Font& font, Workers& workers) : renderer_(textures, workers), font_(font) {}

    /// Good until the next call.
    const Image& paint(const World& world, const Presentation& shown, Size size);

private:
    Renderer renderer_;
    Font& font_;
    Image classicView_;
    Image frame_;
};

}  // namespace cresset::ui
