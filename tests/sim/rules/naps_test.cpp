// Naps change nothing: a world goes as its twin does, in which every group is woken before every tick.
#include "sim/naps.hpp"

#include <functional>

#include <gtest/gtest.h>

#include "armoury.hpp"
#include "sim/broods.hpp"
#include "sim/effects.hpp"
#include "sim/hash.hpp"
#include "sim/mechanisms/travel.hpp"
#include "sim/noise.hpp"
#include "support/dice.hpp"
#include "support/random_game.hpp"

namespace cresset {
namespace {

using Meddling = std::function<void(DrawnWorld&)>;

struct Twins {
    DrawnWorld napping;
    DrawnWorld sleepless = napping;

    void meddle(const Meddling& meddling) {
        meddling(napping);
        meddling(sleepless);
    }

    testing::AssertionResult agreeFor(Ticks time) {
        for (const Ticks end = napping.now + time; napping.now < end;) {
            sleepless.here().naps = {};
            meddle([](DrawnWorld& world) { world.advance(Ticks{1}); });
            if (tickHash(napping) != tickHash(sleepless)) {
                return testing::AssertionFailure() << "they part at tick " << napping.now.count();
            }
        }
        return testing::AssertionSuccess();
    }

    bool naps(Id<Group> id) const { return isNapping(napping.here(), id, napping.now); }
};

TEST(Naps, EndWithWhateverGivesAGroupSomethingToDo) {
    static constexpr Id<Group> patrol{0};
    static constexpr Id<Group> guard{1};
    Fight fight("@..####################.>.<...", {}, {},
                "<monster name='crier' extends='guard'><when hunting='no' do='say' text='Hm'/></monster>");
    // The guard is in its way.
    fight.group(patrol.index).orders = Orders::Patrol;
    fight.group(patrol.index).route = {{29, 0}};
    const Effects slowness{{effect::Afflict{fight.content->conditions.find("slow"), 1s}}};
    const std::map<std::string_view, Meddling> meddlings{
        {"a noise",
         [](DrawnWorld& world) {
             makeNoise(world, {28, 0}, 2, world.events);
         }},
        {"a condition", [&](DrawnWorld& world) { applyEffects(world, slowness, Member{guard}, {}, world.events); }},
        {"a change of kind",
         [](DrawnWorld& world) { become(world, guard, world.content->monsters.find("crier"), world.events); }},
        {"a teleporter",
         [](DrawnWorld& world) {
             carryGroup(world, guard, {{{0}, {2, 0}}}, world.events);
         }},
        {"a way that clears", [](DrawnWorld& world) { removeGroup(world, guard); }},
        {"the party", [](DrawnWorld& world) {
             world.party.at.cell = {23, 0};
         }}};
    for (const auto& [cause, meddling] : meddlings) {
        Twins twins{static_cast<const DrawnWorld&>(fight)};
        ASSERT_TRUE(twins.agreeFor(Ticks{200}));
        ASSERT_TRUE(twins.naps(patrol) && twins.naps(guard));
        twins.meddle(meddling);
        EXPECT_TRUE(twins.agreeFor(3s)) << cause;
    }
}

constexpr Cell hallSize{60, 3};

Cell anyCellOfTheHall(Random& random) { return {random.between(0, hallSize.x - 1), random.between(0, hallSize.y - 1)}; }

/// Groups of every kind and all orders, among doors, cressets, traps and teleporters that blink.
DrawnWorld busyHall(Random& random) {
    std::string with = "<timer name='beat' seconds='1' pause='5'/>";
    for (int x = 1; x < hallSize.x - 1; ++x) {
        const std::string monster = anyOf(frozenContent().monsters, random).name;
        const int size = random.between(1, groupSizeLimit);
        const std::string_view orders = anyOf(ordersNames, random);
        const Cell to{std::clamp(x + random.between(-8, 8), 0, hallSize.x - 1), 2};
        with += fmt::format("<group monster='{}' x='{}' y='1' nbMonsters='{}' orders='{}'>{}</group>", monster, x, size,
                            orders, orders == "patrol" ? fmt::format("<waypoint x='{}' y='{}'/>", to.x, to.y) : "");
        if (!oneIn(3, random)) continue;
        const std::string fitting =
            anyText({"door side='east'", "cresset side='north' when='not beat'",
                     "launcher side='north' missile='spit' every='7'", "teleporter to='30,2' when='beat'"},
                    random);
        with += fmt::format("<{} x='{}' y='0'/>", fitting, x);
    }
    const std::string row(hallSize.x, '.');
    const std::string wrap = anyText({"wrap='none'", "wrap='x'"}, random);
    return worldFrom(fmt::format("@{0} {1} {1}", row.substr(1), row), {.level = wrap, .with = with}, frozenContent());
}

TEST(Naps, ChangeNothingInABusyHall) {
    int nappers = 0;
    for (std::uint64_t seed = 1; seed <= 6; ++seed) {
        Random random{seed};
        Twins twins{busyHall(random)};
        for (int visit = 0; visit < 4; ++visit) {
            ASSERT_TRUE(twins.agreeFor(10s)) << "seed " << seed;
            for (Id<Group> id{0}; id.index < twins.napping.here().groups.size(); ++id.index) {
                nappers += twins.naps(id) ? 1 : 0;
            }
            const Cell cell = anyCellOfTheHall(random);
            twins.meddle([&](DrawnWorld& world) {
                if (!world.here().occupants[cell]) world.party.at.cell = cell;
                for (Champion& champion : world.party.champions) champion.pools[Pool::Health] = 25;
            });
        }
    }
    EXPECT_GT(nappers, 100);
}

}  // namespace
}  // namespace cresset
