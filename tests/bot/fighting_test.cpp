#include <gmock/gmock.h>

#include "sim/hash.hpp"
#include "trial.hpp"

namespace cresset::bot {
namespace {

using testing::Contains;
using testing::Key;

constexpr std::string_view arena = "@.... ..... .....";

std::string bossAt(std::string_view monster, std::string_view more = "Dir='west'") {
    return fmt::format("<group name='boss' monster='{}' x='3' y='1' {}/><wire when='dead(boss)'><win/></wire>", monster,
                       more);
}

int healthLostBy(Style style, const std::string& with) {
    int lost = 0;
    for (std::uint64_t seed = 1; seed <= 5; ++seed) {
        const Trial trial = trialOf(arena, with, {style}, seed);
        EXPECT_TRUE(trial.isWon()) << trial.complaints();
        lost += trial.first().healthLost;
    }
    return lost;
}

TEST(Fighting, FootworkSavesMostOfWhatPlainFightingLoses) {
    EXPECT_LT(healthLostBy(Style::Cunning, bossAt("ogre")) * 3, healthLostBy(Style::Plain, bossAt("ogre")));
}

TEST(Fighting, ItCreepsUpOnAGuardThatLooksAway) {
    // Only a blow on the unaware does 12 with a club.
    const std::string sleeper = bossAt("ogre", "Dir='east' life='12'");
    EXPECT_EQ(trialOf(arena, sleeper).first().attacks.at("club"), 1);
    EXPECT_GT(trialOf(arena, sleeper, {Style::Plain}).first().attacks.at("club"), 1);
}

TEST(Fighting, ItDrawsToAFireWhatOnlyFirelightLetsItHarm) {
    const std::string shade =
        "<group name='boss' monster='shade' x='7' y='1' Dir='west'/><wire when='dead(boss)'><win/></wire>";
    const Trial trial = trialOf("......@. ........", shade + "<cresset x='0' y='0' side='west'/>", {.mostReloads = 0});
    EXPECT_TRUE(trial.isWon()) << trial.complaints();
}

TEST(Fighting, ItCrossesALineOfFireBetweenShots) {
    const auto lostBy = [](Style style) {
        int lost = 0;
        for (int tenths = 12; tenths < 20; ++tenths) {
            const std::string trap =
                fmt::format("<launcher x='7' y='2' side='south' missile='bolt' every='1.{}'/>", tenths - 10);
            lost += trialOf("@......... #######.## #######.##",
                            trap + "<mapped x='0' y='0' width='10' height='3'/>" + goalAt(9), {style})
                        .first()
                        .healthLost;
        }
        return lost;
    };
    EXPECT_EQ(lostBy(Style::Cunning), 0);
    EXPECT_GT(lostBy(Style::Plain), 0);
}

TEST(Fighting, ItPutsOnWhatIsBetter) {
    const Trial trial = trialOf("@......", "<item ref='sword' x='1' y='0'/><item ref='helm' x='2' y='0'/>" + goalAt(6));
    const Champion& ida = trial.world.party[Seat{0}];
    EXPECT_EQ(ida.pockets[Pocket::Head].kind, trialContent().items.find("helm"));
    EXPECT_THAT(
        (std::array{ida.pockets[Pocket::MainHand].kind, trial.world.party[Seat{1}].pockets[Pocket::MainHand].kind}),
        testing::UnorderedElementsAre(trialContent().items.find("sword"), trialContent().items.find("club")));
}

TEST(Fighting, ItDrinksAndCastsInAFight) {
    DrawnWorld world = worldFrom(
        "@.",
        {.with = "<group name='boss' monster='ogre' x='1' y='0' Dir='west'/><wire when='dead(boss)'><win/></wire>"},
        trialContent());
    world.party[Seat{0}].pools[Pool::Health] = 12;
    world.party[Seat{1}].pockets[packPocket(0)] = {trialContent().items.find("potion")};
    world.party.spells = {trialContent().spells.find("bolt")};
    world.advance(Ticks{5});
    const Trial trial = trialOf(world);
    EXPECT_THAT(trial.first().itemsUsed, Contains(Key("potion")));
    EXPECT_THAT(trial.first().spellsCast, Contains(Key("bolt")));
}

TEST(Fighting, ItRevivesTheFallenAndRests) {
    DrawnWorld world =
        worldFrom("..@.....", {.with = "<cresset x='0' y='0' side='west' lit='yes'/>" + goalAt(7)}, trialContent());
    world.party[Seat{1}].pools[Pool::Health] = 0;
    EXPECT_EQ(trialOf(world).world.party[Seat{1}].pools[Pool::Health], 30);
}

TEST(Fighting, DeathsAndReloadsAreCounted) {
    const Trial trial = trialOf(arena, bossAt("doom"), {.mostReloads = 3});
    EXPECT_EQ(trial.report.ending, Ending::Dead);
    EXPECT_EQ(trial.report.deaths, 4);
    EXPECT_EQ(trial.report.reloads, 3);
    EXPECT_EQ(trial.first().deaths, 4);
    EXPECT_GT(trial.report.undone, Ticks{});
    EXPECT_THAT(trial.report.failure, testing::HasSubstr("killed by the doom at"));
}

TEST(Fighting, AfterTwoDeathsItGoesAnotherWay) {
    const Trial trial = trialOf("...@........", "<group monster='doom' x='0' y='0' Dir='west'/>" + goalAt(11));
    EXPECT_TRUE(trial.isWon()) << trial.complaints();
    EXPECT_EQ(trial.report.reloads, 2);
}

TEST(Fighting, OneSeedGivesOneGame) {
    const auto hashFor = [](std::uint64_t seed) { return worldHash(trialOf(arena, bossAt("ogre"), {}, seed).world); };
    EXPECT_EQ(hashFor(3), hashFor(3));
    EXPECT_NE(hashFor(3), hashFor(4));
}

}  // namespace
}  // namespace cresset::bot
