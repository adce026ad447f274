// Every mechanism is drawn by its present state.
#include <gmock/gmock.h>

#include "content/survey.hpp"
#include "stage.hpp"

namespace cresset {
namespace {

/// Which channel stands out in the middle of `area`.
std::string_view hueAt(const Shot& shot, PixelRect area) {
    const auto [red, green, blue, alpha] = middlePixel(shot.frame, area);
    if (red > 2 * (green + blue) + 8) return "red";
    if (green > 2 * (red + blue) + 8) return "green";
    return blue > 2 * (red + green) + 8 ? "blue" : "none";
}

std::string_view hueOfTheFixture(const World& world) {
    const Shot shot = stageShot(world);
    return hueAt(shot, shot.only("fixture").rect);
}

TEST(WallFixture, ShowsItsState) {
    DrawnWorld world = staged("@", "<lever x='0' y='0' side='east'/>");
    EXPECT_EQ(hueOfTheFixture(world), "red");
    firstState(world).isOn = true;
    EXPECT_EQ(hueOfTheFixture(world), "green");
}

TEST(WallFixture, IsTheThemesOwnIfItHasOne) {
    Mod mod;
    mod.draw("fixtures/a.png", Image({8, 8}));
    mod.define(R"(<fixture name="lever"><wall image="a.png"/></fixture><fixture name="crank" extends="lever"/>
                  <fixture name="plain_crank" extends="lever"/><fixture name="other_lever" extends="lever"/>)");
    const auto fixtureFor = [&](const std::string& look) {
        const DrawnWorld world =
            worldFrom("@", {.with = "<lever x='0' y='0' side='east' " + look + "/>"}, mod.content());
        return stageShot(world).only("fixture").id;
    };
    EXPECT_EQ(fixtureFor("look='crank'"), "plain_crank");
    EXPECT_EQ(fixtureFor(""), "lever");
}

TEST(WallFixture, CoversJustItsOwnPartOfTheWallInBothLenses) {
    for (const Lens& lens : {classicLens(), defaultLens(stageSize)}) {
        const Shot bare = shoot(staged("@."), lens);
        const Shot shot = shoot(staged("@.", "<lever x='1' y='0' side='east'/>"), lens);
        const PixelRect lever = shot.only("fixture").rect;
        EXPECT_EQ(boundsOfChange(bare.frame, shot.frame), lever);
        EXPECT_NEAR(lever.width(), lens.focalLength * 0.2 / (1.5 + lens.eyeBack.toDouble()), 1);
        EXPECT_NEAR(lever.width(), lever.height(), 1);
        EXPECT_NEAR(lever.left + lever.right, lens.size.width, 1);
    }
}

TEST(WallFixture, IsOnOneSideOfAThinWall) {
    const std::string wall = "<wall x='0' y='0' side='east'/>";
    EXPECT_EQ(stageShot(staged("@.", wall + "<lever x='0' y='0' side='east'/>")).all("fixture").size(), 1);
    EXPECT_EQ(stageShot(staged("@.", wall + "<lever x='1' y='0' side='west'/>")).all("fixture").size(), 0);
}

TEST(FloorFixture, ShowsItsState) {
    DrawnWorld world = staged("@..", "<plate x='1' y='0'/>");
    EXPECT_EQ(hueOfTheFixture(world), "red");
    firstState(world).isOn = true;
    EXPECT_EQ(hueOfTheFixture(world), "green");
}

TEST(FloorFixture, IsHiddenByTheWallsThatHideItsFloor) {
    const std::string_view room = "..#... ..#... @..... ......";
    const Image floored = stageShot(staged(room, "<floor x='3' y='1' look='mossy'/>")).frame;
    const Image plated = stageShot(staged(room, "<plate x='3' y='1'/>")).frame;
    const Image bare = stageShot(staged(room)).frame;
    ASSERT_NE(boundsOfChange(bare, plated), PixelRect{});
    for (std::size_t i = 0; i < bare.pixels().size(); ++i) {
        ASSERT_EQ(plated.pixels()[i] == bare.pixels()[i], floored.pixels()[i] == bare.pixels()[i]) << "pixel " << i;
    }
}

TEST(FloorFixture, GlowsInTheDarkOnlyWhileItIsOn) {
    DrawnWorld world = staged("@......", "<teleporter x='6' y='0' to='well'/>", "#000");
    world.party.torch.isHooded = true;
    const Shot on = stageShot(world);
    EXPECT_GT(middlePixel(on.frame, on.all("fixture").back().rect).g, 100);
    firstState(world).isOn = false;
    EXPECT_THAT(stageShot(world).all("fixture"), testing::IsEmpty());
}

TEST(Pit, IsATrapdoorWhileShutAndAShaftThatDarkensWhileOpen) {
    DrawnWorld world = staged("@..", "<pit x='1' y='0' to='well' open='no'/>");
    EXPECT_EQ(hueOfTheFixture(world), "blue");
    EXPECT_THAT(stageShot(world).all("relief"), testing::IsEmpty());
    firstState(world).isOn = true;
    const Shot open = stageShot(world);
    const PixelRect hole = open.only("relief").rect;
    const auto brightnessAt = [&](int y) { return open.frame.at(stageSize.width / 2, y).g; };
    EXPECT_GT(brightnessAt(hole.top + 1), 4 * brightnessAt(hole.bottom - 2));
}

TEST(Pit, WithNoKerbJoinsTheNextInOneGulf) {
    // Down the middle of the frame, each wall is a step up in brightness.
    const auto wallsOf = [](std::string_view look) {
        const Shot shot = stageShot(staged(
            "@...",
            fmt::format("<pit x='1' y='0' to='well' look='{0}'/><pit x='2' y='0' to='well' look='{0}'/>", look)));
        PixelRect hole;
        for (const auto& relief : shot.all("relief")) hole = boundsOf(hole, relief.rect);
        const auto brightnessAt = [&](int y) { return shot.frame.at(stageSize.width / 2, y).g; };
        int walls = 1;
        for (int y = hole.top + 2; y < hole.bottom - 1; ++y) walls += brightnessAt(y) > brightnessAt(y - 1) + 4 ? 1 : 0;
        return walls;
    };
    EXPECT_GT(wallsOf("pit"), 1);
    EXPECT_EQ(wallsOf("gulf"), 1);
}

TEST(Pit, HasNothingDrawnOverItWhileItIsOpen) {
    const std::string pit = "<pit x='1' y='0' to='well'/>";
    DrawnWorld world = staged("@..", pit + "<plate x='1' y='0'/><prop ref='box' x='1' y='0'/>");
    EXPECT_EQ(boundsOfChange(stageShot(world).frame, stageShot(staged("@..", pit)).frame), PixelRect{});
    for (MechanismState& state : world.here().mechanisms) state.isOn = false;
    EXPECT_EQ(stageShot(world).all("fixture").size(), 2);
    EXPECT_EQ(stageShot(world).all("prop").size(), 1);
}

TEST(Stairs, GoingUpRiseOverTheFarWallAndGoingDownStayBelowIt) {
    const Shot up = stageShot(staged("@.", "<stairs x='1' y='0' to='well' look='stairs_up'/>"));
    const Shot down = stageShot(staged("@.", "<stairs x='1' y='0' to='well'/>"));
    const int wallFoot = stageShot(staged("@.", "<plate x='1' y='0'/>")).only("fixture").rect.top;
    EXPECT_LT(up.only("relief").rect.top, wallFoot - 20);
    EXPECT_NEAR(down.only("relief").rect.top, wallFoot, 1);
    EXPECT_EQ(hueAt(up, up.only("relief").rect), "green");
    EXPECT_EQ(up.all("fixture").size(), 3) << "the far wall and two rails";
}

TEST(Stairs, LeaveALeverBesideThemInView) {
    const Shot shot =
        stageShot(staged("@.", "<lever x='1' y='0' side='north' on='yes'/><stairs x='1' y='0' to='well'/>"));
    EXPECT_THAT(shot.all("fixture"), testing::Contains(testing::Field(&Listed::id, "lever")));
}

TEST(Door, HasAButtonOnlyIfItWorksByHandAndAKeyholeWhileItIsLocked) {
    const auto door = [](std::string_view more) {
        return staged("@.", fmt::format("<door x='0' y='0' side='east' {}/>", more));
    };
    EXPECT_EQ(hueOfTheFixture(door("")), "red");
    EXPECT_EQ(hueOfTheFixture(door("key='torch'")), "blue");
    EXPECT_THAT(stageShot(door("hand='no'")).all("fixture"), testing::IsEmpty());
}

TEST(Door, ShowsItsFixturesLeafAndThenItsWreck) {
    DrawnWorld world = staged("@.", "<door x='0' y='0' side='east' look='planks' life='5'/>");
    EXPECT_EQ(stageShot(world).only("door").image, "green.png");
    firstState(world) = {.isOn = true, .isBroken = true};
    const Shot broken = stageShot(world);
    EXPECT_EQ(broken.only("door").image, "blue.png");
    EXPECT_THAT(broken.all("fixture"), testing::IsEmpty());
}

TEST(Door, ASecretOneIsAWallUntilItRises) {
    DrawnWorld world = staged("@.", "<door x='0' y='0' side='east' secret='yes'/>");
    EXPECT_EQ(boundsOfChange(stageShot(world).frame, stageShot(staged("@.", "<wall x='0' y='0' side='east'/>")).frame),
              PixelRect{});
    firstState(world) = {.isOn = true, .change = {world.now - Ticks{18}, Ticks{36}}};
    EXPECT_EQ(stageShot(world).only("door").image, "wall.png");
    world.now += Ticks{18};
    EXPECT_EQ(boundsOfChange(stageShot(world, {.reducesFlicker = true}).frame,
                             stageShot(staged("@."), {.reducesFlicker = true}).frame),
              PixelRect{});
}

TEST(Cresset, GivesLightOnlyWhileItIsLit) {
    DrawnWorld world = staged("@..", "<cresset x='2' y='0' side='east'/>", "#000");
    const Shot cold = stageShot(world);
    firstState(world).isOn = true;
    const Shot lit = stageShot(world);
    EXPECT_EQ(cold.only("fixture").image, "box.png");
    EXPECT_EQ(lit.only("fixture").image, "lamp.png");
    EXPECT_GT(brightnessOf(lit.frame), brightnessOf(cold.frame));
}

TEST(Items, InAnAlcoveStandInARowAboveTheFloor) {
    const Shot shot =
        stageShot(staged("@.", "<alcove x='1' y='0' side='east'><item ref='torch'/><item ref='torch'/></alcove>"));
    const std::vector<Listed> items = shot.all("item");
    const PixelRect niche = shot.only("fixture").rect;
    ASSERT_EQ(items.size(), 2);
    EXPECT_GT(std::abs(items[0].x - items[1].x), 10);
    for (const Listed& item : items) EXPECT_TRUE(niche.contains(item.x, item.y));
}

TEST(Items, InAChestShowOverItOnlyWhileItIsOpen) {
    DrawnWorld world = staged("@.", "<chest x='1' y='0' side='north'><item ref='torch'/></chest>");
    EXPECT_THAT(stageShot(world).all("item"), testing::IsEmpty());
    firstState(world).isOn = true;
    EXPECT_EQ(stageShot(world).draws.back().kind, "item");
}

TEST(Items, InOneSlotLieApart) {
    const std::string item = "<item ref='torch' x='1' y='0'/>";
    const std::vector<Listed> items = stageShot(staged("@..", item + item + item)).all("item");
    ASSERT_EQ(items.size(), 3);
    for (std::size_t i = 0; i < items.size(); ++i) EXPECT_GT(std::abs(items[i].x - items[(i + 1) % 3].x), 1);
}

TEST(Items, AtThePartysFeetShowUnlessTheyAreBehindIt) {
    for (const auto& [slot, count] : {std::pair("NE", 1), std::pair("centre", 1), std::pair("NW", 0)}) {
        const Shot shot = stageShot(staged("@", fmt::format("<item ref='torch' x='0' y='0' slot='{}'/>", slot)));
        EXPECT_EQ(shot.all("item").size(), count) << slot;
    }
}

TEST(LevelPictures, AreItsOwnAndThoseOfWhatCanTurnUp) {
    const DrawnWorld world = staged("@.", "<lever x='1' y='0' side='east'/>");
    std::vector<std::string> names;
    for (const Id<Picture> id : picturesOf(*world.content, *world.level))
        names.push_back(world.level->pictures[id].name);
    EXPECT_THAT(names, testing::IsSupersetOf({"red.png", "green.png", "torch.png", "spark.png"}));
    EXPECT_THAT(names, testing::Not(testing::Contains(testing::AnyOf("blue.png", "box.png", "blob.png"))));
}

TEST(LevelPictures, IncludeAMonsterThatHasComeFromAnotherLevel) {
    DrawnWorld world = staged("@<");
    world.here().groups.begin()->kind = world.content->monsters.find("blob");
    EXPECT_EQ(stageShot(world).only("monster").image, "blob.png");
}

TEST(FixtureDatabase, ReportsEachMistakeWithItsLine) {
    const GameFolder game;
    const Mod mod;
    mod.define(R"(<fixture name="a"><wall image="none.png"/></fixture>
        <fixture name="b"><prop on="lmap"/></fixture>
        <fixture name="c"><steps count="13"/></fixture>
        <fixture name="d"><shaft kerb="0.5"/></fixture>)");
    Problems problems;
    loadContent({game.path(), mod.path()}, problems);
    for (const char* expected :
         {":1:[^\n]*none.png", ":2:[^\n]*lmap", ":3:[^\n]*image", ":3:[^\n]*12", ":4:[^\n]*0.4"}) {
        EXPECT_THAT(linesOf(problems), testing::ContainsRegex(expected));
    }
}

}  // namespace
}  // namespace cresset
