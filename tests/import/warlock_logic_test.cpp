// The doors, conditions, effects, lairs and exits of a Warlock's Gauntlet map, in play.
#include <gmock/gmock.h>

#include "base/random.hpp"
#include "importing.hpp"
#include "sim/mechanisms.hpp"
#include "sim/passage.hpp"
#include "sim/wounds.hpp"

namespace cresset {
namespace {

using std::chrono::seconds;
using testing::HasSubstr;

std::string conditionText(std::string_view check, std::string_view type, std::string_view param = {}) {
    return fmt::format("<cond check='{}'><type>{}</type><param>{}</param></cond>", check, type, param);
}

std::string effectText(std::string_view element, std::string_view commands) {
    return fmt::format("<{0} type='console'><text>[\n{1}\n]</text></{0}>", element, commands);
}

class WarlockLogic : public testing::Test {
protected:
    /// A corridor to the east.
    DrawnWorld corridor(std::string_view elements, int length = 9) {
        imported = game.map({length, 1}, elements);
        return imported.start();
    }

    /// With a door that fills cell 4, and the region `mat` in cell 1.
    DrawnWorld behindDoor(const std::string& inDoor, const std::string& more = {}) {
        return corridor("<region name='mat' x='1.5' y='0.5'/><obj code='door' x='4.5' y='0.5'>" + inDoor + "</obj>" +
                        more);
    }

    /// It has just stepped on a region with those commands.
    DrawnWorld after(std::string_view commands, const std::string& more = {}) {
        DrawnWorld world = corridor("<region name='mat' x='1.5' y='0.5'>" + effectText("effect-on-enter", commands) +
                                    "</region>" + more);
        world.play("forward");
        return world;
    }

    static bool isDoorOpen(const World& world) {
        const auto door = std::ranges::find_if(world.level->edges, [](const Edge& edge) { return bool(edge.door); });
        return world.here()[door->door].isOn;
    }

    static int monstersOf(const World& world) {
        int count = 0;
        for (const Group& group : world.here().groups) count += static_cast<int>(group.members.size());
        return count;
    }

    static void slayAll(DrawnWorld& world) {
        const std::size_t first = world.events.size();
        for (Id<Group> id{0}; id.index < world.here().groups.size(); ++id.index) {
            for (const Target& target : groupTargets(world, id)) harm(world, {{1000, 1000}}, target, {}, world.events);
        }
        answerEvents(world, world.events, first);
    }

    static std::string said(const DrawnWorld& world) {
        std::string texts;
        for (const Event& event : world.events) {
            if (event.kind == Event::Kind::Read)
                texts += world.level->mechanisms[event.mechanism].as<mechanism::Inscription>()->text + ";";
        }
        return texts;
    }

    WarlockGame game;
    Imported imported;
};

TEST_F(WarlockLogic, ADoorOnACornerIsOneDoorThatBarsTheWholeWay) {
    imported = game.map({5, 2}, "<obj code='door' x='2' y='1'/>");
    EXPECT_EQ(imported.level().edges.size(), 1);
    DrawnWorld world = imported.start();
    world.play("forward forward forward forward right forward forward");
    EXPECT_LE(world.party.at.cell.x, 2);
    world.play("use left forward forward forward forward");
    EXPECT_EQ(world.party.at.cell, (Cell{4, 0}));
}

TEST_F(WarlockLogic, ADoorOpensNoWallThatItOverlaps) {
    imported = game.map({3, 1}, "<obj code='door' x='1.5' y='0.5'/><obj code='half' x='2' y='0.5'/>");
    EXPECT_EQ(imported.plan(), "..x");
}

TEST_F(WarlockLogic, ADoorFollowsEachCheckOfItsCondition) {
    // Before the mat, on it, and past it.
    for (const auto& [check, expected] : {std::pair{"is", "010"}, {"isnt", "101"}, {"once", "011"}, {"never", "100"}}) {
        DrawnWorld world = behindDoor(conditionText(check, "region-triggered", "mat"));
        std::string open;
        for (const char* words : {"", "forward", "forward"}) {
            world.play(words);
            open += isDoorOpen(world) ? '1' : '0';
        }
        EXPECT_EQ(open, expected) << check;
    }
}

TEST_F(WarlockLogic, TimeElapses) {
    DrawnWorld world = behindDoor(conditionText("is", "time-elapsed", "2.0f"));
    world.advance(Ticks{119});
    EXPECT_FALSE(isDoorOpen(world));
    world.advance(Ticks{2});
    EXPECT_TRUE(isDoorOpen(world));
}

TEST_F(WarlockLogic, KilledAndClearWaitForDeaths) {
    for (const std::string& condition :
         {conditionText("once", "killed", "Old Tom"), conditionText("is", "clear", "hostiles")}) {
        DrawnWorld world = behindDoor(condition, "<obj code='rat' name='Old Tom' x='7.5' y='0.5'/>");
        world.play("forward forward forward forward");
        EXPECT_EQ(judge(world, command::Use{}), Verdict::Stuck);
        slayAll(world);
        EXPECT_TRUE(isDoorOpen(world)) << condition;
    }
}

TEST_F(WarlockLogic, ADoorWhoseConditionCanNeverHoldOpensByHandAndIsReported) {
    for (const std::string& condition : {conditionText("is", "none"), conditionText("is", "killed", "nobody"),
                                         conditionText("once", "region-triggered", "nowhere")}) {
        DrawnWorld world = behindDoor(condition);
        world.play("forward forward forward forward use");
        EXPECT_TRUE(isDoorOpen(world));
        EXPECT_THAT(imported.problems, HasSubstr("opens by hand, as its condition can never hold"));
    }
    EXPECT_TRUE(isDoorOpen(behindDoor(conditionText("isnt", "none"))));
}

TEST_F(WarlockLogic, ADoorOffTheMapIsOnlyATrigger) {
    DrawnWorld world =
        corridor("<region name='mat' x='1.5' y='0.5'/><obj code='door' x='-5' y='-5'>" +
                 conditionText("is", "region-triggered", "mat") +
                 effectText("effect-on-open",
                            "msg Now &amp; &lt;here>\ndelay 2\nmsg $MSG_FOUND 25 $MSG_XP\nload-playlist a.xml") +
                 "</obj>");
    EXPECT_EQ(imported.level().edges.size(), 0);
    world.play("forward");
    EXPECT_EQ(said(world), "Now & <here>;");
    world.advance(seconds{2});
    EXPECT_EQ(said(world), "Now & <here>;Found 25 xp;");
    EXPECT_THAT(imported.problems, HasSubstr("left out: console commands: load-playlist"));
}

TEST_F(WarlockLogic, ARegionActsWithinItsScaleAndOnlyWhileItsConditionHolds) {
    DrawnWorld world =
        corridor("<region name='r' x='3.5' y='0.5' scale='3'>" + conditionText("is", "time-elapsed", "5") +
                 effectText("effect-on-enter", "msg in") + "</region>");
    world.play("forward forward back wait:300");
    EXPECT_EQ(said(world), "");
    world.play("forward");
    EXPECT_EQ(said(world), "in;");
}

TEST_F(WarlockLogic, AnItemSpawnsTheMonsterThatAGateWaitsFor) {
    game.write("data/bait.xml", "<root type='item'>" +
                                    effectText("effect",
                                               "spawn-physical data/rat.xml tom\nset-physical-position tom 8.5 0\n"
                                               "spawn-physical data/bait.xml 2 0\nadd-xp 7") +
                                    "</root>");
    DrawnWorld world =
        behindDoor(conditionText("once", "killed", "tom"), "<obj templateFile='data/bait.xml' x='0.5' y='0.5'/>");
    world.advance(seconds{1});
    EXPECT_EQ(monstersOf(world), 0);
    EXPECT_FALSE(isDoorOpen(world));
    world.play("take wait:2");
    EXPECT_TRUE(groupAt(world, {8, 0}));
    EXPECT_EQ(world.here().items.at(0).cell, (Cell{2, 0}));
    EXPECT_TRUE(world.content->items[world.here().items.at(0).item.kind].stacks);
    EXPECT_EQ(world.party.champions.front().experience.at(0), 7);
    slayAll(world);
    EXPECT_TRUE(isDoorOpen(world));
}

TEST_F(WarlockLogic, EffectsDestroyMonstersItemsWallsAndObstacles) {
    DrawnWorld world =
        after("destroy-physical a\ndestroy-physical b\ndestroy-physical c\ndestroy-physical d",
              "<obj code='rat' name='a' x='7.5' y='0.5'/><obj code='coin' name='b' x='2.5' y='0.5'/>"
              "<obj code='wall' name='c' x='3.5' y='0.5'/><obj code='barrel' name='d' x='5.5' y='0.5'/>");
    EXPECT_EQ(monstersOf(world), 0);
    EXPECT_TRUE(world.here().items.empty());
    world.play("wait:60 forward forward forward forward forward");
    EXPECT_EQ(world.party.at.cell.x, 6);
}

TEST_F(WarlockLogic, EffectsMoveMonstersAndTheParty) {
    DrawnWorld world = after("set-physical-position a 8.5 0.5\nset-physical-position player0 3.5 0.5",
                             "<obj code='rat' name='a' x='6.5' y='0.5'/>");
    EXPECT_TRUE(groupAt(world, {8, 0}));
    EXPECT_EQ(world.party.at.cell.x, 3);
}

TEST_F(WarlockLogic, AMonsterAnItemAndALairWaitForTheirCondition) {
    const std::string later = conditionText("is", "time-elapsed", "4");
    DrawnWorld world = corridor("<obj code='rat' x='3.5' y='0.5' rot='90'>" + later +
                                "</obj><obj code='coin' x='1.5' y='0.5'>" + later +
                                "</obj>"
                                "<obj code='nest' x='8.5' y='0.5'>" +
                                later + "</obj>");
    world.advance(seconds{3});
    EXPECT_TRUE(groupAt(world, {3, 0}));
    EXPECT_EQ(monstersOf(world), 1);
    EXPECT_TRUE(world.here().items.empty());
    world.advance(seconds{4});
    EXPECT_FALSE(groupAt(world, {3, 0}));
    EXPECT_GT(monstersOf(world), 1);
    EXPECT_EQ(world.here().items.size(), 1);
}

TEST_F(WarlockLogic, ALairKeepsToItsCountItsLimitAndTheMapsLimit) {
    // The most that live at once, and all that come.
    const auto census = [&](std::string_view inMap, std::string_view inLair) {
        imported = game.map({30, 5}, fmt::format("{}<obj code='nest' x='27.5' y='2.5'>{}</obj>", inMap, inLair));
        DrawnWorld world = imported.start();
        std::pair<int, int> seen;
        for (int round = 0; round < 6; ++round) {
            world.advance(seconds{40});
            seen = {std::max(seen.first, monstersOf(world)), seen.second + monstersOf(world)};
            slayAll(world);
        }
        return seen;
    };
    EXPECT_EQ(census("", "<monster-count>7</monster-count>"), std::pair(4, 7));
    EXPECT_EQ(census("", ""), std::pair(4, 8));
    EXPECT_EQ(census("<max-living-monsters>2</max-living-monsters>", "<monster-count>5</monster-count>"),
              std::pair(2, 5));
    EXPECT_EQ(census("", "<monster-count>0</monster-count>"), std::pair(0, 0));
}

TEST_F(WarlockLogic, NextMapsMakeACampaignThatIsWonWhereTheyEnd) {
    game.write(
        "data/maps/second.xml",
        WarlockGame::mapText({4, 1},
                             "<region name='side door' x='2.5' y='0.5' rot='270'/><region name='exit' x='3.5' "
                             "y='0.5'><next-map>data/maps/third.xml</next-map></region>"
                             "<region name='back' x='1.5' y='0.5'><next-map>data/maps/first.xml</next-map></region>"));
    DrawnWorld world = corridor(
        "<region name='exit' x='1.5' y='0.5'><next-map>data/maps/second.xml</next-map><next-map-region>side "
        "door</next-map-region></region>");
    EXPECT_EQ(imported.map->levels.size(), 2);
    EXPECT_THAT(imported.problems, HasSubstr("missing or unreadable: data/maps/third.xml"));
    world.play("forward wait:1");
    EXPECT_EQ(world.level->name, "second");
    EXPECT_EQ(world.party.at, (Placement{{2, 0}, Direction::East}));
    world.play("forward");
    EXPECT_EQ(world.outcome, Outcome::Won);
    EXPECT_EQ(game.open("data/maps/first.xml", {"SECOND"}).level().name, "second");
}

TEST_F(WarlockLogic, AnExitWaitsForItsConditionAndAFaultyNextMapIsOnlyAWarning) {
    game.write("data/maps/second.xml",
               WarlockGame::mapText(
                   {2, 1}, "<region name='exit' x='1.5' y='0.5'><next-map>data/maps/old.xml</next-map></region>"));
    game.write("data/maps/old.xml", "<map><version>2</version></map>");
    DrawnWorld world = corridor("<region name='exit' x='1.5' y='0.5'><next-map>data/maps/second.xml</next-map>" +
                                conditionText("is", "time-elapsed", "2") + "</region>");
    EXPECT_THAT(imported.problems, HasSubstr("old.xml:1:6: warning: this Warlock's Gauntlet map is of version"));
    world.play("forward wait:30");
    EXPECT_EQ(world.level->name, "first");
    world.advance(seconds{3});
    EXPECT_EQ(world.level->name, "second");
}

std::string randomActor(Random& random) {
    const auto pick = [&](std::initializer_list<const char*> words) {
        return *(words.begin() + random.between(0, static_cast<int>(words.size()) - 1));
    };
    const auto name = [&] { return pick({"a", "b", "c", "A", "not", "entry", "*", ""}); };
    const auto number = [&] { return random.between(-4, 28) / 4.0; };
    std::string inside;
    if (random.between(0, 1) == 0) {
        const char* type = pick({"killed", "clear", "region-triggered", "time-elapsed", "none"});
        const char* param = sameWord(type, "time-elapsed") ? "1" : name();
        inside += conditionText(pick({"is", "isnt", "once", "never"}), type, param);
    }
    std::string commands;
    for (int left = random.between(0, 3); left > 0; --left) {
        commands +=
            pick({"destroy-physical ", "set-physical-position ", "delay 1 ", "msg ", "spawn-physical data/rat.xml ",
                  "spawn-physical data/coin.xml ", "spawn-physical data/nest.xml ", "spawn-physical data/door.xml "});
        commands += name();
        commands += fmt::format(" {} 2\n", number());
    }
    const bool isRegion = random.between(0, 3) == 0;
    inside += effectText(isRegion ? "effect-on-enter" : "effect-on-open", commands);
    if (isRegion && random.between(0, 3) == 0)
        inside += fmt::format("<next-map>data/maps/{}.xml</next-map>", pick({"first", "gone"}));
    std::string tag = isRegion ? "region" : "obj";
    std::string text =
        fmt::format("<{} code='{}'", tag, pick({"wall", "half", "door", "door", "barrel", "rat", "nest", "coin"}));
    text += fmt::format(" name='{}'", name());
    text += fmt::format(" x='{}'", number());
    return text + fmt::format(" y='{}'>{}</{}>\n", number(), inside, tag);
}

TEST_F(WarlockLogic, AnyTangleOfNamesConditionsAndEffectsMakesALevelThatPlays) {
    for (std::uint64_t seed = 1; seed <= 150; ++seed) {
        Random random{seed};
        std::string elements;
        for (int left = 14; left > 0; --left) elements += randomActor(random);
        imported = game.map({6, 6}, elements);
        ASSERT_TRUE(imported.map) << "seed " << seed << '\n' << imported.problems << elements;
        imported.start().advance(seconds{3});
    }
}

}  // namespace
}  // namespace cresset
