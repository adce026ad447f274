// Reading mechanisms, wires, and levels that lead to one another.
#include <set>

#include <gmock/gmock.h>

#include "content/level_file.hpp"
#include "content/survey.hpp"
#include "modded_game.hpp"
#include "support/drawing.hpp"
#include "support/printing.hpp"

namespace cresset {
namespace {

/// Without their places. The level's open cells are 0,0 to 2,0, and a pillar is on the last.
std::string complaintsAbout(const std::string& elements) {
    const std::string levers = "<lever name='a' x='0' y='0' side='north'/><lever name='b' x='0' y='0' side='south'/>";
    const std::string problems = problemsOfLevel(levelText("@.o#", {.with = levers + elements}));
    std::string messages;
    for (const std::string_view line : split(problems, "\n")) messages += line.substr(line.find(": ") + 2);
    return messages;
}

struct Complaint {
    const char* elements;
    const char* message;
};

void expectEach(std::initializer_list<Complaint> complaints) {
    for (const Complaint& complaint : complaints) EXPECT_EQ(complaintsAbout(complaint.elements), complaint.message);
}

TEST(MechanismProblems, OfPlace) {
    expectEach({
        {"<lever x='0' y='0' side='east'/>", "error: <lever> needs a wall, and 0,0 has none to its east"},
        {"<button x='0' y='0' side='north'/>", "error: the north wall of 0,0 is taken by the mechanism on line 2"},
        {"<plate name='p' x='3' y='0'/><wire when='p'/>", "error: <plate> at 3,0 is in rock"},
        {"<pit x='1' y='0' to='0,0'/><teleporter x='1' y='0' to='0,0'/>",
         "error: the floor of 1,0 is taken by the mechanism on line 2"},
        {"<plate name='A' x='1' y='0'/>", R"(error: there is a mechanism "A" on line 2 already)"},
        {"<plate name='my plate' x='1' y='0'/>", R"(error: name must be one word, with no brackets, not "my plate")"},
        {"<plate x='1' y='0' look='shiny'/>", R"(error: no fixture "shiny")"},
        {"<inscription x='1' y='0' side='north'/>", "error: inscription needs some text"},
    });
}

TEST(MechanismProblems, OfDestination) {
    expectEach({
        {"<stairs x='1' y='0'/>", R"(error: <stairs> leads nowhere: it needs "to" or "level")"},
        {"<pit x='1' y='0'/>", R"(error: <pit> leads nowhere: it needs "to" or "level", or "below" on <level>)"},
        {"<stairs x='1' y='0' level='rooms'/>", R"(error: no level "rooms"; did you mean "room"?)"},
        {"<stairs x='1' y='0' level='../maps/room'/>", R"(error: no level "../maps/room"; did you mean "room"?)"},
        {"<pit x='1' y='0' level='room'/>", R"(error: this leads to 1,0 of "room", which is rock)"},
        {"<pit x='1' y='0' to='2,0'/>", R"(error: this leads to 2,0 of "level", which is blocked by a prop)"},
        {"<pit x='1' y='0' to='-1,9'/>", R"(error: this leads to -1,9 of "level", which is outside its grid)"},
        {"<pit x='1' y='0' to='1,0'/>", R"(error: this leads to 1,0 of "level", which is its own cell)"},
        {"<pit x='1' y='0' to='wel'/><place name='well' x='0' y='0'/>",
         R"(error: no place "wel" in "level"; did you mean "well"?)"},
    });
}

TEST(MechanismProblems, OfSignals) {
    expectEach({
        {"<wire when=''/>", "error: when needs a mechanism's name at its end"},
        {"<wire when='a and or b'/>", R"(error: when needs a mechanism's name before "or")"},
        {"<wire when='a b'/>", R"(error: when needs "and" or "or" before "b")"},
        {"<wire when='(a'/>", R"-(error: when needs ")" at its end)-"},
        {"<wire when='dead(zombies)'/>", R"(error: no group is named "zombies")"},
        {"<wire when='gaet'/><timer name='gate' seconds='1'/>",
         R"(error: no mechanism is named "gaet"; did you mean "gate"?)"},
        {"<plate x='1' y='0' when='a'/>", "error: nothing can work a <plate>"},
        {"<wire when='a'><count ref='b'/></wire>", R"(error: <count> can't work the <lever> "b")"},
        {"<plate x='1' y='0' once='yes'/>", R"(warning: "once" is for actions, and there are none here)"},
    });
    EXPECT_EQ(complaintsAbout("<wire when='" + std::string(100'000, '(') + "'/>"),
              "error: this is nested past the limit of 100");
}

TEST(MechanismProblems, ALoopNeedsADelay) {
    expectEach({
        {"<wire when='a'><on ref='b'/></wire><wire when='b'><off ref='a'/></wire><wire when='b'/>",
         R"(error: wires go round in a loop with no delay, through "a", "b"; one of them needs "after")"},
        {"<wire name='w' when='not w'/>",
         R"(error: wires go round in a loop with no delay, through "w"; one of them needs "after")"},
        {"<wire when='a'><on ref='b'/></wire><wire when='b' after='1'><off ref='a'/></wire>", ""},
        {"<wire when='a' if='not b'><on ref='b'/></wire>", ""},
    });
}

TEST(MechanismProblems, OfGroupsAndLairs) {
    expectEach({
        {"<lair><group monster='blob' x='1' y='0'/></lair>", R"(error: <lair> needs the attribute "total")"},
        {"<lair total='1'/>", "error: the lair has no <group>"},
        {"<group monster='blob' x='1' y='0' orders='patrol'/>", "error: a patrol needs at least one <waypoint>"},
        {"<group monster='blob' x='1' y='0'><waypoint x='3' y='0'/></group>", "error: <waypoint> at 3,0 is in rock"},
        {"<item ref='torch' count='2' x='1' y='0'/>", R"(error: "torch" does not stack)"},
    });
}

TEST(LevelMechanisms, HaveKeysThatAreUniqueAndSurviveAnInsertion) {
    const auto keysWith = [](const std::string& first) {
        std::set<std::string> keys;
        const Level level =
            levelFrom("@.", {.with = first + R"(<plate name='P' x='1' y='0'><say>A</say><say>B</say></plate>
            <door x='0' y='0' side='east' when='p'/><wire when='p'/><wire when='p'/>)"});
        for (const Mechanism& mechanism : level.mechanisms) EXPECT_TRUE(keys.insert(mechanism.key).second);
        return keys;
    };
    EXPECT_THAT(keysWith("<lever x='0' y='0' side='north'/>"), testing::IsSupersetOf(keysWith("")));
}

TEST(LevelMechanisms, TeleportersAndSecretDoorsCountForReach) {
    const Level level = levelFrom(
        "@.#.#.", {.with = "<door x='0' y='0' side='east' secret='yes'/><teleporter x='1' y='0' to='3,0' on='no'/>"});
    const Grid<Reach> reach = reachableCells(level);
    EXPECT_EQ((reach[{3, 0}]), Reach::Reachable);
    EXPECT_EQ((reach[{5, 0}]), Reach::Unreachable);
}

std::string withStairsTo(std::string_view stem, const std::string& name = "") {
    return levelText("@.", {.level = fmt::format("name='{}'", name),
                            .with = fmt::format("<stairs x='0' y='0' level='{}' to='1,0'/>", stem)});
}

TEST(LevelSets, HoldEachLevelOnceWithTheFirstFirst) {
    ModdedGame game;
    game.mod().file("maps/a.xml", withStairsTo("B")).file("maps/b.xml", withStairsTo("room", "old"));
    const std::filesystem::path first = game.folder() / "maps/a.xml";
    game.mod().file("maps/b.xml", withStairsTo("a", "new"));
    Problems problems;
    const std::vector<Level> levels = loadLevels(game.content(), first, problems);
    ASSERT_EQ(levels.size(), 2U) << linesOf(problems);
    EXPECT_EQ(levels[1].name, "new");
    EXPECT_EQ(levels[0].mechanisms[{0}].destination()->level.index, 1);
    EXPECT_EQ(levels[1].mechanisms[{0}].destination()->level.index, 0);
}

TEST(LevelSets, OutsideTheModsPreferTheirNeighbours) {
    const Scratch folder;
    folder.write("room.xml", withStairsTo("a", "neighbour"));
    Problems problems;
    const std::vector<Level> levels = loadLevels(testContent(), folder.write("a.xml", withStairsTo("room")), problems);
    ASSERT_EQ(levels.size(), 2U) << linesOf(problems);
    EXPECT_EQ(levels[1].name, "neighbour");
}

TEST(LevelSets, FailByTheirOwnErrorsAndByNoEarlierOnes) {
    const Scratch folder;
    folder.write("bad.xml", levelText("@.", {.with = "<item ref='nothing' x='0' y='0'/>"}));
    Problems problems;
    EXPECT_THAT(loadLevels(testContent(), folder.write("a.xml", withStairsTo("bad")), problems), testing::IsEmpty());
    EXPECT_THAT(linesOf(problems), testing::StartsWith("bad.xml:2:"));
    EXPECT_TRUE(loadLevel(testContent(), folder.write("good.xml", levelText("@")), problems));
}

TEST(LevelSets, HaveALimit) {
    const Scratch folder;
    for (std::size_t index = 0; index <= levelCountLimit; ++index) {
        folder.write(fmt::format("{}.xml", index), withStairsTo(std::to_string(index + 1)));
    }
    Problems problems;
    EXPECT_THAT(loadLevels(testContent(), folder / "0.xml", problems), testing::IsEmpty());
    EXPECT_THAT(linesOf(problems), testing::HasSubstr("limit of 256"));
}

}  // namespace
}  // namespace cresset
