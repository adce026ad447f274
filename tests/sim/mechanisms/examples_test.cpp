// What the tutorial and the example mods promise, played out on the shipped databases.
#include <gmock/gmock.h>

#include "content/level_file.hpp"
#include "guide.hpp"
#include "sim/mechanisms.hpp"
#include "support/drawing.hpp"

namespace cresset {
namespace {

struct ExampleMod {
    ExampleMod(const std::filesystem::path& folder, std::string_view level)
        : content(loadContent({projectFolder(), projectFolder() / "docs/examples" / folder}, problems)),
          levels(loadLevels(content, findLevel(content.mods, level, problems).value(), problems)) {
        if (levels.empty()) throw std::runtime_error(linesOf(problems));
    }

    Problems problems;
    Content content;
    std::vector<Level> levels;
};

TEST(ExampleMods, TheTombOfTheSunCanBeWonAndItsSecretFound) {
    const ExampleMod tomb("sun_tomb", "sun_tomb");
    for (const std::uint64_t seed : {1, 2, 3}) {
        World world = startWorld(tomb.content, tomb.levels, seed);
        Guide(world).follow(R"(
            kill:8,8 recover
            go:6,9 face:west use go:5,8 face:west use loot apply:long_sword
            go:2,5 kill:1,6 kill:3,4 recover go:2,11 face:south use
            go:11,6 loot go:13,4 hold:skull drop
            kill:11,11 go:13,11 face:east use go:7,6 recover
            kill:7,1 go:7,1 face:north hold:sun_stone drop wait:200)");
        EXPECT_EQ(world.outcome, Outcome::Won) << seed;
        EXPECT_EQ(secretsOf(world).found, 1);
    }
}

TEST(ExampleMods, TheLanternToadCanBeBeaten) {
    const ExampleMod pond("lantern_toad", "toad_pond");
    World world = startWorld(pond.content, pond.levels);
    Guide(world).follow("kill:6,2 wait:300");
    EXPECT_EQ(world.outcome, Outcome::Won);
}

TEST(Tutorial, ItsScorpionSpitsFireShunsLightAndSplitsInUnderTwentyLines) {
    const std::string page = contentsOf(projectFolder() / "docs/tutorial.md");
    const std::size_t start = page.rfind("<monsters>", page.find("name=\"fire_scorpion\""));
    const std::string definition = page.substr(start, page.find("```", start) - start);
    EXPECT_LT(std::ranges::count(definition, '\n'), 20);
    const Scratch mod;
    mod.write("databases/fire_scorpion.xml", definition);
    Problems problems;
    const Content content = loadContent({projectFolder(), mod.path()}, problems);
    ASSERT_EQ(linesOf(problems), "");

    DrawnWorld world = worldFrom("@...", {.with = "<group monster='fire_scorpion' x='1' y='0' Dir='west'/>"}, content);
    world.advance(std::chrono::seconds(12));
    EXPECT_GE(world.here().groups[{0}].cell.x, 2);
    EXPECT_TRUE(std::ranges::any_of(world.events, [&](const Event& event) {
        return event.kind == Event::Kind::ChampionHurt && event.damageType == content.damageTypes.find("fire");
    }));

    // Driven into the dead end and killed there.
    Guide(world).follow("go:2,0");
    while (world.here().groups[{0}].isAlive() && world.outcome == Outcome::Playing) world.play("attack:2");
    ASSERT_EQ(world.here().groups.size(), 2);
    const Group& halves = world.here().groups[{1}];
    EXPECT_EQ(halves.kind, content.monsters.find("fire_scorpion"));
    EXPECT_EQ(halves.members.size(), 2U);
}

}  // namespace
}  // namespace cresset
