// No direction is special: a world that is turned, viewer and all, shows the same monsters in the same places.
#include <gtest/gtest.h>

#include "random_scene.hpp"
#include "shot.hpp"

namespace cresset {
namespace {

/// In painting order, and with nothing that names the compass.
std::vector<std::string> monstersSeen(const World& world, const Lens& lens) {
    std::vector<std::string> lines;
    for (const Listed& draw : shoot(world, lens, 0.25_fx).all("monster")) {
        lines.push_back(fmt::format("{} flipped {} scale {} shadow {} at {},{} over {}", draw.image, draw.flipped,
                                    draw.scale, draw.shadow, draw.x, draw.y, testing::PrintToString(draw.rect)));
    }
    return lines;
}

void expectSameWhenTurned(const Lens& lens) {
    std::size_t compared = 0;
    for (int seed = 0; seed < 60; ++seed) {
        const std::vector<std::string> expected = monstersSeen(randomWorld(seed), lens);
        compared += expected.size();
        for (int turns = 1; turns < 4; ++turns) {
            ASSERT_EQ(monstersSeen(randomWorld(seed, turns), lens), expected)
                << "seed " << seed << ", " << turns << " quarter turns";
        }
    }
    EXPECT_GT(compared, 60);
}

TEST(TurnedWorld, ShowsTheSameMonstersInTheClassicLens) { expectSameWhenTurned(classicLens()); }

TEST(TurnedWorld, ShowsTheSameMonstersInTheDefaultLens) { expectSameWhenTurned(defaultLens({161, 90})); }

}  // namespace
}  // namespace cresset
