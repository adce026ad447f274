#include "ui/screen.hpp"

#include <gtest/gtest.h>

#include "support/drawing.hpp"
#include "ui/compass.hpp"
#include "ui/game.hpp"

namespace cresset::ui {
namespace {

using namespace std::chrono_literals;

constexpr Size small{448, 272};

template <class T>
T needed(std::optional<T> loaded) {
    if (!loaded) throw std::runtime_error("not loaded");
    return std::move(*loaded);
}

class Screens : public testing::Test {
protected:
    Image paint(const Presentation& shown, Size size = small) { return screen.paint(world, shown, size); }

    Problems problems;
    Workers workers{1};
    DrawnWorld world = worldFrom("..... .@.<. .....");
    Textures textures = needed(loadTextures(*world.content, *world.level, workers, problems));
    Font font = needed(Font::load(problems));
    Screen screen{textures, font, workers};
};

TEST_F(Screens, EveryKeyShowsOnTheNextFrame) {
    for (const Command command : {command::forward, command::back, command::left, command::turnRight}) {
        Game idle(world);
        Game moved(world);
        moved.handle(Pressed{{}, command});
        // Less than a tick, as on a fast display.
        idle.advance(7ms);
        moved.advance(7ms);
        const Image still = screen.paint(idle.world(), idle.presentation(), small);
        EXPECT_FALSE(screen.paint(moved.world(), moved.presentation(), small) == still) << nameOf(command);
    }
}

TEST_F(Screens, TheClassicLensIsMagnifiedByAWholeNumberAndCentred) {
    Image view;
    Renderer(textures, workers).render(world, classicLens(), view);
    const Image frame = paint({.lens = LensKind::Classic}, {3 * 224 + 20, 3 * 136 + 100});
    for (int y = 0; y < 3 * 136; ++y) {
        for (int x = 0; x < 3 * 224; ++x) ASSERT_EQ(frame.at(x + 10, y + 50), view.at(x / 3, y / 3)) << x << "," << y;
    }
}

TEST_F(Screens, AnySizeOfWindowIsFilled) {
    for (const Size size : {Size{1, 1}, Size{2, 900}, Size{900, 3}, Size{223, 135}}) {
        for (const LensKind lens : {LensKind::Default, LensKind::Classic}) {
            const Image frame = paint({.lens = lens, .pause = Pause::Asked}, size);
            EXPECT_EQ(frame.size(), size);
            EXPECT_TRUE(std::ranges::all_of(frame.pixels(), [](Rgba pixel) { return pixel.a == 255; }));
        }
    }
}

TEST_F(Screens, ANoticeOfAnyTextShowsAndThenGoes) {
    for (const std::string& text : {std::string("Crypte d'été"), std::string("cut \xc3"), std::string(100'000, 'W')}) {
        const Presentation shown{.heading = {text, world.now}, .message = {text, world.now}};
        EXPECT_FALSE(paint(shown) == paint({}));
        world.advance(5s);
        EXPECT_TRUE(paint(shown) == paint({}));
    }
}

TEST_F(Screens, TheCompassPutsNorthOnTheSideWhereItLies) {
    // North's letter is the only thing in the band that has the colour of embers.
    const auto columnOfNorth = [&](Direction facing) {
        Image frame({800, 720});
        Canvas canvas(frame, font);
        paintCompass(canvas, angleOf(facing));
        for (int x = 0; x < frame.width(); ++x) {
            const Rgba pixel = frame.at(x, 32);
            if (pixel.r > 2 * pixel.b + 40) return x - frame.width() / 2;
        }
        return frame.width();
    };
    EXPECT_NEAR(columnOfNorth(Direction::North), 0, 12);
    EXPECT_NEAR(columnOfNorth(Direction::East), -96, 12);
    EXPECT_NEAR(columnOfNorth(Direction::West), 96, 12);
    EXPECT_EQ(columnOfNorth(Direction::South), 800);
}

TEST_F(Screens, AMonsterNextToThePartyMarksItsEdgeOfTheScreen) {
    const auto marksWhenFacing = [&](Direction facing) {
        world.party.at = {{2, 1}, facing};
        const Image frame = paint({}, {800, 720});
        return std::array{frame.at(2, 360) == ink::blood, frame.at(400, 717) == ink::blood,
                          frame.at(797, 360) == ink::blood};
    };
    EXPECT_EQ(marksWhenFacing(Direction::South), (std::array{true, false, false}));
    EXPECT_EQ(marksWhenFacing(Direction::West), (std::array{false, true, false}));
    EXPECT_EQ(marksWhenFacing(Direction::North), (std::array{false, false, true}));
    EXPECT_EQ(marksWhenFacing(Direction::East), (std::array{false, false, false}));
}

}  // namespace
}  // namespace cresset::ui
