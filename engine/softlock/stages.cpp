#include "softlock/stages.hpp"

#include <set>

#include "bot/wiring.hpp"

namespace cresset::softlock {

namespace {

/// What decides whether a level can be searched apart from others.
struct Outline {
    Id<Level> id;
    std::set<Spot> exits;
    Demands demands;
    bool hasWin = false;
};

using Outlines = std::span<const Outline>;

Outline outlineOf(const Content& content, const Level& level, Id<Level> id) {
    Outline outline{id};
    addDemands(outline.demands, content, level);
    for (const Mechanism& each : level.mechanisms) {
        if (each.destination() != nullptr) outline.exits.insert(endOf(each, id));
        if (const auto* wire = each.as<mechanism::Wire>(); wire != nullptr && bot::wins(*wire)) outline.hasWin = true;
    }
    return outline;
}

/// Nearest first.
std::vector<Outline> outlinesFrom(const Content& content, std::span<const Level> levels, Id<Level> first) {
    std::vector<Id<Level>> order{first};
    std::vector<Outline> outlines;
    while (outlines.size() < order.size()) {
        const Id<Level> id = order[outlines.size()];
        for (const Spot exit : outlines.emplace_back(outlineOf(content, levels[id.index], id)).exits) {
            if (std::ranges::count(order, exit.level) == 0) order.push_back(exit.level);
        }
    }
    for (const Item item : startingKit(content)) outlines.front().demands[item.kind].supply += item.count;
    return outlines;
}

std::set<Spot> waysBetween(Outlines from, Outlines to) {
    std::set<Spot> arrivals;
    for (const Outline& outline : from) {
        for (const Spot exit : outline.exits) {
            if (std::ranges::count(to, exit.level, &Outline::id) > 0) arrivals.insert(exit);
        }
    }
    return arrivals;
}

/// A key can be wasted anywhere. What an alcove takes can be had back, so a level that has enough needs no other's.
bool drawsOn(Outlines takers, Outlines givers) {
    for (const Outline& taker : takers) {
        for (const auto& wanted : taker.demands) {
            const Demand& demand = wanted.second;
            const auto hasSome = [&](const Outline& giver) {
                const auto found = giver.demands.find(wanted.first);
                return found != giver.demands.end() && found->second.supply > 0;
            };
            if ((demand.isKey || demand.supply < demand.places) && std::ranges::any_of(givers, hasSome)) return true;
        }
    }
    return false;
}

/// Whether `stage` may end after the first `count` levels.
bool canCut(const Stage& stage, Outlines all, std::size_t count) {
    const Outlines earlier = all.first(count);
    const Outlines later = all.subspan(count);
    if (std::ranges::any_of(earlier, &Outline::hasWin) || waysBetween(earlier, later).size() != 1) return false;
    const std::set<Spot> back = waysBetween(later, earlier);
    if (back.size() > 1 || (!back.empty() && !stage.has(back.begin()->level))) return false;
    return !drawsOn(earlier, later) && !drawsOn(later, earlier);
}

}  // namespace

Spot endOf(const Mechanism& carrier, Id<Level> level) {
    const Destination& to = *carrier.destination();
    return {to.level ? to.level : level, to.cell};
}

std::vector<Stage> stagesOf(const Content& content, std::span<const Level> levels, Id<Level> first) {
    const std::vector<Outline> outlines = outlinesFrom(content, levels, first);
    if (std::ranges::none_of(outlines, &Outline::hasWin)) return {};
    const Outlines all = outlines;
    std::vector<Stage> stages{{.entry = {first, levels[first.index].start.cell}, .isFirst = true}};
    for (std::size_t count = 1; count <= all.size(); ++count) {
        Stage& stage = stages.back();
        stage.levels.push_back(all[count - 1].id);
        for (const auto& [kind, demand] : all[count - 1].demands) {
            Demand& sum = stage.demands[kind];
            sum = {sum.places + demand.places, sum.supply + demand.supply, sum.isKey || demand.isKey};
        }
        if (!canCut(stage, all, count)) continue;
        const Spot onward = *waysBetween(all.first(count), all.subspan(count)).begin();
        stage.onward = onward;
        for (const Spot back : waysBetween(all.subspan(count), all.first(count))) stage.comeback = back;
        stages.push_back({.entry = onward});
    }
    for (Stage& stage : stages) std::erase_if(stage.demands, [](const auto& each) { return each.second.places == 0; });
    return stages;
}

}  // namespace cresset::softlock
