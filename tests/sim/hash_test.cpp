// The same seed and commands give the same world, and the hash tells any two worlds apart.
#include "sim/hash.hpp"

#include <set>

#include <gtest/gtest.h>

#include "support/drawing.hpp"

namespace cresset {
namespace {

DrawnWorld busyWorld(std::uint64_t seed = defaultSeed) {
    return worldFrom(
        "@...#. "
        "..o..< "
        ".^.... "
        "...#<.",
        {.level = "name='Crypte de l’été' wrap='y'",
         .guards = "nbMonsters='3'",
         .with = "<door x='0' y='0' side='east'/><item ref='torch' x='1' y='1'/>",
         .seed = seed});
}

std::uint64_t hashAfterPlay(std::uint64_t seed) {
    auto world = busyWorld(seed);
    world.play("use forward forward turn-right wait:200 back left left turn-left wait:600 right right wait:100");
    return worldHash(world);
}

// A change to the rules may change this number. A change of machine, compiler or options must not.
TEST(Determinism, AGameEndsInThePinnedHash) { EXPECT_EQ(hashAfterPlay(1), 0xea1c574f2919b045U); }

TEST(Determinism, TheSeedChangesWhatMonstersDo) {
    auto one = busyWorld(1);
    auto other = busyWorld(2);
    one.play("wait:300");
    other.play("wait:300");
    other.random = one.random;
    EXPECT_NE(worldHash(one), worldHash(other));
}

TEST(Hash, CoversEveryPartOfTheWorld) {
    auto world = busyWorld();
    std::set<std::uint64_t> hashes{worldHash(world)};
    const auto changes = [&](auto& field, auto value) {
        field = value;
        return hashes.insert(worldHash(world)).second;
    };
    const auto grows = [&](auto& list) {
        list.emplace_back();
        return hashes.insert(worldHash(world)).second;
    };
    Party& party = world.party;
    Group& group = world.here().groups[{2}];
    Stats& stats = group.stats;
    Monster& member = group.members[2];

    for (Ticks* time :
         {&world.now, &party.move.time.start, &party.move.time.length, &stats.stepTime, &stats.turnTime,
          &stats.strikeTime, &stats.restTime, &stats.memory, &member.turnsAt, &member.strikesAt, &member.strike.start,
          &member.strike.length, &group.stride.time.start, &group.stride.time.length, &group.huntsUntil, &group.plansAt,
          &world.doors[0].swing.start, &world.doors[0].swing.length}) {
        EXPECT_TRUE(changes(*time, *time + Ticks{1})) << "change " << hashes.size();
    }
    for (int* number : {&party.at.cell.x, &party.at.cell.y, &party.champions[0].health, &party.champions[0].kind.index,
                        &group.kind.index, &group.cell.x, &group.stride.from.y, &group.post.cell.x, &stats.life,
                        &stats.sight, &member.life, &world.here().items[0].cell.x, &world.here().items[0].kind.index}) {
        EXPECT_TRUE(changes(*number, *number + 1)) << "change " << hashes.size();
    }
    for (Direction* direction : {&party.at.facing, &member.facing, &group.stride.heading, &group.post.facing}) {
        EXPECT_TRUE(changes(*direction, opposite(*direction))) << "change " << hashes.size();
    }
    EXPECT_TRUE(changes(world.random.seed, 9U));
    EXPECT_TRUE(changes(world.random.drawn, 9U));
    EXPECT_TRUE(changes(party.move.kind, Move::Kind::Bump));
    EXPECT_TRUE(changes(party.move.side, Side::Left));
    EXPECT_TRUE(changes(member.slot, Slot::Centre));
    EXPECT_TRUE(changes(group.way, Direction::North));
    EXPECT_TRUE(changes(group.way, Direction::South));
    EXPECT_TRUE(changes(world.doors[0].isOpen, true));
    EXPECT_TRUE(changes(world.here().items[0].slot, Slot::NorthEast));
    EXPECT_TRUE(grows(group.stack));
    EXPECT_TRUE(grows(group.params));
    EXPECT_TRUE(changes(group.params[0].value, 7));
}

TEST(Hash, CoversWhichLevelItIs) {
    EXPECT_NE(worldHash(worldFrom("@", {.level = "name='a'"})), worldHash(worldFrom("@", {.level = "name='b'"})));
}

}  // namespace
}  // namespace cresset
