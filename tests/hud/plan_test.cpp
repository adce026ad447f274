// Levels from above: the plan, and floor pictures on it and on the automap.
#include "ui/plan/plan.hpp"

#include <gmock/gmock.h>

#include "player.hpp"
#include "ui/journal/chart_ink.hpp"

namespace cresset::ui {
namespace {

constexpr Rgba drapeGreen{0, 200, 0};

std::ptrdiff_t greenPixelsIn(const Image& image) {
    return std::ranges::count_if(image.pixels(),
                                 [](Rgba pixel) { return pixel.g > pixel.r + 60 && pixel.g > pixel.b + 60; });
}

Image planOf(const World& world) {
    Problems problems;
    return drawPlan(world, problems).value();
}

const Content& contentWithGreenDrape() {
    static const GameFolder game;
    static const Content content = [] {
        game.write("gfx/3DView/levels/green.png", Image({8, 8}, drapeGreen));
        Problems problems;
        return loadContent({game.path()}, problems);
    }();
    return content;
}

TEST(Plans, OnlyOneWhoKnowsEverythingIsShownSecrets) {
    const DrawnWorld world = worldFrom("@...", {.with = R"(<door x="0" y="0" side="east" secret="yes"/>
        <wall x="1" y="0" side="east" stops="sight"/> <wall x="2" y="0" side="east" stops="movement" look="none"/>)"});
    const auto eastOf = [&](int x, Knowledge knowledge) {
        return chartCell(world, world.levelId(), {x, 0}, knowledge).borders[Direction::East];
    };
    EXPECT_EQ(eastOf(0, Knowledge::Party), Border::Wall);
    EXPECT_EQ(eastOf(0, Knowledge::Everything), Border::SecretDoor);
    EXPECT_EQ(eastOf(1, Knowledge::Everything), Border::Illusion);
    EXPECT_EQ(eastOf(2, Knowledge::Everything), Border::Barrier);
}

TEST(Plans, EachKindOfThingChangesThePicture) {
    const Image bare = planOf(worldFrom("@.."));
    for (const char* element :
         {"<wall x='1' y='0' side='east'/>", "<door x='1' y='0' side='east'/>", "<light x='1' y='0'/>",
          "<place name='well' x='1' y='0'/>", "<group monster='guard' x='2' y='0'/>"}) {
        EXPECT_FALSE(planOf(worldFrom("@..", {.with = element})) == bare) << element;
    }
}

TEST(Plans, TheDrapeLiesUnderTheCellsThatItCovers) {
    constexpr int cellArea = 64 * 64;
    const auto plan =
        planOf(worldFrom("@...", {.with = "<drape image='green.png' left='1' width='2'/>"}, contentWithGreenDrape()));
    EXPECT_THAT(greenPixelsIn(plan), testing::AllOf(testing::Gt(cellArea * 3 / 2), testing::Le(cellArea * 2)));
}

TEST(Automaps, TheDrapeShowsOnlyWhereTheLevelIsMapped) {
    const auto greenWith = [](const std::string& elements) {
        const DrawnWorld world =
            worldFrom("@#..", {.with = "<drape image='green.png'/>" + elements}, contentWithGreenDrape());
        Problems problems;
        Easel easel{Font::load(problems).value()};
        Image frame({320, 180});
        Canvas canvas(frame, easel);
        FloorPictures floors;
        paintChart(canvas, world, world.levelId(), {canvas.bounds(), {2, 0}, 80}, floors);
        return greenPixelsIn(frame);
    };
    const auto oneCell = greenWith("");
    EXPECT_GT(oneCell, 100);
    EXPECT_GE(greenWith("<mapped x='2' y='0' width='2'/>"), 3 * oneCell);
}

TEST(Automaps, ALevelsNoteShowsOnceItsCellIsMapped) {
    const auto marksWith = [](const std::string& elements) {
        const DrawnWorld world = worldFrom("@#.", {.with = "<note x='2' y='0'> The old\n well </note>" + elements});
        return chartCell(world, world.levelId(), {2, 0}).marks;
    };
    EXPECT_THAT(marksWith(""), testing::IsEmpty());
    EXPECT_THAT(marksWith("<mapped x='2' y='0'/>"),
                testing::ElementsAre(testing::Field(&ChartMark::detail, "The old well")));
}

}  // namespace
}  // namespace cresset::ui
