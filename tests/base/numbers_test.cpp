// Directions, cells, fixed point, angles and random numbers: what must be the same on every machine.
#include <array>
#include <climits>
#include <cmath>
#include <numbers>

#include <gtest/gtest.h>

#include "base/angle.hpp"
#include "base/id.hpp"
#include "base/random.hpp"
#include "base/slot.hpp"

namespace cresset {
namespace {

TEST(Direction, TurnsAreClockwise) {
    EXPECT_EQ(turned(Direction::North, Side::Right), Direction::East);
    EXPECT_EQ(turned(Direction::North, Side::Left), Direction::West);
    EXPECT_EQ(opposite(Direction::West), Direction::East);
}

TEST(Direction, SideOfNamesTheTurnThatFacesIt) {
    for (const Direction facing : allDirections) {
        for (const Direction wanted : allDirections) EXPECT_EQ(turned(facing, sideOf(wanted, facing)), wanted);
    }
}

TEST(Direction, IsReadByCompassOrByPageInAnyLetterCase) {
    for (const Direction direction : allDirections) EXPECT_EQ(parseDirection(nameOf(direction)), direction);
    EXPECT_EQ(parseDirection("Up"), Direction::North);
    EXPECT_EQ(parseDirection("RIGHT"), Direction::East);
    EXPECT_EQ(parseDirection("down"), Direction::South);
    EXPECT_EQ(parseDirection("Left"), Direction::West);
    EXPECT_EQ(parseDirection("WeSt"), Direction::West);
    EXPECT_FALSE(parseDirection("nort"));
}

TEST(Cell, XRunsEastAndYSouth) {
    EXPECT_EQ(stepTo(Direction::East), (Cell{1, 0}));
    EXPECT_EQ(stepTo(Direction::South), (Cell{0, 1}));
    EXPECT_EQ(along({3, 5}, Direction::North), -5);
    EXPECT_EQ(offsetOf(Slot::NorthEast), (Point{0.25_fx, -0.25_fx}));
}

TEST(Grid, VisitsEachOfItsCellsRowByRow) {
    Grid<int> grid(3, 2);
    int visits = 0;
    grid.forEachCell([&](Cell cell) { grid[cell] = ++visits; });
    EXPECT_EQ(visits, 6);
    EXPECT_EQ((grid[{0, 1}]), 4);
}

TEST(Grid, ContainsNothingPastItsEdges) {
    const Grid<int> grid(3, 2);
    EXPECT_TRUE(grid.contains({0, 0}) && grid.contains({2, 1}));
    for (const Cell outside : {Cell{-1, 0}, Cell{0, -1}, Cell{3, 0}, Cell{0, 2}}) EXPECT_FALSE(grid.contains(outside));
}

TEST(Table, AnIdStaysGoodAsRowsAreAdded) {
    Table<int> table;
    const Id<int> first = table.add(7);
    for (int row = 0; row < 100; ++row) table.add(row);
    EXPECT_EQ(table[first], 7);
    EXPECT_TRUE(first);
    EXPECT_FALSE(Id<int>{});
}

TEST(Fixed, FloorGoesDownBelowZeroToo) {
    EXPECT_EQ((1.75_fx).floor(), 1);
    EXPECT_EQ((-0.25_fx).floor(), -1);
    EXPECT_EQ((-0.25_fx).fraction(), 0.75_fx);
    EXPECT_EQ(cellAt({-0.25_fx, 2.5_fx}), (Cell{-1, 2}));
}

TEST(Fixed, HalvesRoundUp) {
    EXPECT_EQ((2.5_fx).rounded(), 3);
    EXPECT_EQ((2.5_fx - Fixed::fromRaw(1)).rounded(), 2);
    EXPECT_EQ((-2.5_fx).rounded(), -2);
}

TEST(Fixed, ARatioRoundsDownAndALiteralToTheNearest) {
    EXPECT_EQ(Fixed::ratio(2, 3).raw, 43690);
    EXPECT_EQ(Fixed::ratio(-1, 3).raw, -21846);
    EXPECT_EQ(Fixed::ratio(-6, 3), -2_fx);
    EXPECT_EQ(Fixed::nearest(2.0 / 3).raw, 43691);
    EXPECT_EQ(Fixed::nearest(-2.0 / 3).raw, -43691);
}

TEST(Fixed, MirroredProductsAndQuotientsHaveTheSameMagnitude) {
    Random random{.seed = 1};
    for (int trial = 0; trial < 1000; ++trial) {
        const Fixed a = Fixed::fromRaw(random.between(0, 100 * Fixed::one));
        const Fixed b = Fixed::fromRaw(random.between(Fixed::one, 100 * Fixed::one));
        ASSERT_EQ(-a * b, -(a * b));
        ASSERT_EQ(-a / b, -(a / b));
        ASSERT_NEAR((a * b).toDouble(), a.toDouble() * b.toDouble(), 1.0 / Fixed::one);
        ASSERT_NEAR((a / b).toDouble(), a.toDouble() / b.toDouble(), 1.0 / Fixed::one);
    }
}

TEST(Fixed, SmoothstepKeepsItsEndsAndStartsGently) {
    EXPECT_EQ(smoothstep(0_fx), 0_fx);
    EXPECT_EQ(smoothstep(0.25_fx), 0.15625_fx);
    EXPECT_EQ(smoothstep(1_fx), 1_fx);
}

TEST(Angle, QuarterTurnsPointExactlyAlongTheGrid) {
    for (int turns = -8; turns <= 8; ++turns) {
        EXPECT_EQ(unitTo(Angle{Fixed::whole(turns)}), unitTo(allDirections.at((turns + 8) % 4))) << turns;
    }
}

TEST(Angle, EverySineIsAsCloseAsPromisedAndNeverPastOne) {
    for (int raw = -4 * Fixed::one; raw <= 4 * Fixed::one; ++raw) {
        const Fixed turns = Fixed::fromRaw(raw);
        ASSERT_NEAR(sine({turns}).toDouble(), std::sin(turns.toDouble() * std::numbers::pi / 2), 0.0002) << raw;
        ASSERT_LE(abs(sine({turns})).raw, Fixed::one) << raw;
    }
}

TEST(Angle, TheNearestDirectionWrapsBothWays) {
    EXPECT_EQ(nearestDirection({3.6_fx}), Direction::North);
    EXPECT_EQ(nearestDirection({-0.6_fx}), Direction::West);
    EXPECT_EQ(nearestDirection({1.4_fx}), Direction::East);
}

TEST(Random, TheHashIsSplitMix64) { EXPECT_EQ(hashOf(0), 0xe220a8397b1dcdafU); }

TEST(Random, TheHashDependsOnTheOrderOfItsInputs) { EXPECT_NE(hashOf(1, 2), hashOf(2, 1)); }

TEST(Random, ItsSeedAndCountAreItsWholeState) {
    Random original{.seed = 5};
    original.between(1, 6);
    Random restored{.seed = 5, .drawn = 1};
    Random otherSeed{.seed = 6, .drawn = 1};
    const int next = original.between(0, INT_MAX);
    EXPECT_EQ(restored.between(0, INT_MAX), next);
    EXPECT_NE(otherSeed.between(0, INT_MAX), next);
}

TEST(Random, ADieShowsEveryFaceAboutEquallyOften) {
    Random random{.seed = 2};
    std::array<int, 6> counts{};
    for (int roll = 0; roll < 6000; ++roll) ++counts.at(random.between(1, 6) - 1);
    for (const int count : counts) EXPECT_NEAR(count, 1000, 100);
}

TEST(Random, TheWidestRangeDoesNotOverflow) {
    Random random{.seed = 3};
    int negatives = 0;
    for (int draw = 0; draw < 1000; ++draw) negatives += random.between(INT_MIN, INT_MAX) < 0 ? 1 : 0;
    EXPECT_NEAR(negatives, 500, 60);
}

}  // namespace
}  // namespace cresset
