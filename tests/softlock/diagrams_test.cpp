// Sets of states, against plain tables of all 64 states of six bits.
#include "softlock/diagrams.hpp"

#include <bitset>

#include <gtest/gtest.h>

#include "base/random.hpp"

namespace cresset::softlock {
namespace {

class SixBits : public testing::Test {
protected:
    static constexpr int bitCount = 6;
    static constexpr int stateCount = 1 << bitCount;
    using Listed = std::bitset<stateCount>;

    SixBits() {
        for (int bit = 0; bit < bitCount; ++bit) diagrams.addBit();
    }

    Listed anySet() { return seed = mix(seed, 1); }

    States statesOf(Listed listed) {
        States all = never;
        for (int state = 0; state < stateCount; ++state) {
            States one = constant(listed[state]);
            for (int bit = 0; bit < bitCount; ++bit) one &= diagrams.whereOn({bit}) ^ constant((state >> bit & 1) == 0);
            all |= one;
        }
        return all;
    }

    Diagrams diagrams{100'000'000};
    std::uint64_t seed = 1;
};

TEST_F(SixBits, SetsCombineAsTheirTablesDo) {
    for (int round = 0; round < 50; ++round) {
        const Listed a = anySet();
        const Listed b = anySet();
        EXPECT_EQ(statesOf(a) & statesOf(b), statesOf(a & b));
        EXPECT_EQ(statesOf(a) | statesOf(b), statesOf(a | b));
        EXPECT_EQ(statesOf(a) - statesOf(b), statesOf(a & ~b));
        EXPECT_NE(statesOf(a), statesOf(b));
    }
}

TEST_F(SixBits, AChangeIsFollowedBothWays) {
    for (int round = 0; round < 50; ++round) {
        const Listed guard = anySet();
        const Listed given = anySet() & anySet();
        const std::array values{anySet(), anySet()};
        const std::array bits{round % 3, 3 + round / 3 % 3};
        Listed after;
        Listed before;
        for (int state = 0; state < stateCount; ++state) {
            int next = state;
            for (const int each : {0, 1})
                next = (next & ~(1 << bits[each])) | (values[each][state] ? 1 << bits[each] : 0);
            if (guard[state] && given[state]) after.set(next);
            if (guard[state] && given[next]) before.set(state);
        }
        const Change change =
            diagrams.changeOf(statesOf(guard), {{{bits[0]}, statesOf(values[0])}, {{bits[1]}, statesOf(values[1])}});
        EXPECT_EQ(diagrams.after(statesOf(given), change), statesOf(after));
        EXPECT_EQ(diagrams.before(statesOf(given), change), statesOf(before));
    }
}

}  // namespace
}  // namespace cresset::softlock
