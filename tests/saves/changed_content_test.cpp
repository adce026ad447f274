// A save outlives the content that it was made with.
#include <deque>

#include <gmock/gmock.h>

#include "playing.hpp"
#include "sim/hash.hpp"
#include "sim/inventory.hpp"

namespace cresset {
namespace {

using testing::HasSubstr;

constexpr std::string_view extras = R"(
  <skill name="climbing"/>
  <condition name="glow"/>
  <item name="gem" extends="key"><use><afflict condition="glow" time="90"/></use></item>
  <monster name="bat" extends="rat"/>
  <champion name="Zed"><skill ref="climbing"/><kit><item ref="gem"/></kit></champion>
  <champion name="Ida"><skill ref="climbing"/><kit><item ref="gem"/><item ref="gem"/><item ref="oil"/></kit></champion>)";

std::string hall(std::string_view things, std::string_view grid = "......") {
    return fmt::format("<level><grid>{}</grid><start x='0' y='0' facing='east'/>{}</level>", grid, things);
}

class ChangedContent : public testing::Test {
protected:
    /// The frozen game, with a mod of these definitions and this level `hall`.
    const Content& modded(std::string_view definitions, std::string_view level = {}) {
        const std::filesystem::path mod = std::to_string(contents.size());
        folder.write(mod / "databases/mod.xml", fmt::format("<mod>{}</mod>", definitions));
        if (!level.empty()) folder.write(mod / "maps/hall.xml", level);
        contents.push_back(loadContent({frozenFolder(), folder / mod}, problems));
        EXPECT_FALSE(problems.hasErrors()) << linesOf(problems);
        return contents.back();
    }

    Playthrough reopened(const Playthrough& game, const Content& content) {
        problems = {};
        auto loaded = parseSave(content, saveText(game, {}).value(), "my.save", problems);
        if (!loaded) throw std::runtime_error(linesOf(problems));
        return std::move(*loaded);
    }

    /// Plays on one version of the level, and loads into another.
    Playthrough afterEdit(const std::string& before, std::string_view words, const std::string& after) {
        const Playthrough game = gameAfter(words, {"hall"}, modded("", before));
        return reopened(game, modded("", after));
    }

    Scratch folder;
    Problems problems;
    std::deque<Content> contents;
};

TEST_F(ChangedContent, AModThatOnlyAddsChangesNothing) {
    const Playthrough game = gameAfter("take forward wait:100");
    const auto loaded =
        reopened(game, modded("<skill name='a'/><item name='a' extends='key'/><monster name='a' extends='rat'/>"));
    EXPECT_EQ(linesOf(problems), "");
    EXPECT_EQ(worldHash(loaded.world), worldHash(game.world));
}

TEST_F(ChangedContent, AModThatIsMissingForAWhileLosesNothing) {
    const Content& whole =
        modded(extras, hall("<item ref='gem' x='1' y='0'/><item ref='key' x='1' y='0'/><door x='3' y='0' side='east'/>"
                            "<group monster='bat' x='4' y='0' Dir='east'/>"
                            "<group monster='rat' x='5' y='0'><item ref='gem'/></group>"));
    const std::vector party{whole.champions.find("Zed"), whole.champions.find("Ida")};
    const Playthrough game = gameAfter("apply:2:1 swap:2:2 forward", {"hall", 1, party}, whole);

    const Content& bare = modded("", hall("<item ref='key' x='1' y='0'/><group monster='rat' x='5' y='0'/>"));
    const Playthrough without = reopened(game, bare);
    EXPECT_THAT(linesOf(problems),
                HasSubstr("warning: there is no item \"gem\" now; the save keeps it until there is"));
    EXPECT_EQ(without.world.party.champions.size(), 1U);
    EXPECT_EQ(without.world.here().groups.size(), 1);
    EXPECT_EQ(without.world.here().items.size(), 1U);

    EXPECT_EQ(worldHash(reopened(reopened(without, bare), whole).world), worldHash(game.world));
    EXPECT_EQ(linesOf(problems), "");
}

TEST_F(ChangedContent, AnItemThatComesBackToAFullPocketIsPacked) {
    const Content& whole = modded(extras);
    Playthrough without = reopened(gameAfter("", {}, whole), frozenContent());
    playWords(without, "take");
    const Playthrough back = reopened(without, whole);
    const auto& pockets = back.world.party.champions[0].pockets.values;
    EXPECT_EQ(std::ranges::count(pockets, whole.items.find("gem"), &Item::kind), 2);
    EXPECT_TRUE(isCarried(back.world.party, whole.items.find("scroll")));
}

TEST_F(ChangedContent, WithNoneOfItsChampionsTheDefaultPartyStandsIn) {
    const Content& whole = modded(extras);
    const Playthrough without = reopened(gameAfter("", {{}, 1, {whole.champions.find("Zed")}}, whole), frozenContent());
    EXPECT_THAT(linesOf(problems), HasSubstr("the default party stands in"));
    EXPECT_EQ(without.world.party.champions.size(), 4U);
    EXPECT_EQ(reopened(without, whole).world.party.champions[0].kind, whole.champions.find("Zed"));
}

TEST_F(ChangedContent, WithoutItsLevelThePartyIsAtTheFirstOnesStart) {
    const Playthrough loaded = reopened(
        gameAfter("take forward", {"hall"}, modded("", hall("<item ref='oil' x='0' y='0'/>"))), frozenContent());
    EXPECT_THAT(linesOf(problems),
                HasSubstr("there is no level \"hall\" now, so the party is at the start of \"The Keep\""));
    EXPECT_EQ(loaded.world.party.at, loaded.world.level->start);
    EXPECT_TRUE(isCarried(loaded.world.party, frozenContent().items.find("oil")));
}

TEST_F(ChangedContent, ChangedDefinitionsHoldAtOnce) {
    const Playthrough loaded =
        reopened(gameAfter(""), modded("<monster name='soldier'><life>50</life><armour>7</armour></monster>"
                                       "<champion name='Ida'><health>5</health></champion>"
                                       "<item name='helm'><worn>feet</worn></item>"));
    const Group& watch = loaded.world.here().groups[{0}];
    EXPECT_EQ(watch.stats.armour, 7);
    EXPECT_EQ(watch.members[0].life, 50);
    const Champion& ida = loaded.world.party.champions[0];
    EXPECT_EQ(ida.pools[Pool::Health], 5);
    EXPECT_GE(findItem(ida, loaded.world.content->items.find("helm")), Pocket::FirstOfPack);
}

TEST_F(ChangedContent, WhatIsNowInRockOrOffTheGridIsMoved) {
    const Playthrough loaded =
        afterEdit(hall(""), "forward forward swap:1:main drop forward forward forward", hall("", "..##."));
    EXPECT_EQ(loaded.world.party.at.cell, (Cell{4, 0}));
    EXPECT_TRUE(loaded.world.level->tiles[loaded.world.here().items.at(0).cell].isOpen);
    EXPECT_THAT(linesOf(problems), HasSubstr("warning: \"sword\" has no room at"));
}

TEST_F(ChangedContent, ANewGroupMakesWayForTheParty) {
    const Playthrough loaded = afterEdit(hall(""), "forward forward", hall("<group monster='rat' x='2' y='0'/>"));
    EXPECT_EQ(loaded.world.here().groups[{0}].cell, (Cell{1, 0}));
    EXPECT_EQ((loaded.world.here().occupants[{1, 0}].index), 0);
    EXPECT_FALSE((loaded.world.here().occupants[{2, 0}]));
}

TEST_F(ChangedContent, NewItemsAppearAndTakenOnesStayTaken) {
    const Playthrough loaded = afterEdit(hall("<item ref='oil' x='0' y='0'/>"), "take",
                                         hall("<item ref='key' x='4' y='0'/><item ref='oil' x='5' y='0'/>"));
    ASSERT_EQ(loaded.world.here().items.size(), 1U);
    EXPECT_EQ(loaded.world.here().items[0].cell, (Cell{4, 0}));
}

TEST_F(ChangedContent, MechanismsKeepTheirStatesAndNewWiresTakeThemIn) {
    const std::string lever = "<lever name='lever' x='0' y='0' side='north'/>";
    const Playthrough loaded =
        afterEdit(hall(lever), "turn-left use",
                  hall("<door x='0' y='0' side='east'/><door x='1' y='0' side='east' when='lever'/>" + lever));
    EXPECT_FALSE(loaded.world.here().mechanisms[0].isOn);
    EXPECT_TRUE(loaded.world.here().mechanisms[1].isOn);
}

}  // namespace
}  // namespace cresset
