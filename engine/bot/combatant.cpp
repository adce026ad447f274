#include "bot/combatant.hpp"

#include <algorithm>

#include "analysis/fighter.hpp"
#include "bot/arms.hpp"
#include "bot/care.hpp"
#include "sim/circumstances.hpp"
#include "sim/light.hpp"
#include "sim/monster_attacks.hpp"
#include "sim/passage.hpp"
#include "sim/senses.hpp"

namespace cresset::bot {

namespace {

// In steps.
constexpr int quarrelReach = 5;
constexpr int chaseReach = 10;
constexpr int hunterReach = 4;

constexpr Ticks rummagingTime = std::chrono::seconds(1);
/// With no harm done: after the first it stops being careful, and after the second it gives up.
constexpr Ticks cautionTime = std::chrono::seconds(8);
constexpr Ticks stalemateTime = std::chrono::seconds(30);

bool isHunting(const Group& group) { return group.mind.alertness == Alertness::Hunting; }

int distanceTo(const World& world, const Group& group) {
    return stepsIn(world.level->offsetBetween(world.party.at.cell, group.cell));
}

/// In the units of `Ground`, for striking from that side of it.
int tollOfSide(const Group& foe, Direction side) {
    const Direction facing = foe.members.front().facing;
    if (side == opposite(facing)) return 0;
    if (side != facing) return Ground::stepCost / 2;
    return 3 * Ground::stepCost + foe.stats.shield;
}

struct Stand {
    Cell cell;
    const Ground::Way* way = nullptr;
    int cost = 0;
};

/// The best cell from which to strike. `toll` takes the side of the foe that it is on.
template <class Toll>
std::optional<Stand> bestStand(const World& world, const Ground& ground, const Group& foe, const Toll& toll) {
    std::optional<Stand> best;
    for (const Direction side : allDirections) {
        const std::optional<Cell> cell = reachFrom(world, foe.cell, side);
        const Ground::Way* way = cell ? ground.wayTo(*cell) : nullptr;
        if (way == nullptr) continue;
        const int cost = way->cost + toll(*cell, side, *way);
        if (!best || cost < best->cost) best = {*cell, way, cost};
    }
    return best;
}

/// Whether it will be upon the party in a moment if the party only waits.
bool isComing(const World& world, const Group& foe) {
    const Monster& leader = foe.members.front();
    const Ticks busyUntil = std::max({foe.stride.time.end(), leader.recovery.end(), leader.turnsAt});
    const Conduct manner = mannerOf(world, foe, foe.cell);
    return isHunting(foe) && fightsByHand(world, foe) && reachOf(world, foe) <= 1 && isFree(world, leader) &&
           (manner == Conduct::Fight || manner == Conduct::Flank) && world.now < busyUntil + Ticks{ticksPerSecond};
}

/// Whether it is after the party, and can be harmed only once it has followed it to a fire.
bool needsFirelight(const World& world, const Group& foe) {
    const auto isByDark = [](const BehaviourRule& rule) {
        return rule.conduct == Conduct::Harden && rule.when.inFirelight == false;
    };
    return isHunting(foe) && isHardened(world, foe) &&
           std::ranges::any_of(world.content->monsters[foe.kind].rules, isByDark);
}

Direction mainWayTo(const World& world, Cell cell) {
    const Cell offset = world.level->offsetBetween(world.party.at.cell, cell);
    Direction best = world.party.at.facing;
    for (const Direction way : allDirections) {
        if (along(offset, way) > along(offset, best)) best = way;
    }
    return best;
}

}  // namespace

Id<Group> Combatant::foeNear(const std::set<Id<Group>>& spared, bool picksFights) const {
    std::optional<Ground> ground;
    Id<Group> nearest;
    int least = quarrelReach + 1;
    for (Id<Group> id{0}; id.index < world().here().groups.size(); ++id.index) {
        const Group& group = world().here().groups[id];
        if (!group.isAlive() || spared.contains(id) || distanceTo(world(), group) > quarrelReach + 1) continue;
        if (!picksFights && !isHunting(group)) continue;
        if (!ground) ground.emplace(world(), quarrelReach);
        const int steps = ground->stepsTo(group).value_or(least);
        if (steps < least && (picksFights || steps == 0)) {
            nearest = id;
            least = steps;
        }
    }
    return nearest;
}

Id<Group> Combatant::chooseFoe(const Ground& ground, Id<Group> last, const std::set<Id<Group>>& spared) const {
    Id<Group> best;
    int least = std::numeric_limits<int>::max();
    for (Id<Group> id{0}; id.index < world().here().groups.size(); ++id.index) {
        const Group& group = world().here().groups[id];
        if (!group.isAlive() || (id != last && (!isHunting(group) || spared.contains(id)))) continue;
        const std::optional<int> steps = ground.stepsTo(group);
        if (id == last ? !steps && !sightlineTo(world(), group) : steps.value_or(chaseReach) > hunterReach) continue;
        const bool isAhead = reachFrom(world(), world().party.at.cell, world().party.at.facing) == group.cell;
        const int rank = 2 * steps.value_or(chaseReach) - (id == last ? 1 : 0) - (isAhead ? 2 : 0) +
                         (isHunting(group) ? 0 : 8) + (isHardened(world(), group) ? 6 : 0);
        if (rank >= least) continue;
        least = rank;
        best = id;
    }
    return best;
}

Id<Group> Combatant::fight(Id<Group> first, const std::set<Id<Group>>& spared) {
    const Level* level = world().level;
    std::map<Id<Group>, int> leastLife;
    Ticks gainedAt = world().now;
    Id<Group> foe = first;
    Id<Group> unmarked;
    while (hands_.isPlaying() && world().level == level && !unmarked) {
        const Ground ground(world(), chaseReach);
        foe = chooseFoe(ground, foe, spared);
        if (!foe) break;
        const int life = world().here().groups[foe].life();
        if (const auto [least, isNew] = leastLife.try_emplace(foe, life); isNew || life < least->second) {
            least->second = life;
            gainedAt = world().now;
        }
        // A copy, as a blow may add groups or kill this one.
        think(ground, Group(world().here().groups[foe]), world().now > gainedAt + cautionTime);
        hands_.wait(std::max(world().party.move.time.end() - world().now, Ticks{reflexes_.between(3, 7)}));
        if (world().now > gainedAt + stalemateTime) unmarked = foe;
    }
    hands_.setHood(false);
    return world().level == level ? unmarked : Id<Group>{};
}

void Combatant::think(const Ground& ground, const Group& foe, bool isImpatient) {
    const bool isCunning = style_ == Style::Cunning;
    if (isCunning && creep(foe)) return;
    const Threats threats(world(), reaction_);
    if (!threats.isAnyWindingUp) reaction_ = reactionTime(reflexes_);
    const bool wouldDodge = isCunning && threats.at(world().party.at.cell) > partingBlowsDue(world());
    if (!wouldDodge && world().now >= handsFreeAt_ && giveFirstAid(hands_, isHardFoe(world(), foe))) {
        handsFreeAt_ = world().now + rummagingTime;
    }

    const std::optional<LineOfAttack> line = sightlineTo(world(), foe);
    const bool mayShoot = isCunning || !ground.stepsTo(foe);
    const bool isFutile = isHunting(foe) && isHardened(world(), foe);
    if (line && line->direction == world().party.at.facing && (line->steps == 1 || mayShoot) && !isFutile)
        strike(foe, line->steps, !wouldDodge);
    if (world().party.torch.isHooded) hands_.order(command::Hood{});
    if (!groupAt(world(), foe.cell) || (wouldDodge && dodge(ground, threats, foe))) return;
    if (needsFirelight(world(), foe) && drawToFire(threats, foe)) return;
    if (isCunning) return approach(ground, threats, foe, isImpatient);

    const auto stand = bestStand(world(), ground, foe, [](Cell, Direction, const Ground::Way&) { return 0; });
    if (stand && stand->way->first) return go(*stand->way->first, true);
    if (line) turnTo(line->direction);
}

void Combatant::strike(const Group& foe, int steps, bool mayAim) {
    std::vector<Stroke> strokes;
    for (const Seat seat : livingOf(world().party)) {
        if (auto stroke = bestStroke(world(), seat, foe, steps, mayAim)) strokes.push_back(std::move(*stroke));
    }
    // Only the first blow finds it unaware, and a missile would land after the others.
    std::ranges::stable_sort(strokes, std::greater{}, [](const Stroke& each) { return each.isAimed ? 0 : each.harm; });
    for (const Stroke& stroke : strokes) {
        const bool isFromPack = std::holds_alternative<command::Apply>(stroke.command);
        if (!groupAt(world(), foe.cell) || (isFromPack && world().now < handsFreeAt_)) continue;
        if (hands_.order(stroke.command) && isFromPack) handsFreeAt_ = world().now + rummagingTime;
    }
}

/// False once it is there, or if the foe is past surprising.
bool Combatant::creep(const Group& foe) {
    if (foe.mind.alertness != Alertness::Unaware || foe.orders == Orders::Patrol) return false;
    const Visibility visibility = world().party.torch.isHooded ? visibilityToMonsters(world()) : Visibility::Dark;
    const Ground ground(world(), chaseReach, [&](Cell cell) {
        const Cell offset = world().level->offsetBetween(foe.cell, cell);
        return wouldPerceive(world(), foe, offset, visibility) == Perception::Nothing ? 0 : 5 * Ground::stepCost;
    });
    const auto stand = bestStand(world(), ground, foe,
                                 [&](Cell, Direction side, const Ground::Way&) { return tollOfSide(foe, side); });
    if (!stand) return false;
    // With no way round, an arrow from the dark surprises it just as well.
    const bool isHeadOn = reachFrom(world(), foe.cell, foe.members.front().facing) == stand->cell;
    const std::optional<LineOfAttack> line = sightlineTo(world(), foe);
    if (!stand->way->first || (isHeadOn && line && line->steps <= 3)) {
        if (!line || line->direction == world().party.at.facing) return false;
        turnTo(line->direction);
    } else if (world().party.torch.isHooded) {
        go(*stand->way->first, stand->way->steps > 1);
    } else {
        hands_.order(command::Hood{});
    }
    return true;
}

bool Combatant::dodge(const Ground& ground, const Threats& threats, const Group& foe) {
    const auto [here, facing] = world().party.at;
    const int saved = threats.at(here) - partingBlowsDue(world());
    std::optional<Direction> best;
    int least = 0;
    for (const Direction way : allDirections) {
        const std::optional<Cell> cell = stepFrom(world(), here, way);
        const Ground::Way* known = cell ? ground.wayTo(*cell) : nullptr;
        if (known == nullptr || world().here().occupants[*cell] || threats.at(*cell) >= saved) continue;
        const Cell offset = world().level->offsetBetween(*cell, foe.cell);
        const bool opensFlank = offset.x != 0 && offset.y != 0;
        const int cost = known->cost + Ground::stepCost * (4 * threats.at(*cell) + 2 * huntersBeside(world(), *cell) +
                                                           (opensFlank ? 0 : 1));
        if (best && cost >= least) continue;
        best = way;
        least = cost;
    }
    if (best) hands_.order(command::Step{sideOf(*best, facing)});
    return best.has_value();
}

void Combatant::approach(const Ground& ground, const Threats& threats, const Group& foe, bool isImpatient) {
    const int parting = partingBlowsDue(world());
    const auto stand = bestStand(world(), ground, foe, [&](Cell cell, Direction side, const Ground::Way& way) {
        // To leave a place by it is worth while only for as long as it can't turn.
        const bool staysPut = !isFree(world(), foe.members.front()) || !isHunting(foe) || way.steps == 0;
        const int exposure = staysPut ? tollOfSide(foe, side) : 3 * Ground::stepCost + foe.stats.shield;
        const int crowd = std::max(huntersBeside(world(), cell) - 1, 0);
        return exposure + Ground::stepCost * (6 * static_cast<int>(threats.blows.count(cell)) + 3 * crowd +
                                              (way.first ? 8 * parting : 0));
    });
    const std::optional<LineOfAttack> line = sightlineTo(world(), foe);
    if (!stand || !stand->way->first || (!isImpatient && isComing(world(), foe))) {
        return turnTo(line ? line->direction : mainWayTo(world(), foe.cell));
    }
    const Direction way = *stand->way->first;
    const Cell next = stepFrom(world(), world().party.at.cell, way).value();
    const bool isWorse =
        threats.blows.contains(next) || (!isImpatient && threats.at(next) > threats.at(world().party.at.cell));
    if (!isWorse) go(way, stand->way->steps > 2);
}

/// False if there is no cresset near.
bool Combatant::drawToFire(const Threats& threats, const Group& foe) {
    const Ground ground(world(), 2 * chaseReach);
    const MechanismAt* best = nullptr;
    int least = 0;
    for (const MechanismAt& at : world().level->mechanismCells) {
        const Ground::Way* way = ground.wayTo(at.cell);
        if (way == nullptr || !world().level->mechanisms[at.id].isAny<mechanism::Cresset>()) continue;
        const int cost = way->cost + (world().here()[at.id].isOn ? 0 : Ground::stepCost);
        if (best != nullptr && cost >= least) continue;
        best = &at;
        least = cost;
    }
    if (best == nullptr) return false;
    if (const Ground::Way& way = *ground.wayTo(best->cell); way.first) {
        const Cell next = stepFrom(world(), world().party.at.cell, *way.first).value();
        if (style_ == Style::Plain || !threats.blows.contains(next)) go(*way.first, way.steps > 2);
    } else if (world().here()[best->id].isOn) {
        turnTo(mainWayTo(world(), foe.cell));
    } else {
        hands_.order(command::Use{best->id});
    }
    return true;
}

void Combatant::go(Direction way, bool turnsFirst) {
    const Side side = sideOf(way, world().party.at.facing);
    if (side != Side::Ahead && turnsFirst) return turnTo(way);
    hands_.order(command::Step{side});
}

void Combatant::turnTo(Direction way) {
    const Side side = sideOf(way, world().party.at.facing);
    if (side != Side::Ahead) hands_.order(side == Side::Left ? command::turnLeft : command::turnRight);
}

}  // namespace cresset::bot
