#include "bot/diagnosis.hpp"

#include <algorithm>

#include <fmt/format.h>

#include "base/text.hpp"
#include "sim/inventory.hpp"
#include "sim/mechanisms/circuit.hpp"
#include "sim/passage.hpp"

namespace cresset::bot {

namespace {

std::string textOf(Cell cell) { return fmt::format("{},{}", cell.x, cell.y); }

class Diagnosis {
public:
    Diagnosis(const World& world, const Wiring& wiring, const std::set<Cell>& reached)
        : world_(world), level_(*world.level), wiring_(wiring), reached_(reached) {}

    std::vector<std::string> lines() const {
        std::set<Id<Mechanism>> barriers;
        for (const Cell cell : reached_) {
            for (const Direction side : allDirections) barriers.insert(barrierFrom(cell, side));
        }
        barriers.erase(Id<Mechanism>{});
        std::vector<std::string> lines;
        lines.reserve(barriers.size());
        for (const Id<Mechanism> id : barriers) lines.push_back(explainBarrier(id));
        for (const Id<Mechanism> id : wiring_.mattering()) {
            const Mechanism& each = level_.mechanisms[id];
            const auto* wire = each.as<mechanism::Wire>();
            if (wire != nullptr && wins(*wire)) lines.push_back("the win depends on " + causesOf({id}));
            if (each.isAny<mechanism::Teleporter>() && !world_.here()[id].isOn && reached_.contains(each.cell)) {
                lines.push_back(explainBarrier(id));
            }
        }
        return lines;
    }

private:
    Id<Mechanism> barrierFrom(Cell cell, Direction side) const {
        const std::optional<Cell> next = level_.beside(cell, side);
        if (!next || reached_.contains(*next)) return {};
        if (const Id<Mechanism> barrier = barrierAt(world_, cell, side); barrier && !world_.here()[barrier].isOn)
            return barrier;
        const auto leadsFurther = [&](Direction way) {
            const std::optional<Cell> beyond = stepFrom(world_, *next, way);
            return beyond && !reached_.contains(*beyond);
        };
        const auto hasFitting = [&](const MechanismAt& at) { return level_.mechanisms[at.id].side.has_value(); };
        const bool isWorthReaching = std::ranges::any_of(allDirections, leadsFurther) ||
                                     std::ranges::any_of(thingsAt(level_.mechanismCells, *next), hasFitting);
        if (!isOpenEdge(world_, cell, side) || !isWorthReaching) return {};
        for (const MechanismAt& at : thingsAt(level_.mechanismCells, *next)) {
            if (level_.mechanisms[at.id].isAny<mechanism::Pit, mechanism::Teleporter>() &&
                !wiring_.driversOf(at.id).empty())
                return at.id;
        }
        return {};
    }

    std::string explainBarrier(Id<Mechanism> id) const {
        const std::string subject = describe(level_, id);
        const std::vector<Id<Mechanism>>& drivers = wiring_.driversOf(id);
        if (world_.here()[id].isLocked) return fmt::format("{} {}", subject, wantOf(level_.mechanisms[id].keyItem()));
        if (drivers.empty()) return subject + " is shut, and nothing opens it";
        return fmt::format("{} is {}, and depends on {}", subject, stateOf(id), causesOf(drivers));
    }

    std::string stateOf(Id<Mechanism> id) const {
        const bool isOn = world_.here()[id].isOn;
        const Mechanism& each = level_.mechanisms[id];
        if (each.isAny<mechanism::Door, mechanism::Pit, mechanism::Chest>()) return isOn ? "open" : "shut";
        if (each.isAny<mechanism::Cresset>()) return isOn ? "lit" : "cold";
        return isOn ? "on" : "off";
    }

    /// What the party could work, behind any timers and counters.
    std::string causesOf(std::vector<Id<Mechanism>> open) const {
        std::set<Id<Mechanism>> known;
        std::vector<std::string> causes;
        for (std::size_t next = 0; next < open.size(); ++next) {
            const Id<Mechanism> id = open[next];
            if (!known.insert(id).second) continue;
            const Mechanism& each = level_.mechanisms[id];
            const auto* wire = each.as<mechanism::Wire>();
            if (wire == nullptr) causes.push_back(explainCause(id));
            const std::vector<Id<Mechanism>> further = wire != nullptr ? inputsOf(*wire) : wiring_.driversOf(id);
            if (each.isLogic()) open.insert(open.end(), further.begin(), further.end());
        }
        return fmt::format("{}", fmt::join(causes, "; "));
    }

    std::string explainCause(Id<Mechanism> id) const {
        const Mechanism& each = level_.mechanisms[id];
        const MechanismState& state = world_.here()[id];
        if (const auto* tally = each.as<mechanism::Tally>()) return explainTally(id, *tally);
        std::string text = fmt::format("{}, which is {}", describe(level_, id), stateOf(id));
        const auto* region = each.as<mechanism::Region>();
        const auto isIn = [&](Cell cell) { return region->area.contains(cell); };
        if (region != nullptr ? std::ranges::none_of(reached_, isIn)
                              : !each.isLogic() && !reached_.contains(each.cell)) {
            text += " and out of reach";
        }
        const auto* alcove = each.as<mechanism::Alcove>();
        if (alcove != nullptr && alcove->wants && !state.isOn) text += " and " + wantOf(alcove->wants);
        if (state.isLocked) text += " and " + wantOf(each.keyItem());
        if (const auto* plate = each.as<mechanism::Plate>();
            plate != nullptr && !plate->feelsParty && !plate->feelsItems) {
            text += " and feels only monsters, so it needs a <solution>";
        }
        return text;
    }

    std::string explainTally(Id<Mechanism> id, const mechanism::Tally& tally) const {
        for (Id<Group> group{0}; group.index < world_.here().groups.size(); ++group.index) {
            const Group& each = world_.here().groups[group];
            if (each.isAlive() && (tally.isOfAll || each.tally == id)) return "the death of " + describe(world_, group);
        }
        return world_.here()[id].isOn ? "monsters that are dead" : "a lair that is not spent";
    }

    std::string wantOf(Id<ItemKind> kind) const {
        return fmt::format("wants {}, {}", inQuotes(world_.content->items[kind].name), whereabouts(kind));
    }

    std::string whereabouts(Id<ItemKind> kind) const {
        if (isCarried(world_.party, kind)) return "which the party has";
        for (std::size_t index = 0; index < world_.levels.size(); ++index) {
            const Level& level = world_.levels[index];
            const std::string where = &level == &level_ ? "" : " on " + level.stem;
            for (const FloorItem& lying : world_.states[index].items) {
                if (lying.item.kind == kind) return fmt::format("which lies at {}{}", textOf(lying.cell), where);
            }
            for (const Group& group : world_.states[index].groups) {
                if (std::ranges::count(group.stack, kind, &Item::kind) == 0) continue;
                return fmt::format("which a monster has at {}{}", textOf(group.cell), where);
            }
        }
        return "of which there is none left";
    }

    const World& world_;
    const Level& level_;
    const Wiring& wiring_;
    const std::set<Cell>& reached_;
};

}  // namespace

std::string describe(const Level& level, Id<Mechanism> id) {
    const Mechanism& each = level.mechanisms[id];
    std::string text = fmt::format("the {}", mechanismTypeNames[each.type.index()]);
    if (!each.name.empty()) text += " " + inQuotes(each.name);
    if (const auto* region = each.as<mechanism::Region>()) return text + " at " + textOf(region->area.corner);
    return each.isLogic() ? text : text + " at " + textOf(each.cell);
}

std::string describe(const World& world, Id<Group> id) {
    const Group& group = world.here().groups[id];
    return fmt::format("the {} at {}", world.content->monsters[group.kind].name, textOf(group.cell));
}

std::string describe(const World& world, Goal goal) {
    const Level& level = *world.level;
    switch (goal.kind) {
        case Goal::Kind::Solution:
            return fmt::format("play the solution on line {}", level.solutions[goal.index].location.line);
        case Goal::Kind::Fire: return "warm itself at " + describe(level, {goal.index});
        case Goal::Kind::Cresset: return "light " + describe(level, {goal.index});
        case Goal::Kind::Item:
            return fmt::format("take the {} at {}", world.content->items[{goal.index}].name, textOf(goal.cell));
        case Goal::Kind::Group: return "fight " + describe(world, Id<Group>{goal.index});
        case Goal::Kind::Ground: return "look at " + textOf(goal.cell);
        case Goal::Kind::Exit: return "leave by " + describe(level, {goal.index});
        case Goal::Kind::Wire: break;
    }
    return goal.index < 0 ? "win" : "set off " + inQuotes(level.mechanisms[{goal.index}].key);
}

std::vector<std::string> reasonsFor(const World& world, const Briefing& briefing, const Recollection& recollection,
                                    const Findings& findings) {
    std::vector<std::string> reasons = Diagnosis(world, briefing.wiring, findings.reached).lines();
    for (int index = 0; index < std::ssize(briefing.solutions); ++index) {
        const Solution& solution = world.level->solutions[index];
        if (holds(world.here(), solution.until)) continue;
        std::string why = isDue(world, solution) ? "there is no way to its start" : "its \"when\" does not hold";
        why = lackFor(world, briefing.solutions[index]).value_or(why);
        if (const auto mishap = recollection.mishaps.find(index); mishap != recollection.mishaps.end())
            why = mishap->second;
        reasons.push_back(fmt::format("the solution on line {} is no help: {}", solution.location.line, why));
    }
    for (const auto& [goal, count] : recollection.failures) {
        if (count < Recollection::mostTries || goal.kind == Goal::Kind::Solution) continue;
        reasons.push_back(fmt::format("it tried {} times to {}", count, describe(world, goal)));
    }
    if (findings.isCutShort)
        reasons.emplace_back("the mechanisms have more states than it searches: a <solution> may be needed");
    const auto isWin = [](const Mechanism& each) {
        return each.isAny<mechanism::Wire>() && wins(*each.as<mechanism::Wire>());
    };
    if (std::ranges::none_of(world.levels,
                             [&](const Level& level) { return std::ranges::any_of(level.mechanisms, isWin); })) {
        reasons.emplace_back("no level has a <win/>");
    }
    return reasons;
}

}  // namespace cresset::bot
