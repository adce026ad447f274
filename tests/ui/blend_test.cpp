#include "ui/paint/blend.hpp"

#include <gtest/gtest.h>

#include "base/random.hpp"
#include "ui/paint/pixels.hpp"

namespace cresset::ui {
namespace {

std::vector<Rgba> randomRun(Random& random, std::size_t length) {
    const auto channel = [&] { return static_cast<std::uint8_t>(random.between(0, 255)); };
    std::vector<Rgba> run(length);
    for (Rgba& pixel : run) pixel = premultiplied({channel(), channel(), channel(), channel()});
    return run;
}

TEST(BlendRun, EqualsOverAtEveryLengthAndOpacity) {
    Random random{1, 0};
    for (std::uint32_t opacity = 0; opacity <= 255; ++opacity) {
        const std::size_t length = 70 - (opacity * 7 % 71);
        const std::vector<Rgba> front = randomRun(random, length);
        const std::vector<Rgba> behind = randomRun(random, length);
        const Rgba colour = randomRun(random, 1).front();
        std::vector<Rgba> layered = behind;
        std::vector<Rgba> tinted = behind;
        blendRun(layered, front.data(), opacity);
        blendRun(tinted, colour);
        for (std::size_t i = 0; i < length; ++i) {
            ASSERT_EQ(layered[i], over(scaled(front[i], opacity), behind[i])) << opacity << " at " << i;
            ASSERT_EQ(tinted[i], over(colour, behind[i])) << "at " << i;
        }
    }
}

}  // namespace
}  // namespace cresset::ui
