#include "softlock/relevance.hpp"

#include <deque>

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

/// Depth first from the last of `starts`, so that each wing is done before the next.
std::vector<Cell> walkRound(const Level& level, const std::vector<Cell>& starts, Doors doors, const Leaps& leaps) {
    std::vector<Cell> cells;
    Grid<std::uint8_t> seen(level.tiles.width(), level.tiles.height());
    for (std::deque<Cell> open(starts.begin(), starts.end()); !open.empty();) {
        const Cell cell = open.back();
        open.pop_back();
        if (!level.tiles[cell].hasRoom() || std::exchange(seen[cell], 1) != 0) continue;
        cells.push_back(cell);
        for (auto [leap, end] = leaps.equal_range(cell); leap != end; ++leap) open.push_front(leap->second);
        for (const Direction side : allDirections) {
            const auto next = level.beside(cell, side);
            if (next && !isBarred(level, cell, side, doors)) open.push_back(*next);
        }
    }
    return cells;
}

/// The cells from which a monster could come to `target`, sorted.
std::vector<Cell> catchmentOf(const Level& level, Cell target, Doors doors) {
    const Leaps leaps = doors == Doors::AllOpen ? leapsOf(level, Way::Backwards) : Leaps{};
    std::vector<Cell> cells = walkRound(level, {target}, doors, leaps);
    std::ranges::sort(cells);
    return cells;
}

}  // namespace

Leaps leapsOf(const Level& level, Way way) {
    Leaps leaps;
    for (const MechanismAt& at : level.mechanismCells) {
        const Destination* to = level.mechanisms[at.id].destination();
        if (to == nullptr || to->level) continue;
        leaps.insert(way == Way::Forwards ? std::pair(at.cell, to->cell) : std::pair(to->cell, at.cell));
    }
    return leaps;
}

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
      inReach_(level.tiles.width(), level.tiles.height()),
      lots_(lotsOf(content, level)),
      matters_(level.mechanisms.size()),
      links_(level.mechanisms.size()) {
    for (Id<Mechanism> id{0}; id.index < level.mechanisms.size(); ++id.index) {
        if (level.mechanisms[id].isAny<mechanism::Lair>()) lairs_.push_back(id);
        const auto* mover = level.mechanisms[id].as<mechanism::Mover>();
        if (mover != nullptr && mover->tally) movers_.push_back(id);
        if (mover != nullptr && !mover->tally && mover->to) arrivals.insert(arrivals.begin(), *mover->to);
    }
    tour_ = walkRound(level, arrivals, Doors::AllOpen, leapsOf(level, Way::Forwards));
    for (const Cell cell : tour_) inReach_[cell] = 1;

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
    std::vector<Cell> catchment;
    const auto canCome = [&](const GroupStart& group) {
        if (!canBeLured(group, target)) return false;
        if (catchment.empty()) {
            catchment =
                catchmentOf(level_, target.cell, isLeftToMonsters(target) ? Doors::AllOpen : Doors::OnlyPlainOpen);
        }
        const auto bringsItNear = [&](Id<Mechanism> id) {
            const std::optional<Cell> to = level_.mechanisms[id].as<mechanism::Mover>()->to;
            return to && std::ranges::binary_search(catchment, *to);
        };
        return std::ranges::binary_search(catchment, group.at.cell) ||
               std::ranges::any_of(moversOf(group), bringsItNear);
    };
    for (const Id<Mechanism> id : lairs_) {
        const mechanism::Lair& lair = *level_.mechanisms[id].as<mechanism::Lair>();
        if (!canCome(lair.group)) continue;
        if (lair.total >= endlessBrood) return {.areEndless = true};
        lures.lairs.push_back(id);
    }
    for (Id<GroupStart> id{0}; id.index < std::ssize(level_.groups); ++id.index) {
        if (canCome(level_.groups[id.index])) lures.groups.push_back(id);
    }
    return lures;
}

/// If any monster might come to any plate, no gate that a plate works could ever be found shut. So monsters count
/// where the level leaves the plate to them, and elsewhere only those of the same room that are meant to.
bool Relevance::isLeftToMonsters(const Mechanism& target) const {
    const auto* plate = target.as<mechanism::Plate>();
    return plate == nullptr || !isInReach(target.cell) || (!plate->feelsParty && !plate->feelsItems);
}

bool Relevance::canBeLured(const GroupStart& group, const Mechanism& target) const {
    const auto* plate = target.as<mechanism::Plate>();
    if (plate == nullptr) {
        return std::ranges::count(content_.monsters[group.kind].rules, Conduct::Douse, &BehaviourRule::conduct) > 0;
    }
    if (!plate->feelsMonsters || group.stats.flies) return false;
    return isLeftToMonsters(target) || !plate->feelsItems || group.orders == Orders::Patrol ||
           group.at.cell == target.cell;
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
