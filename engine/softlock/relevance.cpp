#include "softlock/relevance.hpp"

namespace cresset::softlock {

namespace {

/// Groups. Nobody kills so many from one lair.
constexpr int endlessBrood = 100;

enum class Doors : std::uint8_t { AllOpen, OnlyPlainOpen };

bool isPlain(const mechanism::Door& door) { return door.worksByHand && !door.key; }

bool isBarred(const Level& level, Cell cell, Direction side, Doors doors) {
    const Id<Edge> id = level.tiles[cell].edges[side];
    if (!id) return false;
    const Edge& edge = level.edges[id];
    if (!edge.door) return stopsMovement(edge.stops);
    return doors == Doors::OnlyPlainOpen && !isPlain(*level.mechanisms[edge.door].as<mechanism::Door>());
}

/// Depth first, so that each wing is done before the next.
std::vector<Cell> walkRound(const Level& level, std::vector<Cell> open, Doors doors) {
    std::vector<Cell> cells;
    Grid<std::uint8_t> seen(level.tiles.width(), level.tiles.height());
    while (!open.empty()) {
        const Cell cell = open.back();
        open.pop_back();
        if (!level.tiles[cell].hasRoom() || std::exchange(seen[cell], 1) != 0) continue;
        cells.push_back(cell);
        if (const Id<Mechanism> carrier = carrierIn(level, cell); carrier && doors == Doors::AllOpen) {
            const Destination& to = *level.mechanisms[carrier].destination();
            if (!to.level) open.insert(open.begin(), to.cell);
        }
        for (const Direction side : allDirections) {
            const auto next = level.beside(cell, side);
            if (next && !isBarred(level, cell, side, doors)) open.push_back(*next);
        }
    }
    return cells;
}

}  // namespace

Id<Mechanism> carrierIn(const Level& level, Cell cell) {
    for (const MechanismAt& at : thingsAt(level.mechanismCells, cell)) {
        if (level.mechanisms[at.id].destination() != nullptr) return at.id;
    }
    return {};
}

std::optional<bool> kindlingOf(const MissileKind& missile) {
    for (const Effect& effect : missile.blow.onHit) {
        if (const auto* kindle = std::get_if<effect::Kindle>(&effect.does)) return kindle->lights;
    }
    return std::nullopt;
}

Relevance::Relevance(const Content& content, const Level& level, const Stage& stage, std::vector<Cell> arrivals)
    : content_(content),
      level_(level),
      wiring_(level),
      lots_(lotsOf(content, level)),
      matters_(level.mechanisms.size()),
      links_(level.mechanisms.size()) {
    for (Id<Mechanism> id{0}; id.index < level.mechanisms.size(); ++id.index) {
        if (level.mechanisms[id].isAny<mechanism::Lair>()) lairs_.push_back(id);
        const auto* mover = level.mechanisms[id].as<mechanism::Mover>();
        if (mover != nullptr && mover->tally) movers_.push_back(id);
        if (mover != nullptr && !mover->tally && mover->to) arrivals.insert(arrivals.begin(), *mover->to);
    }
    tour_ = walkRound(level, std::move(arrivals), Doors::AllOpen);
    inReach_.insert(tour_.begin(), tour_.end());

    for (Id<Mechanism> id{0}; id.index < level.mechanisms.size(); ++id.index) {
        if (isAnEndInItself(level.mechanisms[id])) mark(id);
    }
    std::erase_if(lots_, [&](const Lot& lot) { return !stage.demands.contains(lot.item.kind); });
    for (const Lot& lot : lots_) {
        if (lot.holder && level.mechanisms[lot.holder].isAny<mechanism::Prize>()) mark(lot.holder);
        if (!lot.group) continue;
        for (const Id<Mechanism> mover : moversOf(level.groups[lot.group.index])) mark(mover);
    }
    std::ranges::sort(mattering_);
}

/// A door that anyone can open or break is no barrier. One with a lock can still use up a key.
bool Relevance::isAnEndInItself(const Mechanism& each) const {
    if (each.keyItem() || each.destination() != nullptr) return true;
    if (const auto* door = each.as<mechanism::Door>()) return !door->worksByHand && door->life == 0;
    if (const auto* wire = each.as<mechanism::Wire>()) return bot::wins(*wire);
    const auto* mover = each.as<mechanism::Mover>();
    return mover != nullptr && !mover->tally;
}

/// And all that can change it.
void Relevance::mark(Id<Mechanism> first) {
    std::vector<Id<Mechanism>> open{first};
    while (!open.empty()) {
        const Id<Mechanism> id = open.back();
        open.pop_back();
        if (matters(id)) continue;
        matters_[id.index] = true;
        mattering_.push_back(id);
        for (const Id<Mechanism> cause : causesOf(id)) {
            links_[id.index].push_back(cause);
            links_[cause.index].push_back(id);
            open.push_back(cause);
        }
    }
}

std::vector<Id<Mechanism>> Relevance::causesOf(Id<Mechanism> id) {
    const Mechanism& each = level_.mechanisms[id];
    std::vector<Id<Mechanism>> causes = driversOf(id);
    const auto add = [&](const std::vector<Id<Mechanism>>& ids) {
        causes.insert(causes.end(), ids.begin(), ids.end());
    };
    if (const auto* wire = each.as<mechanism::Wire>()) {
        causes = bot::inputsOf(*wire);
        heeded_.insert(causes.begin(), causes.end());
    }
    if (const auto* tally = each.as<mechanism::Tally>()) add(tally->lairs);
    if (each.isAny<mechanism::Cresset>()) add(launchersLighting(each.cell));
    if (Lures lures = luresTo(each); !lures.isEmpty()) {
        add(lures.lairs);
        lures_[id] = std::move(lures);
    }
    for (const Id<GroupStart> group : groupsOf(id)) add(moversOf(level_.groups[group.index]));
    return causes;
}

std::vector<Id<GroupStart>> Relevance::groupsOf(Id<Mechanism> id) const {
    if (const auto found = lures_.find(id); found != lures_.end()) return found->second.groups;
    const auto* tally = level_.mechanisms[id].as<mechanism::Tally>();
    std::vector<Id<GroupStart>> groups;
    for (Id<GroupStart> group{0}; tally != nullptr && group.index < std::ssize(level_.groups); ++group.index) {
        if (tally->isOfAll || level_.groups[group.index].tally == id) groups.push_back(group);
    }
    return groups;
}

std::vector<Id<Mechanism>> Relevance::moversOf(const GroupStart& group) const {
    std::vector<Id<Mechanism>> movers;
    for (const Id<Mechanism> id : movers_) {
        if (level_.mechanisms[id].as<mechanism::Mover>()->tally == group.tally) movers.push_back(id);
    }
    return movers;
}

Lures Relevance::luresTo(const Mechanism& target) const {
    Lures lures;
    if (!target.isAny<mechanism::Plate, mechanism::Cresset>()) return lures;
    for (const Id<Mechanism> id : lairs_) {
        const mechanism::Lair& lair = *level_.mechanisms[id].as<mechanism::Lair>();
        if (!canBeLured(lair.group, target)) continue;
        if (lair.total >= endlessBrood) return {.areEndless = true};
        lures.lairs.push_back(id);
    }
    for (Id<GroupStart> id{0}; id.index < std::ssize(level_.groups); ++id.index) {
        if (canBeLured(level_.groups[id.index], target)) lures.groups.push_back(id);
    }
    return lures;
}

/// If any monster might come to any plate, no gate that a plate works could ever be found shut. So monsters count
/// where the level leaves the plate to them, and elsewhere only those of the same room that are meant to.
bool Relevance::canBeLured(const GroupStart& group, const Mechanism& target) const {
    Doors doors = Doors::AllOpen;
    if (const auto* plate = target.as<mechanism::Plate>()) {
        if (!plate->feelsMonsters || group.stats.flies) return false;
        if (group.at.cell == target.cell) return true;
        if (isInReach(target.cell) && (plate->feelsParty || plate->feelsItems)) {
            if (plate->feelsItems && group.orders != Orders::Patrol) return false;
            doors = Doors::OnlyPlainOpen;
        }
    } else if (std::ranges::count(content_.monsters[group.kind].rules, Conduct::Douse, &BehaviourRule::conduct) == 0) {
        return false;
    }
    std::vector<Cell> posts{group.at.cell};
    for (const Id<Mechanism> id : moversOf(group)) {
        if (const auto to = level_.mechanisms[id].as<mechanism::Mover>()->to) posts.push_back(*to);
    }
    return std::ranges::count(walkRound(level_, std::move(posts), doors), target.cell) > 0;
}

std::vector<Id<Mechanism>> Relevance::launchersLighting(Cell cell) const {
    std::vector<Placement> points = bot::firingPointsFor(level_, cell, levelSideLimit);
    for (const Direction facing : allDirections) points.push_back({cell, facing});
    std::vector<Id<Mechanism>> launchers;
    for (const Placement point : points) {
        for (const MechanismAt& at : thingsAt(level_.mechanismCells, point.cell)) {
            const Mechanism& mount = level_.mechanisms[at.id];
            const auto* launcher = mount.as<mechanism::Launcher>();
            if (launcher == nullptr || mount.side != opposite(point.facing)) continue;
            if (kindlingOf(content_.missiles[launcher->missile])) launchers.push_back(at.id);
        }
    }
    return launchers;
}

}  // namespace cresset::softlock
