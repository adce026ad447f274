// What an Encounter+ map holds besides its walls.
#include <gmock/gmock.h>

#include "battle_map.hpp"
#include "support/printing.hpp"

namespace cresset::battle {
namespace {

using testing::AllOf;
using testing::ElementsAre;
using testing::HasSubstr;
using testing::UnorderedElementsAre;

std::string tile(std::string_view resource, std::string_view fields) {
    return fmt::format("<tile>{}<asset><name>Barrel</name><resource>{}</resource></asset></tile>", fields, resource);
}

std::string combatant(std::string_view monster, std::string_view fields = {}) {
    return fmt::format("<combatant>{}<monster ref='/monster/{}'/></combatant>", fields, monster);
}

std::string encounter(std::string_view slug, std::string_view combatants) {
    return fmt::format("<encounter><name>{0}</name><slug>{0}</slug>{1}</encounter>", slug, combatants);
}

TEST(BattlePictures, TheSizeIsTheStatedOneOrElseTheScaledImages) {
    const MapFolder folder;
    folder.write("Art/Cave.png", Image({20, 10}));
    folder.write("c.svg", "<svg width='90' height='10'/>");
    const std::string fields = "<image>art\\cave.png</image><scale>2</scale><canvas>c.svg</canvas>";
    const Battle scaled = folder.open(map({}, fields + wall("10,0,10,10")));
    EXPECT_EQ(scaled.grid(), ".... ....");
    EXPECT_THAT(scaled.edges(), ElementsAre("0,0e wall"));
    EXPECT_EQ(scaled.level().pictures[scaled.level().drape.picture].file.read(SIZE_MAX).value(),
              contentsOf(folder / "Art/Cave.png"));

    const Battle stated = folder.open(map({6, 1}, fields));
    EXPECT_EQ(stated.grid(), "......");
    EXPECT_EQ(stated.level().drape.area.width, 4);
}

TEST(BattlePictures, OneThatCannotBeShownIsAWarningThatNamesTheCause) {
    const MapFolder folder;
    folder.write("a.webp", std::string("RIFF\x10\0\0\0WEBPVP8 ", 16));
    const auto warningsWith = [&](const std::string& fields) {
        const Battle result = folder.open(map({}, fields + wall("0,0,70,0")));
        EXPECT_EQ(result.level().tiles.width(), 8);
        return result.problems;
    };
    EXPECT_THAT(warningsWith("<image>gone.jpg</image>"), HasSubstr("warning: the image \"gone.jpg\" is missing"));
    EXPECT_THAT(warningsWith("<image>../x.png</image>"), HasSubstr("leads out of the map's folder"));
    EXPECT_THAT(warningsWith("<image>a.webp</image>"), HasSubstr("it is a WebP picture"));
    EXPECT_THAT(warningsWith("<video>a.mp4</video>"), HasSubstr("the video background \"a.mp4\" can't be shown"));
    EXPECT_THAT(warningsWith("<gridType>hexFlat</gridType>"), HasSubstr("\"hexFlat\" is hexagonal"));
}

TEST(BattlePictures, TheFogsAlphaIsWhatTheAutomapStartsWith) {
    const MapFolder folder;
    Image fog({20, 10}, {0, 0, 0, 0});
    for (int y = 0; y < 5; ++y) std::fill_n(&fog.at(5, y), 10, Rgba{0, 0, 0, 255});
    folder.write("fog.png", fog);
    const Battle result = folder.open(map({4, 2}, "<fog>fog.png</fog>"));
    std::string mapped;
    result.level().tiles.forEachCell([&](Cell cell) { mapped += result.level().tiles[cell].isMapped ? 'x' : '.'; });
    EXPECT_EQ(mapped, ".xx.....");
}

TEST(BattleFurniture, MarkersArePlacesAndNotes) {
    const Battle result = read(map({3, 1}, "<marker><name>Pit &amp; pendulum</name><label>C1</label>" + xy(25, 5) +
                                               "</marker>" + marker("Pit &amp; pendulum", 5, 5)));
    const Level& level = result.level();
    ASSERT_EQ(level.places.size(), 2U);
    EXPECT_EQ(level.places[0].name, "Pit & pendulum");
    EXPECT_EQ(level.places[0].cell, (Cell{2, 0}));
    EXPECT_EQ(thingsAt(level.markers, {2, 0})[0].text, "C1: Pit & pendulum");
}

TEST(BattleFurniture, AMarkerWithTooManyWordsForANoteIsCutShort) {
    const Battle result = read(map({1, 1}, marker(std::string(1001, 'a'), 5, 5)));
    EXPECT_EQ(result.level().markers.at(0).text, std::string(1000, 'a'));
}

TEST(BattleFurniture, ATileIsAPropByItsMiddleAndLiesFlatOnTheMapLayer) {
    const MapFolder folder;
    folder.write("barrel, 2.png", Image({8, 8}));
    const std::string size = "<width>20</width><height>10</height><rotation>90</rotation>";
    const Battle result = folder.open(map({4, 3}, tile("barrel, 2.png", xy(22, 15) + size + "<layer>object</layer>") +
                                                      tile("barrel, 2.png", xy(15, 10) + size + "<layer>map</layer>") +
                                                      tile("barrel, 2.png", xy(5, 5) + "<hidden>YES</hidden>") +
                                                      tile("gone.png", xy(35, 25))));
    const Level& level = result.level();
    ASSERT_EQ(level.props.size(), 2U);
    EXPECT_EQ(level.props[0].cell, (Cell{2, 1}));
    EXPECT_NEAR(level.props[0].offset.x.toDouble(), -0.3, 0.01);
    EXPECT_EQ(result.reachableCount(), 12U);
    ASSERT_EQ(level.decals.size(), 1);
    const Area area = level.decals[{0}].area;
    EXPECT_EQ(std::tuple(area.corner, area.width, area.height), std::tuple(Cell{1, 0}, 1, 2));
    EXPECT_THAT(result.problems,
                AllOf(HasSubstr("only the game master sees: Barrel"), HasSubstr("\"gone.png\" is missing")));
}

TEST(BattleFurniture, LightsAreOnTilesOrOnTheMapWithRadiiInFeet) {
    const std::string lights = "<tile>" + xy(5, 5) + "<asset><resource/></asset><light><enabled>YES</enabled>" +
                               "<radiusMax>20</radiusMax><color>#ff8000</color></light></tile>" + "<light>" +
                               xy(15, 5) + "<radiusMin>30</radiusMin><color>#ff102030</color></light>" + "<light>" +
                               xy(25, 5) + "<enabled>NO</enabled><radiusMax>20</radiusMax></light>";
    const Battle result = read(map({3, 1}, lights));
    const Level& level = result.level();
    ASSERT_EQ(level.lights.size(), 2U);
    EXPECT_TRUE(level.props.empty());
    EXPECT_EQ(level.lights[0].lamp.radius, 4_fx);
    EXPECT_EQ(level.lights[0].lamp.colour, (Rgba{255, 128, 0}));
    EXPECT_EQ(level.lights[1].lamp.radius, 6_fx);
    EXPECT_EQ(level.lights[1].lamp.colour, (Rgba{0x10, 0x20, 0x30}));
    EXPECT_EQ(read(map({3, 1}, lights + "<gridScale>10</gridScale>")).level().lights[0].lamp.radius, 2_fx);
}

TEST(BattleFurniture, DaylightIsAmbientLightAndOpenSky) {
    const Battle dark = read(map({1, 1}, "<daylight>0.0</daylight>"));
    const Battle dusk = read(map({1, 1}, "<daylight>0.3</daylight>"));
    const Battle noon = read(map({1, 1}, "<daylight>1</daylight>"));
    EXPECT_FALSE(dark.level().isUnderSky);
    EXPECT_TRUE(dusk.level().isUnderSky && noon.level().isUnderSky);
    EXPECT_LT(dark.level().ambient.g, dusk.level().ambient.g);
    EXPECT_LT(dusk.level().ambient.g, noon.level().ambient.g);
    EXPECT_EQ(dusk.level().theme, dark.level().theme);
    EXPECT_NE(dusk.level().theme, noon.level().theme);
}

TEST(BattleFurniture, EveryFieldThatIsNotHonouredIsNamed) {
    const Battle result = read(R"(<map id="A" parent="B" sort="2"><descr>Damp</descr><gridColor>#ccc</gridColor>
        <gridVisible>YES</gridVisible><x>1</x><y>2</y><zoom>1</zoom><snapshot>s.jpg</snapshot><video></video>
        <fogVisible>NO</fogVisible><lineOfSight>YES</lineOfSight><weather>rain</weather>
        <marker><x>1</x><y>1</y><color>#fff</color><shape>pin</shape><content ref="/page/a"/></marker></map>)");
    EXPECT_THAT(result.problems, HasSubstr("left out: fields of <map>: descr, fogVisible, gridColor, gridVisible, "
                                           "lineOfSight, parent, snapshot, sort, weather, x, y, zoom\n"));
    EXPECT_THAT(result.problems,
                HasSubstr("left out: fields of things on the map: marker/color, marker/content, marker/shape\n"));
}

TEST(BattleMonsters, TokensInOneCellAreAGroupAndPlayersAreLeftOut) {
    const std::string rat =
        "<token><name>Nibbles</name><reference>/monster/giant-rat</reference>" + xy(35, 5) + "</token>";
    const std::string bard = "<token><name>Bard</name><reference>/player/bard</reference>" + xy(15, 5) + "</token>";
    const Battle result = read(map({4, 1}, marker("a", 5, 5) + rat + rat + bard));
    EXPECT_THAT(result.groups(), ElementsAre("3,0 x2 Giant rat"));
    EXPECT_THAT(result.problems, HasSubstr("left out: the tokens of players and their friends: Bard"));
}

TEST(BattleMonsters, ACombatantGoesToItsPositionOrItsMarkerOrNearTheStart) {
    const MapFolder folder;
    const auto module = folder.write(
        "module.xml", "<module>" + map({9, 1}, marker("a", 5, 5) + marker("b", 75, 5, "/encounter/nest")) +
                          encounter("nest", combatant("spider") + combatant("zzyzx", xy(55, 5))) + "</module>");
    const auto extra =
        folder.write("more/e.xml", encounter("ambush", combatant("3f2504e0-4f89-11d3-9a0c-0305e82c3301")));
    folder.write(
        "more/compendium.xml",
        "<compendium><monster id='3F2504E0-4F89-11D3-9A0C-0305E82C3301'><name>Bog hag</name></monster></compendium>");
    EXPECT_THAT(open(module, {.encounters = {extra}}).groups(),
                UnorderedElementsAre("7,0 x1 Spider", "5,0 x1 Zzyzx", "3,0 x1 Bog hag"));
    EXPECT_THAT(open(extra).problems, HasSubstr("error: this has an encounter but no map"));
    EXPECT_THAT(open(module, {.encounters = {folder.write("m.xml", map({1, 1}))}}).problems,
                HasSubstr("error: this file has no <encounter>"));
}

TEST(BattleMonsters, InAModuleOfSeveralMapsEachEncounterGoesToItsOwn) {
    const MapFolder folder;
    const auto module = folder.write(
        "module.xml", "<module>" + map({2, 1}, "<name>Cellar</name>") +
                          map({3, 1}, "<name>Loft</name>" + marker("a", 5, 5) + marker("b", 25, 5, "/encounter/bats")) +
                          encounter("bats", combatant("bat")) + encounter("stray", combatant("wolf")) + "</module>");
    const Battle first = open(module);
    EXPECT_EQ(first.level().name, "Cellar");
    EXPECT_THAT(first.groups(), ElementsAre());
    EXPECT_THAT(first.problems, HasSubstr("encounters that belong to no one map: stray"));
    EXPECT_THAT(open(module, {.level = "loft"}).groups(), ElementsAre("2,0 x1 Bat"));
}

}  // namespace
}  // namespace cresset::battle
