#include "ui/paint/grain.hpp"

#include <cmath>

#include "base/random.hpp"

namespace cresset::ui {
namespace {

/// Adds smooth noise from -`strength` to `strength` that tiles, with so many bumps each way.
void addNoise(Grid<float>& sum, int across, int down, float strength) {
    Grid<float> knots(across + 1, down + 1);
    knots.forEachCell([&](Cell knot) {
        const std::uint64_t chance = hashOf(knot.x % across, knot.y % down, across, down) % 2001;
        knots[knot] = (static_cast<float>(chance) / 1000 - 1) * strength;
    });
    const auto eased = [&](int place) {
        const float share = static_cast<float>(place % sum.width()) / static_cast<float>(sum.width());
        return share * share * (3 - 2 * share);
    };
    const auto blend = [](float from, float to, float share) { return from + (to - from) * share; };
    std::vector<float> row(across + 1);
    for (int y = 0; y < sum.height(); ++y) {
        const int above = y * down / sum.height();
        for (int x = 0; x <= across; ++x) row[x] = blend(knots[{x, above}], knots[{x, above + 1}], eased(y * down));
        for (int x = 0; x < sum.width(); ++x) {
            const int before = x * across / sum.width();
            sum[{x, y}] += blend(row[before], row[before + 1], eased(x * across));
        }
    }
}

}  // namespace

Grain::Grain() {
    Grid<float> relief(side, side);
    float strength = 1;
    for (const int bumps : {5, 11, 23, 53, 113, 241}) {
        addNoise(relief, bumps, bumps + 2, strength);
        strength *= 0.55F;
    }
    Grid<float> brushing(side, side);
    addNoise(brushing, 9, 256, 1);
    texels_.forEachCell([&](Cell cell) {
        const float height = relief[cell];
        // Lit from the top left.
        const float slope = height - relief[{(cell.x + side - 1) % side, (cell.y + side - 1) % side}];
        const float vein = std::max(1 - std::abs(height - 0.55F) * 22, 0.0F);
        texels_[cell] = {.stone = 1 + 0.11F * height + 1.25F * slope - 0.14F * vein,
                         .iron = 1 + 0.06F * height + 0.05F * brushing[cell] + 0.3F * slope,
                         .parchment = 1 + 0.04F * height + 0.12F * slope};
    });
}

}  // namespace cresset::ui
