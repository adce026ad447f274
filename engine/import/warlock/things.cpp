#include "import/warlock/things.hpp"

#include "import/counterparts.hpp"
#include "import/warlock/conditions.hpp"
#include "import/warlock/effects.hpp"
#include "import/warlock/fields.hpp"

namespace cresset::foreign::warlock {

namespace {

/// A lair with no `monster-count` never runs dry in its own game, but can be destroyed. Ours sends this many times
/// its `spawnLimit`.
constexpr int endlessBroods = 2;
constexpr int mostFromALair = 1000;  ///< Groups.

/// Whether wires need to name it.
bool isPrize(const Actor& item) {
    return item.isSpawned() || item.isDestroyed || item.condition() != nullptr || !item.script.commands.empty();
}

/// The part of a lair that sends one kind of monster.
struct Brood {
    const ObjectKind* kind = nullptr;
    int entries = 0;  ///< In the lair's list.
    int monsters = 0;
    int mostAlive = 0;
};

class Staging {
public:
    Staging(const xml::Element& map, Cast& cast, ObjectKinds& kinds, Sketch& sketch, Import& into)
        : cast_(cast), kinds_(kinds), sketch_(sketch), import_(into), conditions_(cast, sketch, into.notes) {
        const auto crowd = decimalOf(fieldOf(map, "max-living-monsters"));
        if (crowd && *crowd >= 0) crowd_ = wholeWithin(*crowd, 0, 1'000'000);
    }

    /// Before anything is added, as conditions and effects ask for these names.
    void nameLairs(Actor& actor) {
        if (actor.is(Type::Enemy) && actor.isSpawned()) actor.lairs = {cast_.words.claim(actor.word + "_spawn")};
        if (!actor.is(Type::Lair)) return;
        for (std::size_t left = broodsOf(actor).size(); left > 0; --left)
            actor.lairs.push_back(cast_.words.claim(actor.word + "_brood"));
        if (actor.lairs.empty()) import_.notes.leftOut(actor.origin, "lairs that would send nothing out");
    }

    void add(const Actor& actor) {
        if (actor.isRegion()) return addRegion(actor);
        if (actor.is(Type::Enemy)) return addEnemy(actor);
        if (actor.is(Type::Lair)) return addLair(actor);
        if (actor.is(Type::Item)) return addItem(actor);
        if (actor.isSpawned()) return;
        if (actor.is(Type::Door)) return addDoor(actor);
        if (actor.is(Type::Npc)) return addPerson(actor);
        if (actor.is(Type::Obstacle)) return addObstacle(actor);
        if (!actor.edges.empty())
            sketch_.doors.push_back(
                {actor.origin, actor.edges, Tag{"door"}.set("name", actor.word).set("secret", "yes")});
    }

private:
    using Type = ObjectKind::Type;

    void wire(const Actor& actor, const std::string& signal) { wireEffect(actor, signal, cast_, sketch_, import_); }

    /// What would wait for ever is active from the start, as the map may not be winnable without it.
    std::string activationOf(const Actor& actor) {
        const Truth truth = conditions_.of(actor);
        if (truth.isNever())
            import_.notes.approximated(actor.origin, "active from the start, as its condition can never hold",
                                       actor.word);
        return truth.signal;
    }

    void addRegion(const Actor& region) {
        const std::string name = region.name.empty() || cast_.find(region.name) != &region ? region.word : region.name;
        const bool isEntry = name == "entry" || (!sketch_.start && sameWord(name, "entry"));
        const std::string_view next = fieldOf(*region.element, "next-map").text();
        sketch_.places.push_back({region.origin, name, region.at});
        if (isEntry || (next.empty() && fieldOf(*region.element, "rot")))
            sketch_.places.back().facing = facingIn(*region.element);
        if (isEntry) {
            sketch_.start = region.at;
            sketch_.startFacing = facingIn(*region.element);
        }
        if (!next.empty()) {
            sketch_.exits.push_back({region.origin, name, std::string(next),
                                     std::string(fieldOf(*region.element, "next-map-region").text()),
                                     activationOf(region)});
            const Area area = region.areaOn(sketch_);
            if (area.width * area.height > 4)
                import_.notes.approximated(region.origin, "an exit is one cell, in the middle of its region");
        }
        if (region.script.commands.empty()) return;
        const Truth entered = conditions_.inside(region);
        if (entered.isNever())
            return import_.notes.leftOut(region.origin, "the effects of what can never be triggered", region.word);
        wire(region, entered.signal);
    }

    void addEnemy(const Actor& enemy) {
        if (enemy.isSpawned()) {
            const Tag tag = Tag{"lair"}.set("name", enemy.lairs.front()).set("on", "no").set("total", 1);
            return sketch_.lairs.push_back({.origin = enemy.origin,
                                            .kind = enemy.kind->creature,
                                            .at = enemy.at,
                                            .groupName = enemy.word,
                                            .tag = tag});
        }
        sketch_.monsters.push_back({enemy.origin, enemy.kind->creature, enemy.at, facingIn(*enemy.element),
                                    enemy.name.empty() ? "" : enemy.word, activationOf(enemy)});
    }

    /// Shares the lair's monsters out among the entries of its list.
    std::vector<Brood> broodsOf(const Actor& lair) {
        const ObjectKind& kind = *lair.kind;
        const int limit = wholeWithin(kind.spawnLimit, 0, mostFromALair);
        const double given = lair.isSpawned() ? -1 : decimalOf(fieldOf(*lair.element, "monster-count")).value_or(-1);
        const int count =
            limit == 0 || crowd_ == 0 ? 0 : wholeWithin(given < 0 ? limit * endlessBroods : given, 0, mostFromALair);
        const int entries = std::min(static_cast<int>(kind.brood.size()), count);
        std::vector<Brood> broods;
        for (int entry = 0; entry < entries; ++entry) {
            const ObjectKind* monster = &kinds_.at(kind.brood[entry], lair.origin);
            auto brood = std::ranges::find(broods, monster, &Brood::kind);
            if (brood == broods.end()) brood = broods.insert(brood, {monster});
            ++brood->entries;
            brood->monsters += (count + entries - 1 - entry) / entries;
            brood->mostAlive += (limit + entries - 1 - entry) / entries;
        }
        return broods;
    }

    void addLair(const Actor& lair) {
        const std::vector<Brood> broods = broodsOf(lair);
        const std::string when = activationOf(lair);
        import_.notes.approximated(lair.origin,
                                   "a lair can't be destroyed; with no monster-count it stops at twice its spawnLimit");
        for (std::size_t index = 0; index < broods.size(); ++index) {
            const Brood& brood = broods[index];
            // Whole groups must add up to the count.
            int size = std::min({wholeWithin(lair.kind->groupingHint, 1, groupSizeLimit), std::max(brood.mostAlive, 1),
                                 crowd_.value_or(groupSizeLimit)});
            while (brood.monsters % size != 0) --size;
            const double rate = lair.kind->spawnRate * brood.entries / static_cast<double>(lair.kind->brood.size());
            Tag tag =
                Tag{"lair"}.set("name", lair.lairs[index]).set("when", when).set("on", lair.isSpawned() ? "no" : "");
            tag.set("total", brood.monsters / size).set("alive", std::max(brood.mostAlive / size, 1));
            tag.set("every", std::clamp(size / std::max(rate, 1e-6), 0.5, 3600.0));
            if (crowd_) tag.set("crowd", *crowd_);
            sketch_.lairs.push_back({lair.origin, brood.kind->creature, lair.at, size,
                                     lair.name.empty() ? "" : lair.word, index == 0 && !lair.isSpawned(),
                                     std::move(tag)});
        }
    }

    void addItem(const Actor& item) {
        const std::string when = activationOf(item);
        sketch_.items.push_back({item.origin, item.kind->creature.name, item.at, isPrize(item) ? item.word : "",
                                 item.isSpawned() || !when.empty()});
        if (!when.empty())
            sketch_.verbatim.emplace_back(Tag{"wire"})
                .set("when", when)
                .set("once", "yes")
                .add("appear")
                .set("ref", item.word);
        wire(item, item.word);
    }

    void addDoor(const Actor& door) {
        const Truth truth = door.condition() != nullptr ? conditions_.of(door) : Truth{{}, false};
        if (!door.edges.empty()) {
            if (door.condition() != nullptr && truth.isNever()) {
                import_.notes.approximated(door.origin, "opens by hand, as its condition can never hold", door.word);
            }
            Tag tag = Tag{"portcullis"}
                          .set("name", door.word)
                          .set("when", truth.signal)
                          .set("hand", truth.isNever() ? "yes" : "no");
            if (truth.signal.empty() && truth.isSo) tag.set("open", "yes");
            sketch_.doors.push_back({door.origin, door.edges, std::move(tag)});
            return wire(door, door.word);
        }
        // Off the map or in rock, it is only a trigger.
        if (truth.isNever())
            return import_.notes.leftOut(door.origin, "doors that bar no way and trigger nothing", door.word);
        if (door.script.commands.empty()) return;
        wire(door, truth.signal.empty() ? "not " + conditions_.timerOf(0, door.origin) : truth.signal);
    }

    void addPerson(const Actor& person) {
        if (!person.kind->isVisible)
            return import_.notes.leftOut(person.origin, "people who can't be seen, and only talk");
        import_.notes.approximated(person.origin, "people are silent props");
        sketch_.props.push_back(
            {person.origin, "npc " + person.kind->creature.name, person.at, facingIn(*person.element)});
    }

    void addObstacle(const Actor& obstacle) {
        sketch_.props.push_back({obstacle.origin, obstacle.kind->creature.name, obstacle.at,
                                 facingIn(*obstacle.element), sketch::Prop::Solidity::Breaks,
                                 obstacle.kind->creature.life.value_or(1), obstacle.name.empty() ? "" : obstacle.word});
    }

    Cast& cast_;
    ObjectKinds& kinds_;
    Sketch& sketch_;
    Import& import_;
    Conditions conditions_;
    std::optional<int> crowd_;
};

}  // namespace

void addThings(const xml::Element& map, Cast& cast, ObjectKinds& kinds, Sketch& sketch, Import& into) {
    Staging staging(map, cast, kinds, sketch, into);
    for (Actor& actor : cast.actors) staging.nameLairs(actor);
    for (const Actor& actor : cast.actors) staging.add(actor);
}

}  // namespace cresset::foreign::warlock
