#include "tactics.hpp"

#include <algorithm>

#include "analysis/fighter.hpp"
#include "shipped.hpp"
#include "sim/passage.hpp"
#include "support/drawing.hpp"

namespace cresset {

namespace {

class Bout : Fighter {
public:
    explicit Bout(DrawnWorld& world) : Fighter(world, world.events), world_(world) {}

    void stand() {
        while (isOn()) {
            if (const auto side = sideOfFoe(); side && *side != Side::Ahead) turnTowards(*side);
            strikeAndTick();
        }
    }

    /// Waits on the diagonal, strikes as the monster comes alongside, and steps on, whatever the monster is doing.
    void circle() {
        while (isOn()) {
            wait();
            if (!sideOfFoe()) continue;
            react();
            faceFoe();
            strike();
            stepRound();
        }
    }

    /// Trades blows until it sees a wind-up, and then steps round to the flank.
    void dodge() {
        while (isOn()) {
            faceFoe();
            strikeAndTick();
            if (!isOn() || !monster().members.front().attack) continue;
            react();
            const Cell from = world_.party.at.cell;
            stepRound();
            stepTo([&](Cell cell) { return cell != from; });
        }
    }

    /// The hardest hitter takes the first blow.
    void sneak() {
        world_.play("hood forward forward forward attack:2");
        strike();
        order(command::Hood{});
        stand();
    }

    /// Shoots and casts all the while, and steps back whenever the monster is within two cells.
    void backAway() {
        while (isOn()) {
            order(command::Attack{Seat{2}});
            order(command::Cast{Seat{3}});
            const bool isClose = stepsIn(monster().cell - world_.party.at.cell) <= 2;
            if (sideOfFoe()) strike();
            if (isClose && judge(world_, command::back) == Verdict::Allowed) order(command::back);
            wait();
        }
    }

    /// Opens, strikes, shuts, and waits until all are ready again.
    void slamDoor() {
        while (isOn()) {
            perform(command::Use{});
            while (isOn() && !sideOfFoe()) wait();
            strike();
            perform(command::Use{});
            waitUntilReady();
        }
    }

    /// Strikes, takes the stairs, waits there until all are ready again, and comes back.
    void hopStairs() {
        while (isOn()) {
            while (isOn() && !sideOfFoe()) wait();
            faceFoe();
            strike();
            if (!isOn()) return;
            takeStairs();
            waitUntilReady();
            takeStairs();
        }
    }

    /// Poison counts to its end.
    void addTo(Toll& toll) {
        toll.wins += monster().isAlive() ? 0 : 1;
        toll.ticks += world_.now.count();
        const auto isAiling = [](const Champion& champion) { return !champion.conditions.empty(); };
        while (!monster().isAlive() && std::ranges::any_of(world_.party.champions, isAiling)) world_.advance(Ticks{10});
        for (const Event& event : world_.events)
            toll.healthLost += event.kind == Event::Kind::ChampionHurt ? event.amount : 0;
    }

private:
    const Group& monster() const { return world_.states.front().groups[{0}]; }

    void strikeAndTick() {
        strike();
        wait();
    }

    /// On a floor of 2x2, to the cell across from the monster.
    void stepRound() {
        stepTo([](Cell) { return true; });
    }

    void takeStairs() {
        const Level* left = world_.level;
        stepTo([](Cell cell) { return cell.x == 0; });
        wait();
        if (isOn() && world_.level == left) throw std::logic_error("the party has missed the stairs");
    }

    void waitUntilReady() {
        const auto isBusy = [&](const Champion& champion) { return !champion.cooldown.isOverAt(world_.now); };
        while (isOn() && std::ranges::any_of(world_.party.champions, isBusy)) wait();
    }

    DrawnWorld& world_;
};

std::string scorpionAt(int x, std::string_view facing = "west") {
    return fmt::format("<group monster='MONSTER01' x='{}' y='0' Dir='{}'/>", x, facing);
}

DrawnWorld arenaFor(ScriptedTactic tactic) {
    const auto drawn = [](std::string_view drawing, std::string with) {
        return worldFrom(drawing, {.with = std::move(with)}, shippedContent());
    };
    switch (tactic) {
        case ScriptedTactic::Sneak: return drawn("@....", scorpionAt(4, "east"));
        case ScriptedTactic::BackAway: return drawn(std::string(20, '.') + "@......", scorpionAt(26));
        case ScriptedTactic::SlamDoor: return drawn("@.", scorpionAt(1) + "<door x='0' y='0' side='east'/>");
        case ScriptedTactic::HopStairs:
            return dungeonFrom(
                {{"upper", ".@.", {.with = scorpionAt(2) + "<stairs x='0' y='0' level='lower' to='1,0'/>"}},
                 {"lower", ".@", {.with = "<stairs x='0' y='0' level='upper' to='1,0' facing='east'/>"}}},
                shippedContent());
        default: return drawn("@. ..", scorpionAt(1));
    }
}

}  // namespace

Toll tollOf(ScriptedTactic tactic, int fights) {
    constexpr std::array scripts{&Bout::stand,    &Bout::circle,   &Bout::dodge,    &Bout::sneak,
                                 &Bout::backAway, &Bout::slamDoor, &Bout::hopStairs};
    const DrawnWorld arena = arenaFor(tactic);
    Toll toll;
    for (int seed = 1; seed <= fights; ++seed) {
        DrawnWorld world = arena;
        world.random.seed = seed;
        Bout bout(world);
        (bout.*scripts.at(static_cast<std::size_t>(tactic)))();
        bout.addTo(toll);
    }
    return toll;
}

}  // namespace cresset
