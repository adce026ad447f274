// The hash tells any two worlds apart. Since saves walk the same fields, this also shows that they leave none out.
#include "sim/hash.hpp"

#include <set>

#include <gtest/gtest.h>

#include "support/drawing.hpp"
#include "support/random_game.hpp"

namespace cresset {
namespace {

/// Each change must give a hash that none before it gave.
class EveryField : public testing::Test {
protected:
    void expectNewHash() {
        EXPECT_TRUE(hashes.insert(worldHash(world)).second) << "change " << changes;
        ++changes;
    }

    template <class Field, class Value>
    void set(Field& field, Value value) {
        field = value;
        expectNewHash();
    }

    template <class Row>
    Row& add(std::vector<Row>& rows, Row row = {}) {
        rows.push_back(std::move(row));
        expectNewHash();
        return rows.back();
    }

    /// Adds one to each.
    template <class... Fields>
    void raise(Fields&... fields) {
        (raiseOne(fields), ...);
    }

    DrawnWorld world =
        worldFrom("@... ....",
                  {.with = "<group monster='rat' x='3' y='0' coat='brown'/><door x='0' y='0' side='east'/>"
                           "<item ref='key' x='1' y='1'/>"},
                  frozenContent());
    std::set<std::uint64_t> hashes{worldHash(world)};
    int changes = 0;

private:
    template <class Field>
    void raiseOne(Field& field) {
        if constexpr (std::is_same_v<Field, bool>) {
            set(field, !field);
        } else if constexpr (std::is_enum_v<Field>) {
            set(field, static_cast<Field>(field == Field{} ? 1 : 0));
        } else {
            set(field, field + Field{1});
        }
    }

    template <class T>
    void raiseOne(Id<T>& id) {
        raise(id.index);
    }

    void raiseOne(Cell& cell) { raise(cell.x, cell.y); }
    void raiseOne(Placement& at) { raise(at.cell, at.facing); }
    void raiseOne(Interval& time) { raise(time.start, time.length); }
    void raiseOne(Item& item) { raise(item.kind, item.count); }
    void raiseOne(Condition& condition) { raise(condition.kind, condition.time); }
};

TEST_F(EveryField, OfTheWorldAndThePartyCounts) {
    raise(world.now, world.random.seed, world.random.drawn, world.difficulty, world.isExploring, world.outcome);
    set(world.goal, "Live");
    Lore& lore = add(world.bestiary);
    raise(lore.kind, lore.kills);

    Party& party = world.party;
    raise(party.at, party.move.kind, party.move.side, party.move.time, party.held, party.torch.fuel,
          party.torch.isHooded, party.torch.hooding, party.jolt.from, party.jolt.time, party.isResting,
          party.stillUntil, add(party.spells));
    Champion& champion = party.champions[0];
    raise(champion.kind, champion.cooldown, champion.lastSpell, add(champion.conditions));
    for (int& points : champion.pools.values) raise(points);
    for (int& points : champion.experience) raise(points);
    for (Item& item : champion.pockets.values) raise(item);
}

TEST_F(EveryField, OfAGroupCounts) {
    Group& group = world.here().groups[{0}];
    raise(group.kind, group.cell, group.startingSize, group.params[0].value, add(group.stack), group.stride.from,
          group.stride.heading, group.stride.time, group.orders, group.post, add(group.route), group.lair);
    Stats& stats = group.stats;
    raise(stats.life, stats.armour, stats.evasion, stats.experience, stats.sight, stats.hearing, stats.seeksLight,
          stats.stepTime, stats.turnTime, stats.strikeTime, stats.recoverTime, stats.restTime, stats.memory,
          stats.shield, stats.call, stats.opensDoors, stats.turnsAndStrikes, stats.flies);
    Mind& mind = group.mind;
    raise(mind.alertness, mind.since, mind.lead, mind.leadAt, mind.plansAt, mind.leg, mind.wasHurt, mind.hurtAt);
    set(mind.errand, Cell{});
    raise(group.isBrood, group.generation, group.band);
    for (Usage* use : {&add(group.ruleUses), &add(group.attackUses)}) raise(use->entry, use->count, use->latest);
    set(mind.way, Direction::North);
    Monster& member = add(group.members);
    raise(member.slot, member.facing, member.life, member.turnsAt, member.strikesAt, member.strike, member.recovery,
          member.flinch, member.shift.from, member.shift.time, add(member.conditions));
    set(member.attack, 0);
    group.stride.from = {2, 1};
    expectNewHash();
    set(world.here().occupants[{2, 1}], Id<Group>{0});
}

TEST_F(EveryField, OfALevelCounts) {
    LevelState& here = world.here();
    MechanismState& door = here.mechanisms[0];
    raise(here.wasEntered, door.isOn, door.change, door.isLocked, door.isBroken, door.wasSeen, door.count);
    set(here.unmasked[{3, 1}], std::uint8_t{1});
    set(door.alarm, Ticks{});
    set(here.seen[{3, 1}], static_cast<std::uint8_t>(1 - here.seen[{3, 1}]));
    raise(here.items[0].cell, here.items[0].slot, here.items[0].item, here.items[0].holder);
    Missile& missile = add(here.missiles);
    raise(missile.kind, missile.item, missile.weapon, missile.cell, missile.slot, missile.heading, missile.hop,
          missile.hopsLeft, missile.power, missile.accuracy, missile.culprit.champion, missile.culprit.group,
          missile.culprit.skill, missile.hasLeftHome);
    Remains& remains = add(here.remains);
    raise(remains.kind, remains.cell, remains.slot, remains.facing, remains.time, remains.generation);
    MapNote& note = add(here.notes);
    raise(note.cell);
    set(note.text, "Here");
}

TEST(Hash, CoversWhichLevelItIs) {
    EXPECT_NE(worldHash(worldFrom("@", {.level = "name='a'"})), worldHash(worldFrom("@", {.level = "name='b'"})));
}

TEST(Determinism, TheSeedChangesWhatMonstersDo) {
    const auto hashAfterAFight = [](std::uint64_t seed) {
        auto world = worldFrom("@.<", {.guards = "nbMonsters='3'", .seed = seed});
        world.play("wait:300");
        world.random = {};
        return worldHash(world);
    };
    EXPECT_EQ(hashAfterAFight(1), hashAfterAFight(1));
    EXPECT_NE(hashAfterAFight(1), hashAfterAFight(2));
}

}  // namespace
}  // namespace cresset
