#include "bot/wishes.hpp"

#include <algorithm>

#include "base/text.hpp"
#include "bot/care.hpp"
#include "sim/inventory.hpp"
#include "sim/mechanisms/circuit.hpp"
#include "sim/passage.hpp"

namespace cresset::bot {

Briefing::Briefing(const Content& content, const Level& level) : wiring(level) {
    for (const Solution& solution : level.solutions)
        solutions.push_back(parseSolution(content, level, solution).value());
}

bool Recollection::isOpen(Goal goal) const {
    const auto found = failures.find(goal);
    return !done.contains(goal) && (found == failures.end() || found->second < mostTries);
}

bool isDue(const World& world, const Solution& solution) {
    return holds(world.here(), solution.when) && !holds(world.here(), solution.until);
}

std::optional<std::string> lackFor(const World& world, std::span<const SolutionWord> words) {
    const Content& content = *world.content;
    bool hasTaken = false;
    for (const SolutionWord& word : words) {
        const auto* hold = std::get_if<cue::Hold>(&word.does);
        const auto* cast = std::get_if<cue::Cast>(&word.does);
        hasTaken = hasTaken || lowered(word.text).starts_with("take");
        if (hold != nullptr && hold->item && !hasTaken && !isCarried(world.party, hold->item)) {
            return "the party has no " + inQuotes(content.items[hold->item].name);
        }
        if (cast != nullptr && !isAnyAbleToCast(world, content.spells[cast->spell])) {
            return "nobody has the skill and the mana for " + inQuotes(content.spells[cast->spell].name);
        }
    }
    return std::nullopt;
}

bool isFelt(const Level& level, const Wiring& wiring, Cell cell, Id<Mechanism> holder) {
    if (holder) return level.mechanisms[holder].isAny<mechanism::Alcove>() && wiring.matters(holder);
    return std::ranges::any_of(thingsAt(level.mechanismCells, cell), [&](const MechanismAt& at) {
        return level.mechanisms[at.id].isAny<mechanism::Plate>() && wiring.matters(at.id);
    });
}

std::set<Id<Group>> sparedGroups(const World& world, const Recollection& recollection) {
    std::set<Id<Group>> spared;
    for (const auto& [group, until] : recollection.truces) {
        if (world.now < until) spared.insert(group);
    }
    const Level& level = *world.level;
    const auto isPlate = [&](const MechanismAt& at) { return level.mechanisms[at.id].isAny<mechanism::Plate>(); };
    for (const Solution& solution : level.solutions) {
        for (Id<Group> id{0}; id.index < std::ssize(level.groups); ++id.index) {
            if (std::ranges::count(solution.spared, level.groups[id.index].at.cell) == 0) continue;
            const bool holdsAPlate =
                std::ranges::any_of(thingsAt(level.mechanismCells, world.here().groups[id].cell), isPlate);
            if (holdsAPlate || !holds(world.here(), solution.until)) spared.insert(id);
        }
    }
    return spared;
}

WishList::WishList(const World& world, const Briefing& briefing, const Recollection& recollection, const Kit& kit)
    : world_(world), briefing_(briefing), recollection_(recollection), kit_(kit) {
    wishes.shunned = recollection.done;
    for (const auto& [goal, count] : recollection.failures) {
        if (!recollection.isOpen(goal)) wishes.shunned.insert(goal);
    }
    for (const Id<Group> id : sparedGroups(world, recollection))
        wishes.shunned.insert({Goal::Kind::Group, {}, id.index});
    wishes.weights = kit.bySpareness(world);
}

void WishList::add(Cell stand, Goal goal, std::optional<Act> act) {
    if (!wishes.shunned.contains(goal)) wishes.errands.emplace(stand, Errand{goal, act});
}

WishList& WishList::solutions() {
    for (int index = 0; index < std::ssize(briefing_.solutions); ++index) {
        const Solution& solution = world_.level->solutions[index];
        if (!isDue(world_, solution) || lackFor(world_, briefing_.solutions[index])) continue;
        add(solution.start.cell, {Goal::Kind::Solution, solution.start.cell, index});
    }
    return *this;
}

WishList& WishList::fire() {
    if (!hasFallen(world_.party) && world_.party.torch.fuel > world_.content->rules.torchTime / 3) return *this;
    addCressets(true);
    addCressets(false);
    return *this;
}

void WishList::addCressets(bool isLit) {
    for (const MechanismAt& at : world_.level->mechanismCells) {
        const Mechanism& each = world_.level->mechanisms[at.id];
        if (!each.isAny<mechanism::Cresset>() || world_.here()[at.id].isOn != isLit) continue;
        add(at.cell, {isLit ? Goal::Kind::Fire : Goal::Kind::Cresset, at.cell, at.id.index},
            Act{isLit ? Act::Kind::Warm : Act::Kind::Work, each.side, at.id});
    }
}

void WishList::addItem(const FloorItem& lying) {
    const Level& level = *world_.level;
    const Goal goal{Goal::Kind::Item, lying.cell, lying.item.kind.index};
    Act take{Act::Kind::Take, {}, lying.holder, lying.item.kind};
    if (isFelt(level, briefing_.wiring, lying.cell, lying.holder)) {
        // What the party has left there is doing a job.
        const auto isSame = [&](const FloorItem& first) { return first.item.kind == lying.item.kind; };
        const bool wasThere = std::ranges::any_of(thingsAt(level.items, lying.cell), isSame);
        if (!wasThere && (lying.holder || !kit_.isKey(lying.item.kind))) return;
    }
    if (lying.holder) {
        const Mechanism& holder = level.mechanisms[lying.holder];
        if (world_.here()[lying.holder].isLocked && !isCarried(world_.party, holder.keyItem())) return;
        take.way = holder.side;
    }
    add(lying.cell, goal, take);
    if (level.tiles[lying.cell].hasRoom()) return;
    for (const auto [cell, facing] : firingPointsFor(level, lying.cell, 1)) {
        take.way = facing;
        add(cell, goal, take);
    }
}

/// For monsters that have to die, and that there may be no walking up to.
void WishList::addShots() {
    constexpr int range = 4;  // cells
    for (Id<Group> id{0}; id.index < world_.here().groups.size(); ++id.index) {
        const Group& group = world_.here().groups[id];
        const bool isAwaited = world_.level->census || (group.tally && briefing_.wiring.matters(group.tally));
        if (!group.isAlive() || !isAwaited) continue;
        for (const Direction side : allDirections) {
            std::optional<Cell> cell = reachFrom(world_, group.cell, side);
            for (int steps = 0; cell && steps < range; ++steps, cell = reachFrom(world_, *cell, side)) {
                add(*cell, {Goal::Kind::Group, {}, id.index});
            }
        }
    }
}

WishList& WishList::everythingElse() {
    wishes.isCurious = true;
    std::map<Id<ItemKind>, bool> isWanted;
    for (const FloorItem& lying : world_.here().items) {
        const auto [verdict, isNew] = isWanted.try_emplace(lying.item.kind);
        if (isNew) verdict->second = kit_.wants(world_, lying.item.kind);
        if (verdict->second) addItem(lying);
    }
    addCressets(false);
    addShots();
    return *this;
}

}  // namespace cresset::bot
