#include "ui/compass.hpp"

#include <algorithm>
#include <cmath>

namespace cresset::ui {
namespace {

constexpr std::array<std::string_view, 4> letters{"N", "E", "S", "W"};
constexpr int marksPerQuarter = 6;
constexpr float unitsPerQuarter = 96;
constexpr float bandWidth = 250;
constexpr float bandHeight = 34;

}  // namespace

void paintCompass(Canvas& canvas, Angle heading) {
    const Spot middle{canvas.width() / 2, 32};
    canvas.plate({middle, bandWidth, bandHeight, bandHeight / 2});
    for (int mark = 0; mark < 4 * marksPerQuarter; ++mark) {
        const double quarters = static_cast<double>(mark) / marksPerQuarter - heading.quarterTurns.toDouble();
        const float aside = static_cast<float>(std::remainder(quarters, 4)) * unitsPerQuarter;
        const float opacity = std::min((bandWidth / 2 - 10 - std::abs(aside)) / 30, 1.0F);
        if (opacity <= 0) continue;
        const Spot at{middle.x + aside, middle.y};
        if (mark % marksPerQuarter == 0) {
            const Rgba colour = mark == 0 ? ink::ember : ink::parchment;
            canvas.text(letters[mark / marksPerQuarter], {at.x, at.y + 8}, {24, faded(colour, opacity)});
        } else if (mark % marksPerQuarter == marksPerQuarter / 2) {
            canvas.diamond(at, 3.5F, faded(ink::brass, opacity));
        } else {
            canvas.fill({at, 1.2F, 7}, faded(ink::brass, 0.7F * opacity));
        }
    }
    canvas.diamond({middle.x, middle.y + bandHeight / 2}, 5, ink::ember);
}

}  // namespace cresset::ui
