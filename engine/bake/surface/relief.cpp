#include "bake/surface/relief.hpp"

namespace cresset::bake::surface {

Relief reliefOf(const Plan& plan, const Sheet& sheet, Crew& crew) {
    Relief relief(sheet.size.width, sheet.size.height);
    // A stamp reads only the texel that it changes, so rows can't disturb one another.
    crew.forEach(sheet.size.height, [&](int y) {
        for (const Stamp& stamp : plan.stamps) {
            if (y < stamp.pixels.top || y >= stamp.pixels.bottom) continue;
            for (int x = stamp.pixels.left; x < stamp.pixels.right; ++x) {
                const Vec2 middle{static_cast<float>(x) + 0.5F, static_cast<float>(y) + 0.5F};
                press(stamp, sheet, middle * sheet.pixel, relief[{x, y}]);
            }
        }
    });
    return relief;
}

}  // namespace cresset::bake::surface
