#include <gmock/gmock.h>

#include "player.hpp"
#include "ui/paint/look.hpp"
#include "ui/paint/resample.hpp"

namespace cresset::ui {
namespace {

/// One pixel to a unit.
class Painting : public testing::Test {
protected:
    /// Round all that isn't black.
    PixelRect inked() const {
        PixelRect found{frame.width(), frame.height(), 0, 0};
        for (int y = 0; y < frame.height(); ++y) {
            for (int x = 0; x < frame.width(); ++x) {
                if (frame.at(x, y) == Rgba{}) continue;
                found = {std::min(found.left, x), std::min(found.top, y), std::max(found.right, x + 1), y + 1};
            }
        }
        return found;
    }
    void wipe() { std::ranges::fill(frame.pixels(), Rgba{}); }

    Image frame{{320, 180}};
    Easel easel{testFont()};
    Canvas canvas{frame, easel, 4};
};

TEST_F(Painting, EveryDigitIsAsTallAsACapital) {
    for (const Weight weight : {Weight::Regular, Weight::Bold}) {
        const int capitalTop = easel.font.glyph(U'H', weight, 100).top;
        for (char32_t digit = U'0'; digit <= U'9'; ++digit) {
            const Glyph& glyph = easel.font.glyph(digit, weight, 100);
            EXPECT_NEAR(glyph.top, capitalTop, 6);
            EXPECT_NEAR(glyph.top + glyph.coverage.height(), 0, 3);
        }
    }
}

TEST_F(Painting, AnyBytesShowAndStayInTheirRectangle) {
    for (const std::string& words : {std::string("Crypte d'été"), std::string("\xc3"), std::string("三番目"),
                                     std::string("a\0b\t", 4), std::string(100'000, 'W')}) {
        wipe();
        canvas.text(words, Rect{100, 20, 80, 30}, {});
        canvas.paragraph(words, {100, 60, 80, 60}, {});
        const PixelRect area = inked();
        EXPECT_FALSE(area.isEmpty());
        EXPECT_GE(area.left, 99);
        EXPECT_LE(area.right, 181);
        EXPECT_LE(area.bottom, 121);
    }
}

TEST_F(Painting, TextWrapsAtSpacesAndLineBreaksAndBreaksOnlyAnOverlongWord) {
    const float width = canvas.widthOf("aaa aaa", {});
    EXPECT_THAT(canvas.wrapped("aaa aaa aa\n\naaaaaaaaaa", width, {}),
                testing::ElementsAre("aaa aaa", "aa", "", "aaaaaa", "aaaa"));
    EXPECT_THAT(canvas.wrapped("ab", 0, {}), testing::ElementsAre("a", "b"));
}

TEST_F(Painting, ALayerIsPaintedOnceAndLooksAsIfPaintedInPlace) {
    int paintings = 0;
    const auto paint = [&](Canvas& on) {
        ++paintings;
        on.disc({50, 50}, 20, faded(ink::ember, 0.5F));
    };
    paint(canvas);
    const Image inPlace = frame;
    for (int frames = 0; frames < 3; ++frames) {
        wipe();
        canvas.cached(1, {20, 20, 60, 60}, paint);
        easel.layers.endFrame();
        EXPECT_TRUE(frame == inPlace);
    }
    EXPECT_EQ(paintings, 2);
}

TEST_F(Painting, NothingGetsPastAClip) {
    Canvas part = canvas.clipped({40, 30, 50, 20});
    paintPanel(part, {-20, -20, 400, 300}, Panel::Stone);
    part.line({0, 0}, {200, 140}, ink::white, 9);
    part.outline({0, 35, 60, 100}, ink::white, 3);
    part.text("Wide words", Spot{0, 50}, {60});
    const PixelRect area = inked();
    EXPECT_EQ((std::array{area.left, area.top, area.right, area.bottom}), (std::array{40, 30, 90, 50}));
}

TEST_F(Painting, ARingGoesClockwiseFromTheTop) {
    canvas.ring({100, 100}, 40, 40, ink::white, 0.75F);
    EXPECT_EQ(frame.at(120, 80), ink::white);
    EXPECT_EQ(frame.at(80, 120), ink::white);
    EXPECT_EQ(frame.at(80, 80), Rgba{});
}

TEST_F(Painting, APictureKeepsItsShape) {
    canvas.image(1, Image({7, 14}, ink::moss), {0, 0, 100, 40});
    EXPECT_EQ(inked().left, 40);
    EXPECT_EQ(inked().right, 60);
    EXPECT_EQ(frame.at(50, 39), ink::moss);
}

TEST(Resampling, AClearPixelLendsNoColour) {
    Image image({2, 1}, {255, 0, 0, 0});
    image.at(1, 0) = {0, 200, 0};
    EXPECT_EQ(resampled(image, {1, 1}).at(0, 0), (Rgba{0, 100, 0, 128}));
}

TEST(Resampling, MagnifyingIsByAWholeNumberAndCentred) {
    Image view({2, 1}, ink::moss);
    view.at(1, 0) = ink::blood;
    Image frame({8, 3});
    EXPECT_EQ(magnifyInto(view, frame).left, 1);
    EXPECT_THAT(frame.pixels().last(8), testing::ElementsAre(ink::soot, ink::moss, ink::moss, ink::moss, ink::blood,
                                                             ink::blood, ink::blood, ink::soot));
}

TEST_F(Painting, ScriptsThatTheTypefaceLacksAreNoBoxes) {
    const auto shown = [&](std::string_view character) {
        wipe();
        canvas.text(character, Spot{100, 100}, {});
        return frame;
    };
    const Image box = shown("□");
    for (const std::string_view character : {"墓", "の", "カ", "보", "Ж", "Ω", "ა", "☠"})
        EXPECT_FALSE(shown(character) == box) << character;
    EXPECT_TRUE(shown("\U0010fffd") == box);
}

}  // namespace
}  // namespace cresset::ui
