// The tiling textures of stone, iron and parchment that panels are made of.
#pragma once

#include "base/cell.hpp"
#include "ui/paint/geometry.hpp"

namespace cresset::ui {

class Grain {
public:
    /// Each is light that varies round 1.
    struct Texel {
        float stone = 1;
        float iron = 1;
        float parchment = 1;
    };

    Grain();

    const Texel& at(Spot spot) const {
        const auto wrapped = [](float units) {
            return static_cast<int>(static_cast<unsigned>(static_cast<int>(units * texelsPerUnit)) % side);
        };
        return texels_[{wrapped(spot.x), wrapped(spot.y)}];
    }

private:
    static constexpr int side = 512;
    static constexpr float texelsPerUnit = 1.5F;

    Grid<Texel> texels_{side, side};
};

}  // namespace cresset::ui
