#include "content/read/wire_order.hpp"

#include "base/result.hpp"

namespace cresset {

namespace {

using MechanismIds = std::vector<Id<Mechanism>>;

void listenTo(Table<Mechanism>& mechanisms, const Signal& signal, Id<Mechanism> wire) {
    for (const Signal& part : signal.parts) listenTo(mechanisms, part, wire);
    if (!signal.input) return;
    MechanismIds& listeners = mechanisms[signal.input].listeners;
    if (listeners.empty() || listeners.back() != wire) listeners.push_back(wire);
}

/// Those that can change in the same instant as `mechanism`, because it does.
MechanismIds affectedBy(const Mechanism& mechanism) {
    MechanismIds affected = mechanism.listeners;
    const auto* wire = mechanism.as<mechanism::Wire>();
    if (wire == nullptr || wire->delay > Ticks{}) return affected;
    for (const Action& action : wire->onRise) {
        if (const auto* change = std::get_if<action::Switch>(&action)) affected.push_back(change->target);
        if (const auto* count = std::get_if<action::Count>(&action)) affected.push_back(count->counter);
    }
    return affected;
}

/// Ranks each wire after all its causes. Gives, for each mechanism, the number of its causes that got no turn.
std::vector<int> rankInOrder(Table<Mechanism>& mechanisms) {
    std::vector<int> causesLeft(mechanisms.size());
    for (const Mechanism& mechanism : mechanisms) {
        for (const Id<Mechanism> id : affectedBy(mechanism)) ++causesLeft[id.index];
    }
    MechanismIds order;
    for (Id<Mechanism> id{0}; id.index < mechanisms.size(); ++id.index) {
        if (causesLeft[id.index] == 0) order.push_back(id);
    }
    for (std::size_t rank = 0; rank < order.size(); ++rank) {
        Mechanism& mechanism = mechanisms[order[rank]];
        if (auto* wire = std::get_if<mechanism::Wire>(&mechanism.type)) wire->rank = static_cast<int>(rank);
        for (const Id<Mechanism> id : affectedBy(mechanism)) {
            if (--causesLeft[id.index] == 0) order.push_back(id);
        }
    }
    return causesLeft;
}

/// For each mechanism that is in a loop or after one, a cause that is too.
MechanismIds stuckCauses(const Table<Mechanism>& mechanisms, const std::vector<int>& causesLeft) {
    MechanismIds causes(mechanisms.size());
    for (Id<Mechanism> id{0}; id.index < mechanisms.size(); ++id.index) {
        if (causesLeft[id.index] == 0) continue;
        for (const Id<Mechanism> affected : affectedBy(mechanisms[id])) causes[affected.index] = id;
    }
    return causes;
}

void reportLoop(const Table<Mechanism>& mechanisms, const MechanismIds& causes, Id<Mechanism> start,
                const std::map<Id<Mechanism>, const xml::Element*>& elements) {
    constexpr std::size_t mostNames = 6;
    std::vector<std::string> names;
    const xml::Element* blamed = nullptr;
    Id<Mechanism> id = start;
    do {
        if (!mechanisms[id].name.empty()) names.push_back(inQuotes(mechanisms[id].name));
        if (const auto wire = elements.find(id); wire != elements.end()) blamed = wire->second;
        id = causes[id.index];
    } while (id != start);
    std::ranges::sort(names);
    std::string list;
    for (std::size_t index = 0; index < std::min(names.size(), mostNames); ++index) {
        list += (index > 0 ? ", " : "") + names[index];
    }
    // Only wires join mechanisms, so every loop has one.
    if (blamed == nullptr) return;
    blamed->error(fmt::format(R"(wires go round in a loop with no delay, through {}{}; one of them needs "after")",
                              list, names.size() > mostNames ? " and more" : ""));
}

}  // namespace

void orderWires(Table<Mechanism>& mechanisms, std::span<const Origin> wires) {
    std::map<Id<Mechanism>, const xml::Element*> elements;
    for (const auto& [id, element] : wires) {
        listenTo(mechanisms, std::get<mechanism::Wire>(mechanisms[id].type).when, id);
        elements[id] = element;
    }
    const MechanismIds causes = stuckCauses(mechanisms, rankInOrder(mechanisms));
    // A walk from cause to cause ends in a loop, which is a new one if the walk meets its own trail.
    MechanismIds walkedFrom(mechanisms.size());
    for (const Origin& wire : wires) {
        if (walkedFrom[wire.id.index]) continue;
        Id<Mechanism> id = wire.id;
        for (; id && !walkedFrom[id.index]; id = causes[id.index]) walkedFrom[id.index] = wire.id;
        if (id && walkedFrom[id.index] == wire.id) reportLoop(mechanisms, causes, id, elements);
    }
}

}  // namespace cresset
