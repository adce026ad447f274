#include "tactics.hpp"

#include <algorithm>

#include "shipped.hpp"
#include "sim/passage.hpp"
#include "sim/script.hpp"
#include "support/drawing.hpp"

namespace cresset {

namespace {

constexpr Ticks longestFight = std::chrono::minutes(3);
/// A player's time to react to what the monster does.
constexpr int quickestReaction = 12;  // ticks
constexpr int slowestReaction = 36;

class Bout {
public:
    Bout(DrawnWorld start, std::uint64_t seed) : world_(std::move(start)), reflexes_{~seed} {
        world_.random.seed = seed;
    }

    void stand() {
        while (isOn()) {
            if (const auto side = sideOfMonster(); side && *side != Side::Ahead) turnTo(*side);
            strikeAndTick();
        }
    }

    /// Waits on the diagonal, strikes as the monster comes alongside, and steps on, whatever the monster is doing.
    void circle() {
        while (isOn()) {
            world_.advance(Ticks{1});
            if (!sideOfMonster()) continue;
            react();
            faceMonster();
            strike();
            stepRound();
        }
    }

    /// Trades blows until it sees a wind-up, and then steps round to the flank.
    void dodge() {
        while (isOn()) {
            faceMonster();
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
            if (sideOfMonster()) strike();
            if (isClose && judge(world_, command::back) == Verdict::Allowed) order(command::back);
            world_.advance(Ticks{1});
        }
    }

    /// Opens, strikes, shuts, and waits until all are ready again.
    void slamDoor() {
        while (isOn()) {
            perform(command::Use{});
            while (isOn() && !sideOfMonster()) world_.advance(Ticks{1});
            strike();
            perform(command::Use{});
            waitUntilReady();
        }
    }

    /// Strikes, takes the stairs, waits there until all are ready again, and comes back.
    void hopStairs() {
        while (isOn()) {
            while (isOn() && !sideOfMonster()) world_.advance(Ticks{1});
            faceMonster();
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
    bool isOn() const { return monster().isAlive() && world_.outcome == Outcome::Playing && world_.now < longestFight; }
    void order(const Command& command) { execute(world_, command, world_.events); }
    void react() { world_.advance(Ticks{reflexes_.between(quickestReaction, slowestReaction)}); }

    void perform(const Command& command) {
        if (!isOn()) return;
        cresset::perform(world_, command,
                         {[&] { world_.advance(Ticks{1}); }, [&](const Command& next) { order(next); }});
    }

    /// None unless it is next to the party.
    std::optional<Side> sideOfMonster() const {
        const auto [cell, facing] = world_.party.at;
        for (const Direction direction : allDirections) {
            if (cell + cresset::stepTo(direction) == monster().cell) return sideOf(direction, facing);
        }
        return std::nullopt;
    }

    void turnTo(Side side) { perform(side == Side::Left ? command::turnLeft : command::turnRight); }

    void faceMonster() {
        while (isOn() && sideOfMonster().value_or(Side::Ahead) != Side::Ahead) turnTo(*sideOfMonster());
    }

    void strike() {
        if (sideOfMonster() != Side::Ahead) return;
        for (const Seat seat : allSeats) order(command::Attack{seat});
    }

    void strikeAndTick() {
        strike();
        world_.advance(Ticks{1});
    }

    template <class IsWanted>
    void stepTo(const IsWanted& isWanted) {
        const auto [cell, facing] = world_.party.at;
        for (const Direction direction : allDirections) {
            const auto next = stepFrom(world_, cell, direction);
            if (!next || *next == monster().cell || !isWanted(*next)) continue;
            while (isOn() && world_.here().occupants[*next] && *next != monster().cell) world_.advance(Ticks{1});
            return perform(command::Step{sideOf(direction, facing)});
        }
    }

    /// On a floor of 2x2, to the cell across from the monster.
    void stepRound() {
        stepTo([](Cell) { return true; });
    }

    void takeStairs() {
        const Level* left = world_.level;
        stepTo([](Cell cell) { return cell.x == 0; });
        world_.advance(Ticks{1});
        if (isOn() && world_.level == left) throw std::logic_error("the party has missed the stairs");
    }

    void waitUntilReady() {
        const auto isBusy = [&](const Champion& champion) { return !champion.cooldown.isOverAt(world_.now); };
        while (isOn() && std::ranges::any_of(world_.party.champions, isBusy)) world_.advance(Ticks{1});
    }

    DrawnWorld world_;
    Random reflexes_;
};

std::string scorpionAt(int x, std::string_view facing = "west") {
    return fmt::format("<group monster='MONSTER01' x='{}' y='0' Dir='{}'/>", x, facing);
}

DrawnWorld arenaFor(Tactic tactic) {
    const auto drawn = [](std::string_view drawing, std::string with) {
        return worldFrom(drawing, {.with = std::move(with)}, shippedContent());
    };
    switch (tactic) {
        case Tactic::Sneak: return drawn("@....", scorpionAt(4, "east"));
        case Tactic::BackAway: return drawn(std::string(20, '.') + "@......", scorpionAt(26));
        case Tactic::SlamDoor: return drawn("@.", scorpionAt(1) + "<door x='0' y='0' side='east'/>");
        case Tactic::HopStairs:
            return dungeonFrom(
                {{"upper", ".@.", {.with = scorpionAt(2) + "<stairs x='0' y='0' level='lower' to='1,0'/>"}},
                 {"lower", ".@", {.with = "<stairs x='0' y='0' level='upper' to='1,0' facing='east'/>"}}},
                shippedContent());
        default: return drawn("@. ..", scorpionAt(1));
    }
}

}  // namespace

Toll tollOf(Tactic tactic, int fights) {
    constexpr std::array scripts{&Bout::stand,    &Bout::circle,   &Bout::dodge,    &Bout::sneak,
                                 &Bout::backAway, &Bout::slamDoor, &Bout::hopStairs};
    const DrawnWorld arena = arenaFor(tactic);
    Toll toll;
    for (int seed = 1; seed <= fights; ++seed) {
        Bout bout(arena, seed);
        (bout.*scripts.at(static_cast<std::size_t>(tactic)))();
        bout.addTo(toll);
    }
    return toll;
}

}  // namespace cresset
