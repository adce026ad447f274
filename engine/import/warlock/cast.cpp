#include "import/warlock/cast.hpp"

#include <cmath>
#include <tuple>

#include "import/warlock/fields.hpp"

namespace cresset::foreign::warlock {

namespace {

class Casting {
public:
    Casting(ObjectKinds& kinds, Notes& notes) : kinds_(kinds), notes_(notes) {
        for (const std::string_view reserved : {"and", "or", "not", "dead"}) cast.words.claim(reserved);
    }

    Cast cast;

    void declare(const xml::Element& type) {
        const auto [entry, isNew] = types_.try_emplace(fieldOf(type, "code").text(), &type);
        if (!isNew) notes_.leftOut(type.location(), "the second <objtype> with the code", entry->first);
        notes_.leaveOutOthers(type, {"code", "file"});
    }

    void addObject(const xml::Element& object) {
        const std::string_view code = fieldOf(object, "code").text();
        const auto type = types_.find(code);
        const xml::Value file = type != types_.end() ? fieldOf(*type->second, "file") : fieldOf(object, "templateFile");
        const Spot at = spotIn(object);
        if (file.text().empty()) return notes_.leftOut(object.location(), "objects with the undeclared codes", code);
        Actor actor{object.location(), &object, &kinds_.at(file.text(), file.location()), at,
                    std::string(fieldOf(object, "name").text())};
        const bool isDoor = actor.is(ObjectKind::Type::Door);
        actor.script = isDoor ? scriptOf(object, "effect-on-open", notes_) : itemScriptOf(actor);
        const bool heedsCondition = isDoor || actor.is(ObjectKind::Type::Enemy) || actor.is(ObjectKind::Type::Lair) ||
                                    actor.is(ObjectKind::Type::Item);
        notes_.leaveOutOthers(
            object, {"code", "templateFile", "x", "y", "rot", "name", heedsCondition ? "cond" : "",
                     isDoor ? "effect-on-open" : "", actor.is(ObjectKind::Type::Lair) ? "monster-count" : ""});
        add(std::move(actor));
    }

    void addRegion(const xml::Element& region) {
        notes_.leaveOutOthers(
            region, {"name", "x", "y", "rot", "scale", "next-map", "next-map-region", "cond", "effect-on-enter"});
        add({.origin = region.location(),
             .element = &region,
             .at = spotIn(region),
             .name = std::string(fieldOf(region, "name").text()),
             .script = scriptOf(region, "effect-on-enter", notes_)});
    }

    /// May add actors, whose scripts are then to be followed too.
    void follow(Actor& actor) {
        const std::vector<Script::Command>& commands = actor.script.commands;
        for (std::size_t index = 0; index < commands.size(); ++index) {
            if (commands[index].size() < 2) continue;
            if (commands[index].front() == "spawn-physical") actor.spawns[index] = spawn(actor, index);
            if (commands[index].front() == "destroy-physical") destroyed_.insert(commands[index][1]);
        }
    }

    void finish() {
        for (const std::string& name : destroyed_) {
            if (const auto found = cast.byName.find(name); found != cast.byName.end())
                found->second->isDestroyed = true;
        }
    }

private:
    static Script itemScriptOf(const Actor& actor) {
        return actor.is(ObjectKind::Type::Item) ? actor.kind->script : Script{};
    }

    const Actor* add(Actor added) {
        Actor& actor = cast.actors.emplace_back(std::move(added));
        actor.word = cast.words.claim(
            slugOf(actor.name.empty() && !actor.isRegion() ? actor.kind->creature.name : actor.name, "thing"));
        if (!actor.name.empty()) cast.byName.try_emplace(actor.name, &actor);
        return &actor;
    }

    /// "spawn-physical FILE [NAME] [X Y]". A named one is usually put in its place by the next command.
    const Actor* spawn(const Actor& owner, std::size_t index) {
        const Script& script = owner.script;
        const Script::Command& command = script.commands[index];
        const auto name = std::find_if_not(command.begin() + 2, command.end(),
                                           [](const std::string& word) { return parseDecimal(word).has_value(); });
        Actor actor{.origin = script.origin,
                    .kind = &kinds_.at(command[1], script.origin),
                    .at = spotAmong(command, 2).value_or(owner.at),
                    .name = name != command.end() ? *name : ""};
        for (const Script::Command& later : std::span(script.commands).subspan(index + 1)) {
            if (later.front() == "delay") break;
            if (later.front() != "set-physical-position" || later.size() < 2 || later[1] != actor.name) continue;
            actor.at = spotAmong(later, 2).value_or(actor.at);
            break;
        }
        // An item may spawn itself, or one that spawns it.
        const Actor*& known = spawned_[{actor.kind, actor.name, actor.at.x, actor.at.y, index}];
        actor.script = itemScriptOf(actor);
        if (known == nullptr) known = add(std::move(actor));
        return known;
    }

    ObjectKinds& kinds_;
    Notes& notes_;
    std::map<std::string_view, const xml::Element*> types_;
    std::map<std::tuple<const ObjectKind*, std::string, double, double, std::size_t>, const Actor*> spawned_;
    std::set<std::string> destroyed_;
};

}  // namespace

const xml::Element* Actor::condition() const { return isSpawned() ? nullptr : element->firstChild("cond"); }

Area Actor::areaOn(const Sketch& sketch) const {
    // A hair less, so that a region that fits the grid takes in none of its neighbours.
    const double half = std::max(std::abs(decimalOf(fieldOf(*element, "scale")).value_or(1)) / 2 - 0.05, 0.0);
    const auto first = [&](double middle) { return static_cast<int>(std::max(std::floor(middle - half), 0.0)); };
    const auto end = [&](double middle, int most) {
        return std::min(static_cast<int>(std::floor(middle + half)) + 1, most);
    };
    const Cell corner{first(at.x), first(at.y)};
    const Area area{corner, end(at.x, sketch.ground.width()) - corner.x, end(at.y, sketch.ground.height()) - corner.y};
    return area.width > 0 && area.height > 0 ? area : Area{};
}

const Actor* Cast::find(std::string_view name) const {
    const auto found = byName.find(name);
    return found == byName.end() ? nullptr : found->second;
}

Cast castOf(const xml::Element& map, ObjectKinds& kinds, Notes& notes, Problems& problems) {
    // Of walls, monsters, items and the rest together.
    constexpr std::size_t actorLimit = 4 * levelThingLimit;
    Casting casting(kinds, notes);
    const std::deque<Actor>& actors = casting.cast.actors;
    for (const xml::Element& element : map.children()) {
        if (element.is("objtype")) casting.declare(element);
    }
    for (const xml::Element& element : map.children()) {
        if (actors.size() > actorLimit) break;
        if (element.is("obj")) casting.addObject(element);
        if (element.is("region")) casting.addRegion(element);
    }
    for (std::size_t index = 0; index < actors.size() && actors.size() <= actorLimit; ++index)
        casting.follow(casting.cast.actors[index]);
    casting.finish();
    const auto walls =
        std::ranges::count_if(actors, [](const Actor& actor) { return actor.is(ObjectKind::Type::Wall); });
    if (std::cmp_greater(walls, levelThingLimit)) {
        problems.error(map.location(), fmt::format("more walls than the limit of {}", levelThingLimit));
    } else if (actors.size() > actorLimit) {
        problems.error(map.location(), fmt::format("more objects than the limit of {}", actorLimit));
    }
    return std::move(casting.cast);
}

std::optional<Spot> spotAmong(const Script::Command& command, std::size_t from) {
    for (std::size_t index = from; index + 1 < command.size(); ++index) {
        const auto x = parseDecimal(command[index]);
        const auto y = parseDecimal(command[index + 1]);
        if (x && y) return Spot{*x, *y};
    }
    return std::nullopt;
}

}  // namespace cresset::foreign::warlock
