#include "ui/overlay/wiring.hpp"

#include <map>
#include <set>

#include <fmt/format.h>

#include "sim/passage.hpp"

namespace cresset::ui {
namespace {

using MechanismIds = std::vector<Id<Mechanism>>;

void addInputsOf(const Signal& signal, MechanismIds& inputs) {
    if (signal.kind == Signal::Kind::Input) inputs.push_back(signal.input);
    for (const Signal& part : signal.parts) addInputsOf(part, inputs);
}

MechanismIds targetsOf(const mechanism::Wire& wire) {
    MechanismIds targets;
    for (const cresset::Action& each : wire.onRise) {
        if (const auto* change = std::get_if<action::Switch>(&each)) targets.push_back(change->target);
        if (const auto* count = std::get_if<action::Count>(&each)) targets.push_back(count->counter);
    }
    return targets;
}

class WireTracer {
public:
    explicit WireTracer(const Level& level) : level_(level) {
        for (Id<Mechanism> id{0}; id.index < level.mechanisms.size(); ++id.index) {
            const auto* wire = level.mechanisms[id].as<mechanism::Wire>();
            if (wire == nullptr) continue;
            addInputsOf(wire->when, feeders_[id]);
            for (const Id<Mechanism> target : targetsOf(*wire)) feeders_[target].push_back(id);
        }
    }

    /// The nearest things upstream that have a place.
    MechanismIds sourcesOf(Id<Mechanism> wire) const {
        constexpr std::size_t visitLimit = 64;
        MechanismIds sources;
        std::set<Id<Mechanism>> visited{wire};
        for (MechanismIds open{wire}; !open.empty() && visited.size() < visitLimit;) {
            const auto found = feeders_.find(open.back());
            open.pop_back();
            if (found == feeders_.end()) continue;
            for (const Id<Mechanism> feeder : found->second) {
                if (visited.insert(feeder).second) (cellOf(level_, feeder) ? sources : open).push_back(feeder);
            }
        }
        return sources;
    }

    std::string wordsFor(const mechanism::Wire& wire) const {
        std::vector<std::string> deeds;
        deeds.reserve(wire.onRise.size());
        for (const cresset::Action& each : wire.onRise) deeds.push_back(wordsFor(each));
        return fmt::format("{}: {}", wordsFor(wire.when, false), fmt::join(deeds, ", "));
    }

private:
    std::string wordsFor(Id<Mechanism> id) const {
        const Mechanism& named = level_.mechanisms[id];
        return named.name.empty() ? std::string(mechanismTypeNames[named.type.index()]) : named.name;
    }

    std::string wordsFor(const Signal& signal, bool isPart) const {
        if (signal.kind == Signal::Kind::Input) return wordsFor(signal.input);
        if (signal.parts.empty()) return "at once";
        if (signal.kind == Signal::Kind::Not) return "not " + wordsFor(signal.parts.front(), true);
        std::vector<std::string> parts;
        parts.reserve(signal.parts.size());
        for (const Signal& part : signal.parts) parts.push_back(wordsFor(part, isPart || signal.parts.size() > 1));
        const std::string all = fmt::to_string(fmt::join(parts, signal.kind == Signal::Kind::All ? " and " : " or "));
        return isPart && parts.size() > 1 ? "(" + all + ")" : all;
    }

    std::string wordsFor(const cresset::Action& deed) const {
        if (const auto* change = std::get_if<action::Switch>(&deed)) {
            constexpr std::array<std::string_view, 3> ways{"on", "off", "toggled"};
            return fmt::format("{} {}", wordsFor(change->target), ways[static_cast<std::size_t>(change->to)]);
        }
        if (const auto* count = std::get_if<action::Count>(&deed))
            return fmt::format("{} {:+}", wordsFor(count->counter), count->by);
        if (std::holds_alternative<action::Say>(deed)) return "a message";
        return std::holds_alternative<action::Win>(deed) ? "victory" : "a goal";
    }

    const Level& level_;
    std::map<Id<Mechanism>, MechanismIds> feeders_;
};

/// To its nearest end that is within reach.
std::optional<int> stepsTo(const World& world, const Wiring& wiring, Cell reach) {
    std::optional<int> least;
    for (const MechanismIds* ends : {&wiring.sources, &wiring.targets}) {
        for (const Id<Mechanism> end : *ends) {
            const Cell offset = world.level->offsetBetween(world.party.at.cell, *cellOf(*world.level, end));
            if (std::abs(offset.x) > reach.x || std::abs(offset.y) > reach.y) continue;
            least = std::min(least.value_or(stepsIn(offset)), stepsIn(offset));
        }
    }
    return least;
}

}  // namespace

std::optional<Cell> cellOf(const Level& level, Id<Mechanism> id) {
    const Mechanism& found = level.mechanisms[id];
    if (const auto* region = found.as<mechanism::Region>())
        return region->area.corner + Cell{region->area.width / 2, region->area.height / 2};
    const auto* tally = found.as<mechanism::Tally>();
    if (tally != nullptr && !tally->groups.empty()) return level.groups[tally->groups.front()].at.cell;
    const bool isMessage = found.isAny<mechanism::Inscription>() && !found.side;
    return isMessage || found.isLogic() ? std::nullopt : std::optional(found.cell);
}

std::vector<Wiring> wiringNear(const World& world, Cell reach) {
    const Level& level = *world.level;
    const WireTracer tracer(level);
    std::multimap<int, Wiring> bySteps;
    for (Id<Mechanism> id{0}; id.index < level.mechanisms.size(); ++id.index) {
        const auto* wire = level.mechanisms[id].as<mechanism::Wire>();
        if (wire == nullptr) continue;
        Wiring wiring{{}, world.here()[id].isOn, tracer.sourcesOf(id), targetsOf(*wire)};
        std::erase_if(wiring.targets, [&](Id<Mechanism> target) { return !cellOf(level, target); });
        const std::optional<int> steps = stepsTo(world, wiring, reach);
        if (!steps) continue;
        wiring.words = tracer.wordsFor(*wire);
        bySteps.emplace(*steps, std::move(wiring));
    }
    std::vector<Wiring> near;
    near.reserve(bySteps.size());
    for (auto& [steps, wiring] : bySteps) near.push_back(std::move(wiring));
    return near;
}

}  // namespace cresset::ui
