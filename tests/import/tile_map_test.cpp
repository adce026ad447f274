// <TileMap> and <IsometricTileMap>.
#include <gmock/gmock.h>

#include "importing.hpp"
#include "sim/passage.hpp"

namespace cresset {
namespace {

using testing::HasSubstr;

/// The tile `g` is grass, and `w` a wall of moss. `objects` start on the line after the ground's end.
std::string tileMapText(std::string_view ground, std::string_view objects = {}, std::string_view attributes = {}) {
    return fmt::format(
        "<TileMap {}><Tile index='g' treadableValue='0' spriteName='grass'/>"
        "<Tile index='w' treadableValue='1' spriteName='old_moss'/><ground>\n{}\n</ground>\n{}</TileMap>",
        attributes, ground, objects);
}

Imported tileMapOf(std::string_view ground, std::string_view objects = {}, std::string_view attributes = {}) {
    return ImportingGame().read("map.xml", tileMapText(ground, objects, attributes));
}

TEST(TileMap, AnUnwalkableTileIsRockAndThePartyStartsInTheLargestAreaUnderTheSky) {
    const Imported imported =
        tileMapOf("g,w,g,g,g\n\n  g , w , g,g,g,", "", "name='Smithy &amp; yard' width='5' height='2'");
    EXPECT_EQ(imported.problems, "");
    const Level& level = imported.level();
    EXPECT_EQ(imported.map->format, "tilemap");
    EXPECT_EQ(imported.plan(), "x#... x#...");
    EXPECT_EQ(level.name, "Smithy & yard");
    EXPECT_TRUE(level.isUnderSky);
    EXPECT_EQ(level.pictures[level.tiles[(Cell{2, 0})].floor].name, "mossy_floor.png");
    EXPECT_EQ(level.pictures[level.edges[level.tiles[(Cell{2, 1})].edges[Direction::West]].picture].name,
              "mossy_wall.png");
}

TEST(TileMap, EachShapeWrapsItsOwnWay) {
    for (const auto& [shape, wrap] : {std::pair{0, Wrap::None}, {1, Wrap::Both}, {2, Wrap::X}, {3, Wrap::Y}}) {
        const Imported imported = tileMapOf("g,g,g\ng,g,g\ng,g,g", "", fmt::format("shape='{}'", shape));
        EXPECT_EQ(imported.level().wrap, wrap);
        const DrawnWorld world = imported.start();
        EXPECT_EQ(stepFrom(world, {0, 0}, Direction::West).has_value(), shape == 1 || shape == 2);
        EXPECT_EQ(canSeeAcross(world, {0, 0}, Direction::North), shape == 1 || shape == 3);
    }
    EXPECT_EQ(tileMapOf("g,g,w,g,g,g,w,g,g", "", "shape='2'").plan(), "..#xxx#..");
}

TEST(TileMap, AStaticObjectOverridesItsTile) {
    const Imported imported =
        tileMapOf("g,g,w,g,g,w",
                  "<StaticObject GraphicalObject='objects/bridge.xml' tileX='2' tileY='0' treadableValue='0'/>"
                  "<StaticObject GraphicalObject='objects/tree.xml' tileX='0' tileY='0' treadableValue='1'/>"
                  "<StaticObject GraphicalObject='objects/tree.xml' tileX='3' tileY='0' treadableValue='0'/>"
                  "<StaticObject GraphicalObject='objects/bridge.xml' tileX='5' tileY='0' treadableValue='1'/>");
    EXPECT_EQ(imported.plan(), "o....o");
    std::vector<std::string> props;
    for (const Prop& prop : imported.level().props) props.push_back(imported.content().props[prop.kind].name);
    EXPECT_THAT(props, testing::ElementsAre("pillar", "bridge", "pillar", "bridge"));
}

TEST(TileMap, ItemsLieOnTheFloorUnderTheirOwnNames) {
    const Imported imported = tileMapOf(
        "g,g,w", "<Object tileX='2' tileY='0'><Item name='Torch'/><Item name='Odd Thing' quality='90'/></Object>");
    const std::vector<FloorItem>& items = imported.level().items;
    ASSERT_EQ(items.size(), 2);
    EXPECT_EQ(items[0].cell, (Cell{1, 0}));
    EXPECT_EQ(imported.content().items[items[0].item.kind].name, "torch");
    EXPECT_EQ(imported.content().items[items[1].item.kind].title, "Odd Thing");
}

TEST(TileMap, ReportsEveryFieldThatItDoesNotHonour) {
    const Imported imported =
        ImportingGame().read("map.xml", R"(<?xml version="1.0"?><!DOCTYPE IsometricTileMap SYSTEM "map.dtd">
<IsometricTileMap name="n" width="13" height="13" tileSet="sets/default.xml" tileWidth="64" tileHeight="32" shape="0">
<tiles><Tile index="a" treadableValue="0" elevation="0,1,0,0" spriteName="lava"/></tiles>
<ground>a,A,b
a</ground>
<objects><StaticObject GraphicalObject="o/forge.xml" tileX="1" tileY="0" treadableValue="0"/>
<Object tileX="0" tileY="0"><Item name="torch" quality="100"/></Object></objects></IsometricTileMap>)");
    EXPECT_EQ(imported.plan(), "... .##");
    for (const char* note : {"not read: o/forge.xml, sets/default.xml", "tileHeight, tileWidth", "<Tile>: elevation",
                             "<Item>: quality", "look for: lava", "says 13x13 tiles, but its ground has 3x2",
                             R"(no <Tile> has the index "b")", "map.xml:5:1: warning: this row has 1 of 3"}) {
        EXPECT_THAT(imported.problems, HasSubstr(note));
    }
}

TEST(TileMap, RefusesWhatCannotBePlayedWithItsLine) {
    const std::vector<std::pair<std::string, std::string>> faults{
        {"<TileMap/>", "no <ground>"},
        {tileMapText(""), "has nothing in it"},
        {tileMapText("w"), "no open cell"},
        {tileMapText("g", "", "shape='4'"), "shape must be"},
        {tileMapText("g", "", "width='99999'"), "past the limit of 1024"},
        {tileMapText(std::string(5000, ',')), "past the limit of 1024"},
        {tileMapText("g", "<Object tileX='NaN' tileY='0'/>"), "map.xml:4:9: error: tileX must be"},
        {tileMapText("g", "<StaticObject tileX='0' tileY='99999999999'/>"), "tileY must be"},
    };
    const ImportingGame game;
    for (const auto& [text, message] : faults) {
        const Imported imported = game.read("map.xml", text);
        EXPECT_FALSE(imported.map) << text;
        EXPECT_THAT(imported.problems, HasSubstr(message));
    }
}

}  // namespace
}  // namespace cresset
