#include "ui/screen.hpp"

#include "ui/hud.hpp"
#include "view/motion.hpp"

namespace cresset::ui {
namespace {

/// Centres `view`, magnified by a whole number so that all its pixels are of one size.
void enlarge(const Image& view, Image& frame) {
    const int factor = std::max(std::min(frame.width() / view.width(), frame.height() / view.height()), 1);
    const int left = (frame.width() - view.width() * factor) / 2;
    const int top = (frame.height() - view.height() * factor) / 2;
    std::ranges::fill(frame.pixels(), ink::soot);
    for (int y = std::max(top, 0); y < std::min(top + view.height() * factor, frame.height()); ++y) {
        const int row = (y - top) / factor;
        for (int column = 0; column < view.width(); ++column) {
            const int x = left + column * factor;
            if (x >= 0 && x < frame.width()) std::fill_n(&frame.at(x, y), factor, view.at(column, row));
        }
    }
}

}  // namespace

const Image& Screen::paint(const World& world, const Presentation& shown, Size size) {
    if (frame_.size() != size) frame_ = Image(size);
    if (shown.lens == LensKind::Classic) {
        renderer_.render(world, classicLens(), classicView_);
        enlarge(classicView_, frame_);
    } else {
        renderer_.render(world, defaultLens(size), frame_, PainterKind::Tuned, shown.intoTick);
    }
    Canvas canvas(frame_, font_);
    paintHud(canvas, world, shown, viewerAt(world.party, {world.now, shown.intoTick, true}).heading);
    return frame_;
}

}  // namespace cresset::ui
