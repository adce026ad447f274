// Reads a level's logic: regions, timers, counters, and the wires that join mechanisms.

#include "content/read/fields.hpp"
#include "content/read/level_draft.hpp"
#include "content/read/wire_order.hpp"

namespace cresset {

namespace {

using SwitchTo = action::Switch::To;

constexpr std::size_t regionCellLimit = std::size_t{4} * levelSideLimit * levelSideLimit;

/// The others tell what is so, and nothing can make them say otherwise.
bool canBeSwitched(const Mechanism& target) {
    using namespace mechanism;
    return !target.isAny<Plate, Alcove, Inscription, Stairs, Region, Wire, Prize>();
}

/// Whatever a wire works is not worked by hand, unless its element says so.
void takeFromHand(LevelDraft& draft, Origin target) {
    auto* door = std::get_if<mechanism::Door>(&draft.level.mechanisms[target.id].type);
    if (door != nullptr && !(*target.element)["hand"] && !door->key) door->worksByHand = false;
}

std::vector<Id<Mechanism>> targetsOf(LevelDraft& draft, const xml::Element& action) {
    const xml::Value ref = action["ref"];
    if (!ref.word()) return {};
    const bool counts = action.is("count") || action.is("reset");
    std::vector<Id<Mechanism>> targets;
    for (const std::string_view name : split(ref.text())) {
        const Id<Mechanism> id = findNamed(draft.mechanisms, name, ref, "mechanism");
        if (!id) continue;
        const Mechanism& target = draft.level.mechanisms[id];
        const Origin origin = draft.mechanisms.at(lowered(name));
        if (canBeSwitched(target) && counts == target.isAny<mechanism::Counter>()) {
            takeFromHand(draft, origin);
            targets.push_back(id);
        } else {
            ref.error(
                fmt::format("<{}> can't work the <{}> {}", action.name(), origin.element->name(), inQuotes(name)));
        }
    }
    return targets;
}

std::optional<SwitchTo> switchOf(const xml::Element& action) {
    if (action.is("on") || action.is("open")) return SwitchTo::On;
    if (action.is("off") || action.is("close") || action.is("reset")) return SwitchTo::Off;
    return action.is("toggle") ? std::optional(SwitchTo::Other) : std::nullopt;
}

/// Adds a mechanism that no element has to itself, and that goes by its owner's key and cell.
Id<Mechanism> addPart(LevelDraft& draft, Id<Mechanism> owner, std::string_view role, Mechanism::Type type) {
    const Mechanism& whole = draft.level.mechanisms[owner];
    return draft.add({.key = fmt::format("{} {}", whole.key, role), .cell = whole.cell, .type = std::move(type)});
}

void readShowing(LevelDraft& draft, const xml::Element& action, Id<Mechanism> owner, std::vector<Action>& actions) {
    const xml::Value ref = action["ref"];
    const bool shows = action.is("appear");
    for (const std::string_view name : split(ref.text())) {
        if (const auto groups = draft.tallies.find(lowered(name)); groups != draft.tallies.end() && !shows) {
            actions.emplace_back(action::Switch{addPart(draft, owner, "vanish", mechanism::Mover{groups->second.id})});
        } else if (const Id<Mechanism> id =
                       findNamed(draft.mechanisms, name, ref, shows ? "prize" : "prize or group")) {
            if (!draft.level.mechanisms[id].isAny<mechanism::Prize>())
                ref.error(fmt::format("{} is no prize", inQuotes(name)));
            actions.emplace_back(action::Show{id, shows});
        }
    }
}

std::optional<Action> readMove(LevelDraft& draft, const xml::Element& action, Id<Mechanism> owner) {
    const xml::Value group = action["group"];
    const xml::Value to = action["to"];
    const Id<Mechanism> tally = group ? findNamed(draft.tallies, group.text(), group, "group") : Id<Mechanism>{};
    const Level& level = draft.level;
    const auto place =
        std::ranges::find_if(level.places, [&](const Place& each) { return sameWord(each.name, to.text()); });
    if (place != level.places.end() && level.tiles[place->cell].hasRoom() && !level.tiles[place->cell].obstacle) {
        return action::Switch{addPart(draft, owner, "move", mechanism::Mover{tally, place->cell})};
    }
    return to ? to.mustBe("the name of a place where one can stand") : std::nullopt;
}

std::optional<Action> plainAction(LevelDraft& draft, const xml::Element& action, Id<Mechanism> owner) {
    if (action.is("say"))
        return action::Say{addPart(draft, owner, "say", mechanism::Inscription{textOf(action.text())})};
    if (action.is("goal")) return action::SetGoal{textOf(action.text())};
    if (action.is("secret")) return action::Switch{addPart(draft, owner, "secret", mechanism::Secret{})};
    if (action.is("move")) return readMove(draft, action, owner);
    if (action.is("reward")) return action::Reward{action["experience"].integer().value_or(0)};
    return action.is("win") ? std::optional<Action>(action::Win{}) : std::nullopt;
}

std::vector<Action> readActions(LevelDraft& draft, Origin owner) {
    std::vector<Action> actions;
    for (const xml::Element& action : owner.element->children()) {
        if (const auto to = switchOf(action)) {
            for (const Id<Mechanism> target : targetsOf(draft, action))
                actions.emplace_back(action::Switch{target, *to});
        } else if (action.is("count")) {
            const int by = action["by"].integer(-counterLimit, counterLimit).value_or(1);
            for (const Id<Mechanism> target : targetsOf(draft, action)) actions.emplace_back(action::Count{target, by});
        } else if (action.is("appear") || action.is("vanish")) {
            readShowing(draft, action, owner.id, actions);
        } else if (auto plain = plainAction(draft, action, owner.id)) {
            actions.push_back(std::move(*plain));
        }
    }
    return actions;
}

mechanism::Wire wireOf(LevelDraft& draft, Origin owner, Signal when) {
    const xml::Element& element = *owner.element;
    return {.when = std::move(when),
            .onlyIf = readSignal(draft, element["if"]),
            .delay = readDuration(element["after"]).value_or(Ticks{}),
            .actsOnce = element["once"].flag().value_or(false),
            .onRise = readActions(draft, owner)};
}

/// The wire by which a mechanism's own `when` works it.
mechanism::Wire leadOf(LevelDraft& draft, Origin follower) {
    const xml::Value when = (*follower.element)["when"];
    mechanism::Wire wire{.when = readSignal(draft, when)};
    const Mechanism& target = draft.level.mechanisms[follower.id];
    if (!canBeSwitched(target)) when.error(fmt::format("nothing can work a <{}>", follower.element->name()));
    takeFromHand(draft, follower);
    if (target.isAny<mechanism::Counter>()) {
        wire.onRise = {action::Count{follower.id}};
        return wire;
    }
    wire.onRise = {action::Switch{follower.id, SwitchTo::On}};
    const auto* timer = target.as<mechanism::Timer>();
    if (timer == nullptr || timer->pause) wire.onFall = {action::Switch{follower.id, SwitchTo::Off}};
    return wire;
}

void warnOfIdleAttributes(const xml::Element& element) {
    for (const std::string_view name : {"if", "after", "once"}) {
        if (element[name]) element[name].warning(fmt::format(R"("{}" is for actions, and there are none here)", name));
    }
}

}  // namespace

void readRegion(LevelDraft& draft, const xml::Element& element) {
    const Area area = draft.areaOf(element);
    const Id<Mechanism> id = draft.add(element, {.cell = area.corner, .type = mechanism::Region{area}});
    std::vector<MechanismAt>& cells = draft.level.regionCells;
    if (cells.size() + static_cast<std::size_t>(area.width) * area.height > regionCellLimit) {
        return element.error(fmt::format("regions cover more than the limit of {} cells", regionCellLimit));
    }
    area.forEachCell([&](Cell cell) { cells.push_back({cell, id}); });
}

void readTimer(LevelDraft& draft, const xml::Element& element) {
    const mechanism::Timer timer{readDuration(element["seconds"]).value_or(Ticks{1}), readDuration(element["pause"])};
    draft.add(element, {.startsOn = startsOn(element, "on", timer.pause.has_value()), .type = timer});
}

void readCounter(LevelDraft& draft, const xml::Element& element) {
    draft.add(element, {.type = mechanism::Counter{element["to"].integer(1, counterLimit).value_or(1)}});
}

void readLives(LevelDraft& draft, const xml::Element& element) {
    draft.add({.key = "(lives)", .type = mechanism::Lives{element["count"].integer().value_or(1)}});
}

void readWire(LevelDraft& draft, const xml::Element& element) { draft.add(element, {.type = mechanism::Wire{}}); }

void readWiring(LevelDraft& draft) {
    std::vector<Origin> wires;
    for (const Origin origin : draft.origins) {
        const xml::Element& element = *origin.element;
        if (element.is("wire")) {
            mechanism::Wire wire = wireOf(draft, origin, readSignal(draft, element.required("when")));
            draft.level.mechanisms[origin.id].type = std::move(wire);
            wires.push_back(origin);
            continue;
        }
        if (element["when"]) wires.push_back({addPart(draft, origin.id, "when", leadOf(draft, origin)), &element});
        mechanism::Wire own = wireOf(draft, origin, {Signal::Kind::Input, origin.id});
        if (own.onRise.empty()) {
            warnOfIdleAttributes(element);
        } else {
            wires.push_back({addPart(draft, origin.id, "actions", std::move(own)), &element});
        }
    }
    for (const auto& [index, element] : draft.sleepers) {
        const Cell cell = draft.level.groups[index].at.cell;
        mechanism::Wire wire{.when = readSignal(draft, (*element)["when"])};
        const Id<Mechanism> id =
            draft.add({.key = fmt::format("group {},{} when", cell.x, cell.y), .type = std::move(wire)});
        draft.level.groups[index].waker = id;
        wires.push_back({id, element});
    }
    orderWires(draft.level.mechanisms, wires);
}

}  // namespace cresset
