// The mapping database, and the parts of settling that all formats share.
#include <cmath>

#include <gmock/gmock.h>

#include "base/random.hpp"
#include "import/counterparts.hpp"
#include "import/terrain.hpp"
#include "importing.hpp"

namespace cresset {
namespace {

using foreign::Role;

std::string counterpartName(const Content& content, std::string_view name, Role role = Role::Monster) {
    const Counterpart* found = foreign::counterpartOf(content, name, role);
    return found != nullptr ? found->name : "";
}

TEST(Mapping, MatchesWholeWordsAndPrefersTheLongestPhraseAndThenTheLast) {
    EXPECT_EQ(counterpartName(shippedGame(), "GiantRats_02"), "rodents");
    EXPECT_EQ(counterpartName(shippedGame(), "Pirate"), "");
    EXPECT_EQ(counterpartName(shippedGame(), "Wolf Spider"), "bugs");
    EXPECT_EQ(counterpartName(shippedGame(), "dead-tree", Role::Prop), "dead_trees");
    EXPECT_EQ(counterpartName(shippedGame(), "skeleton", Role::Prop), "remains");
}

TEST(Mapping, EveryShippedLookIsInAShippedTheme) {
    const auto isInSomeTheme = [](const std::string& look, std::vector<Look> Theme::*looks) {
        return std::ranges::any_of(shippedGame().themes, [&](const Theme& theme) {
            return std::ranges::count(theme.*looks, look, &Look::name) > 0;
        });
    };
    ASSERT_GT(shippedGame().mapping.counterparts.size(), 0);
    for (const Counterpart& counterpart : shippedGame().mapping.counterparts) {
        for (const std::string& look : counterpart.walls) EXPECT_TRUE(isInSomeTheme(look, &Theme::walls)) << look;
        for (const std::string& look : counterpart.floors) EXPECT_TRUE(isInSomeTheme(look, &Theme::floors)) << look;
    }
}

TEST(Mapping, AModExtendsItAndWins) {
    const WarlockGame game;
    game.write("mod/databases/more.xml",
               "<m><counterpart name='mine' for='wisp, rat' monster='guard' size='2' flies='yes' tint='#80ff80'/>"
               "<foreign_format name='warlocks-gauntlet'><life>0 100, 10 200</life></foreign_format></m>");
    Problems problems;
    const Content content = loadContent({game.path(), game / "mod"}, problems);
    game.write("data/m.xml", WarlockGame::mapText({2, 1}, "<obj code='rat' x='1' y='0'/>"));
    const Imported imported = importOf(content, game / "data/m.xml");
    const MonsterKind& rat = imported.content().monsters[imported.level().groups.at(0).kind];
    EXPECT_EQ(imported.level().pictures[rat.art[View::Front].picture].name, "guard_front.png");
    EXPECT_EQ(rat.stats.life, 140);
    EXPECT_TRUE(rat.stats.flies);
    EXPECT_EQ(rat.size, 2_fx);
    EXPECT_EQ(rat.tint, (Rgba{0x80, 0xff, 0x80}));
}

TEST(Mapping, ACounterpartTamesItsMonster) {
    const WarlockGame game;
    game.write("databases/more.xml", R"(<m>
        <monster name="brute" extends="guard">
          <armour>9</armour><attack name="club" damage="50"/><attack name="kick" damage="50"/><when name="run" do="flee"/>
        </monster>
        <counterpart name="ogre" monster="brute" life="7" damage="10" armour="1" without="kick run"/></m>)");
    game.write("data/ogre.xml", "<root type='enemy'/>");
    const Imported imported = game.map({2, 1}, "<obj templateFile='data/ogre.xml' x='1' y='0'/>");
    const MonsterKind& ogre = imported.content().monsters[imported.level().groups.at(0).kind];
    EXPECT_EQ(ogre.stats.life, 7);
    EXPECT_EQ(ogre.stats.armour, 1);
    EXPECT_TRUE(ogre.rules.empty());
    ASSERT_EQ(ogre.attacks.size(), 1);
    EXPECT_EQ(ogre.attacks.front().blow.harm.amount.most, 13);
}

TEST(Mapping, EveryShippedMonsterCounterpartDropsOnlyWhatItsMonsterHas) {
    for (const Counterpart& counterpart : shippedGame().mapping.counterparts) {
        for (const std::string& name : counterpart.without) {
            const MonsterKind& monster = shippedGame().monsters[counterpart.monster];
            EXPECT_GT(std::ranges::count(monster.attacks, name, &MonsterAttack::name) +
                          std::ranges::count(monster.rules, name, &BehaviourRule::name) +
                          std::ranges::count(monster.loot, name, &Loot::name),
                      0)
                << counterpart.name << ": " << name;
        }
    }
}

TEST(Mapping, AnImportChangesNoDefinitionOfTheSameName) {
    const WarlockGame game;
    game.write("data/guard.xml", "<root type='enemy'><maxhp min='900' max='900'/></root>");
    const Imported imported = game.map({2, 1}, "<obj templateFile='data/guard.xml' x='1' y='0'/>");
    EXPECT_EQ(imported.level().groups.at(0).stats.life, 450);
    EXPECT_EQ(imported.content().monsters[imported.content().monsters.find("guard")].stats.life, 3);
}

TEST(Mapping, ReportsItsOwnMistakesButNotADefinitionThatAModRemoves) {
    const ImportingGame game;
    const auto problemsWith = [&](std::string_view database) {
        game.write("mod/databases/more.xml", database);
        Problems problems;
        loadContent({game.path(), game / "mod"}, problems);
        return linesOf(problems);
    };
    EXPECT_THAT(problemsWith("<m><counterpart name='c' monster='gaurd'/></m>"),
                testing::HasSubstr(R"(did you mean "guard")"));
    EXPECT_THAT(problemsWith("<m><foreign_format name='lv'><life>5 1, 4 2</life></foreign_format></m>"),
                testing::HasSubstr("rising"));
    EXPECT_THAT(problemsWith("<m><foreign_format name='lv'><life>1 2 3</life></foreign_format></m>"),
                testing::HasSubstr("pairs"));
    EXPECT_EQ(problemsWith("<m><monster name='blob' remove='yes'/></m>"), "");
}

TEST(Mapping, AScaleIsLevelPastItsEnds) {
    const Scale scale{{{10, 2}, {20, 4}, {120, 5}}};
    for (const auto& [from, to] : {std::pair{0.0, 2.0}, {15.0, 3.0}, {20.0, 4.0}, {70.0, 4.5}, {999.0, 5.0}})
        EXPECT_EQ(foreign::scaled(scale, from), to);
    EXPECT_EQ(foreign::scaled({}, 1), std::nullopt);
}

TEST(Room, FindsACellAsNearAsASearchOfAllOfThemDoes) {
    Random random{7};
    const foreign::Terrain terrain(Grid<foreign::sketch::Ground>(12, 9), Wrap::None);
    for (int round = 0; round < 300; ++round) {
        std::vector<Cell> cells(random.between(1, 6));
        for (Cell& cell : cells) cell = {random.between(0, 11), random.between(0, 8)};
        const foreign::Room room(terrain, [&](Cell cell) { return std::ranges::count(cells, cell) > 0; });
        const foreign::Spot spot{random.between(0, 46) / 4.0, random.between(0, 34) / 4.0};
        const auto distanceOf = [&](Cell cell) { return std::hypot(cell.x + 0.5 - spot.x, cell.y + 0.5 - spot.y); };
        EXPECT_DOUBLE_EQ(distanceOf(room.nearestTo(spot).value()), distanceOf(std::ranges::min(cells, {}, distanceOf)));
    }
}

}  // namespace
}  // namespace cresset
