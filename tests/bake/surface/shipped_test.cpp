#include <gmock/gmock.h>

#include "../recipes.hpp"

namespace cresset::recipes {
namespace {

using Shipped = testing::TestWithParam<std::string_view>;

TEST_P(Shipped, AFreshBakeMatchesTheCommittedPictures) {
    // Another maths library may round the other way, which moves few pixels and by little.
    constexpr double tolerance = 0.05;
    const std::filesystem::path recipe = GetParam();
    const Pictures pictures = bakeFile(projectFolder() / "gfx/models" / recipe, coreCount());
    ASSERT_FALSE(pictures.empty());
    for (const auto& [name, image, jpegQuality] : pictures) {
        EXPECT_LT(differenceOf(image, committed(recipe.parent_path() / name)), tolerance)
            << name << " is out of date; run `cresset bake`";
    }
}

INSTANTIATE_TEST_SUITE_P(Recipes, Shipped,
                         testing::Values("props/flame.xml", "themes/crypt/arch.xml", "themes/crypt/beam.xml",
                                         "themes/crypt/ceiling.xml", "themes/crypt/door.xml",
                                         "themes/crypt/door_open.xml", "themes/crypt/floor.xml",
                                         "themes/crypt/grate.xml", "themes/crypt/sky.xml", "themes/crypt/wall.xml",
                                         "themes/plain/ceiling.xml", "themes/plain/door.xml",
                                         "themes/plain/door_open.xml", "themes/plain/floor.xml",
                                         "themes/plain/grate.xml", "themes/plain/sky.xml", "themes/plain/wall.xml"));

INSTANTIATE_TEST_SUITE_P(Fixtures, Shipped,
                         testing::Values("props/shimmer.xml", "fixtures/alcove.xml", "fixtures/brass_lock.xml",
                                         "fixtures/button.xml", "fixtures/handrail.xml", "fixtures/inscription.xml",
                                         "fixtures/launcher.xml", "fixtures/lever.xml", "fixtures/lock.xml",
                                         "fixtures/loose_stone.xml", "fixtures/pit.xml", "fixtures/planks.xml",
                                         "fixtures/plate.xml", "fixtures/portcullis.xml", "fixtures/sigil.xml",
                                         "fixtures/spinner.xml", "fixtures/stairhead.xml", "fixtures/step.xml"));

TEST(Crypt, TheCommonLooksAreBrightEnoughToBeLit) {
    for (const std::string name : {"wall", "wall_b", "wall_c", "floor", "floor_b", "ceiling"}) {
        EXPECT_NEAR(brightnessOf(committed("themes/crypt/" + name + ".png")), 125, 15) << name;
    }
}

TEST(Crypt, TheDoorFillsItsFrame) {
    const Image frame = committed("themes/crypt/door_open.png");
    const Image leaf = committed("themes/crypt/door.png");
    EXPECT_EQ(frame.at(frame.width() / 2, frame.height() / 2).a, 0);
    ASSERT_EQ(frame.size(), leaf.size());
    EXPECT_TRUE(
        std::ranges::equal(frame.pixels(), leaf.pixels(), [](Rgba a, Rgba b) { return a.a == 255 || b.a == 255; }));
}

using ShippedTheme = testing::TestWithParam<std::string>;

TEST_P(ShippedTheme, EveryWallAndFloorHasTheEdgesOfItsBase) {
    const std::filesystem::path folder = "themes/" + GetParam();
    int looks = 0;
    for (const auto& entry : std::filesystem::directory_iterator(projectFolder() / "gfx/3DView" / folder)) {
        const std::string name = entry.path().stem();
        const std::string kind = name.substr(0, name.find('_'));
        // Not ceilings: each bay of a vault ends in ribs of its own.
        if ((kind != "wall" && kind != "floor") || name.ends_with("_glow")) continue;
        const Image base = committed(folder / (kind + entry.path().extension().string()));
        const Image look = committed(folder / entry.path().filename());
        ++looks;
        // Not 0, because the stones that differ shade those at the edge. Unrelated stones differ by 20 and more.
        constexpr double tolerance = 14;
        for (const int x : {0, base.width() - 1}) {
            EXPECT_LT(differenceOf(columnOf(look, x), columnOf(base, x)), tolerance) << name;
        }
        if (kind == "wall") continue;
        for (const int y : {0, base.height() - 1}) {
            EXPECT_LT(differenceOf(rowOf(look, y), rowOf(base, y)), tolerance) << name;
        }
    }
    EXPECT_GE(looks, 17);
}

INSTANTIATE_TEST_SUITE_P(Dungeons, ShippedTheme, testing::Values("crypt", "cistern", "grotto", "forge"));

TEST(Manual, ItsExampleBakesAsItSays) {
    const Pictures pictures = bakeFile(Scratch().write("brick.xml", exampleIn("surfaces.md", "<surface size")));
    ASSERT_THAT(namesOf(pictures), testing::ElementsAre("brick.png", "brick_b.png", "brick_mossy.png"));
    EXPECT_NEAR(brightnessOf(pictures[0].image), 125, 15);
}

}  // namespace
}  // namespace cresset::recipes
