#include "ui/hud/compass.hpp"

#include <algorithm>
#include <cmath>

#include "ui/paint/look.hpp"

namespace cresset::ui {
namespace {

constexpr std::array<std::string_view, 4> compassLetters{"N", "E", "S", "W"};
constexpr int marksPerQuarter = 6;
constexpr float unitsPerQuarter = 90;

}  // namespace

void paintCompass(Canvas& canvas, Angle heading) {
    const Rect band = Rect::around({canvas.bounds().middle().x, 25}, 240, 34);
    paintPanel(canvas, band, Panel::Smoke);
    for (int mark = 0; mark < 4 * marksPerQuarter; ++mark) {
        const double quarters = static_cast<double>(mark) / marksPerQuarter - heading.quarterTurns.toDouble();
        const float aside = static_cast<float>(std::remainder(quarters, 4)) * unitsPerQuarter;
        const float opacity = std::min((band.width / 2 - 10 - std::abs(aside)) / 30, 1.0F);
        if (opacity <= 0) continue;
        const Spot at = band.middle() + Spot{aside, 0};
        if (mark % marksPerQuarter == 0) {
            canvas.text(compassLetters[mark / marksPerQuarter], at + Spot{0, 7},
                        {23, faded(mark == 0 ? ink::ember : ink::parchment, opacity), Align::Centre, Weight::Bold});
        } else if (mark % marksPerQuarter == marksPerQuarter / 2) {
            canvas.diamond(at, 3.5F, faded(ink::brass, opacity));
        } else {
            canvas.fill(Rect::around(at, 1.2F, 7), faded(ink::brass, 0.7F * opacity));
        }
    }
    canvas.diamond({band.middle().x, band.bottom()}, 5, ink::ember);
}

}  // namespace cresset::ui
