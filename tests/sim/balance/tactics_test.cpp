// What each way of fighting costs, against standing and trading blows. It prints the table in docs/rules.md.
#include "tactics.hpp"

#include <fmt/core.h>
#include <gtest/gtest.h>

#include "base/ticks.hpp"

namespace cresset {
namespace {

TEST(Tactics, TimingAndStealthPayAndTheOldTricksDoNot) {
    constexpr int fights = 200;
    struct Claim {
        ScriptedTactic tactic;
        std::string_view name;
        int leastPercent;
        int mostPercent;
    };
    constexpr int any = 10'000;
    constexpr std::array claims{
        Claim{ScriptedTactic::Stand, "standing and trading blows", 100, 100},
        Claim{ScriptedTactic::Circle, "blind circling", 70, any},
        Claim{ScriptedTactic::Dodge, "timed dodging with flanking", 0, 50},
        Claim{ScriptedTactic::Sneak, "from behind in the dark", 0, 50},
        Claim{ScriptedTactic::BackAway, "backing away while shooting", 50, any},
        Claim{ScriptedTactic::SlamDoor, "door-slamming", 70, any},
        Claim{ScriptedTactic::HopStairs, "stair-hopping", 70, any},
    };
    int standing = 0;
    for (const auto& [tactic, name, leastPercent, mostPercent] : claims) {
        const Toll toll = tollOf(tactic, fights);
        if (tactic == ScriptedTactic::Stand) standing = toll.healthLost;
        ASSERT_GT(standing, 0);
        const double percent = 100.0 * toll.healthLost / standing;
        fmt::print("| {} | {:.1f} | {:.0f}% | {:.1f} s | {} |\n", name, 1.0 * toll.healthLost / fights, percent,
                   static_cast<double>(toll.ticks) / ticksPerSecond / fights, toll.wins);
        EXPECT_GE(percent, leastPercent) << name;
        EXPECT_LE(percent, mostPercent) << name;
        EXPECT_TRUE(mostPercent == any || toll.wins == fights) << name << " must win to count as cheap";
    }
}

}  // namespace
}  // namespace cresset
