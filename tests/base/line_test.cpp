// The straight lines that sight and light follow.
#include "base/line.hpp"

#include <gmock/gmock.h>

#include "base/random.hpp"
#include "support/printing.hpp"

namespace cresset {
namespace {

/// The first letter of each side that is crossed.
std::string crossings(Point from, Point to, Cell last) {
    std::string sides;
    isClearLine(from, to, last, [&](Cell, Direction side) {
        sides += nameOf(side).front();
        return true;
    });
    return sides;
}

std::string crossings(Cell from, Cell to) { return crossings(middleOf(from), middleOf(to), to); }

template <class IsRock>
bool isClearBetween(Cell from, Cell to, const IsRock& isRock) {
    const auto canCross = [&](Cell cell, Direction side) { return !isRock(cell + stepTo(side)); };
    return isClearLine(middleOf(from), middleOf(to), to, canCross);
}

TEST(Line, CrossesEdgesInOrder) {
    EXPECT_EQ(crossings({2, 2}, {2, 2}), "");
    EXPECT_EQ(crossings({0, 0}, {3, 0}), "eee");
    EXPECT_EQ(crossings({0, 0}, {0, -2}), "nn");
    EXPECT_EQ(crossings({0, 0}, {4, 1}), "eesee");
    EXPECT_EQ(crossings({-1, -1}, {-2, -3}), "nwn");
}

TEST(Line, StartsFromThePointAndNotTheMiddleOfItsCell) {
    EXPECT_EQ(crossings({0.9_fx, 0.1_fx}, middleOf({1, 1}), {1, 1}), "es");
    EXPECT_EQ(crossings({0.1_fx, 0.9_fx}, middleOf({1, 1}), {1, 1}), "se");
}

TEST(Line, MayEndOnTheBorderOfItsLastCell) {
    EXPECT_EQ(crossings(middleOf({0, 0}), {2_fx, 0.5_fx}, {1, 0}), "e");
    EXPECT_EQ(crossings(middleOf({0, 0}), {2_fx, 2_fx}, {1, 1}), "es");
}

TEST(Line, PassesACornerIfEitherWayRoundIsOpen) {
    EXPECT_TRUE(isClearBetween({0, 0}, {1, 1}, [](Cell cell) { return cell == Cell{1, 0}; }));
    EXPECT_TRUE(isClearBetween({0, 0}, {1, 1}, [](Cell cell) { return cell == Cell{0, 1}; }));
    EXPECT_FALSE(isClearBetween({0, 0}, {1, 1}, [](Cell cell) { return cell.x != cell.y; }));
}

TEST(Line, IsTheSameFromBothEndsAndOnATurnedMap) {
    int clear = 0;
    for (int map = 0; map < 2000; ++map) {
        Random random{static_cast<std::uint64_t>(map)};
        const Cell from{random.between(-5, 5), random.between(-5, 5)};
        const Cell to{random.between(-5, 5), random.between(-5, 5)};
        const auto isRock = [&](Cell cell) {
            return cell != from && cell != to && hashOf(map, cell.x, cell.y) % 6 == 0;
        };
        const auto isTurnedRock = [&](Cell cell) { return isRock({cell.y, -cell.x}); };
        const bool isClear = isClearBetween(from, to, isRock);
        ASSERT_EQ(isClearBetween(to, from, isRock), isClear) << map;
        ASSERT_EQ(isClearBetween({-from.y, from.x}, {-to.y, to.x}, isTurnedRock), isClear) << map;
        clear += isClear ? 1 : 0;
    }
    EXPECT_THAT(clear, testing::AllOf(testing::Gt(400), testing::Lt(1600)));
}

}  // namespace
}  // namespace cresset
