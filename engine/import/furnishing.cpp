#include "import/furnishing.hpp"

#include <cmath>
#include <tuple>

namespace cresset::foreign {

namespace {

/// What the mapping database is asked for, to mark a lair and an exit that ends the game.
constexpr std::string_view lairMark = "lair";
constexpr std::string_view endMark = "last exit";

/// Keeps the place within the cell, as far as it is in that cell.
Tag& standAt(Tag& tag, Cell cell, Spot spot) {
    constexpr double most = 0.45;
    const auto offset = [&](const char* name, double value) {
        if (std::abs(value) >= 0.01) tag.set(name, std::clamp(std::round(value * 100) / 100, -most, most));
    };
    tag.at(cell);
    offset("dx", spot.x - spotOf(cell).x);
    offset("dy", spot.y - spotOf(cell).y);
    return tag;
}

void addMark(std::vector<Tag>& tags, const Content& content, std::string_view mark, Cell cell) {
    if (const Counterpart* like = counterpartOf(content, mark, Role::Prop)) {
        const PropKind& prop = content.props[like->prop];
        tags.push_back(Tag{"prop"}.set("ref", prop.name).at(cell).set("blocks", prop.blocks ? "no" : ""));
    }
}

}  // namespace

/// Monsters that will be one group.
struct Furnishing::Band {
    const sketch::Monster* first = nullptr;
    std::string kind;
    int size = 0;
    std::optional<Cell> cell;
};

Furnishing::Furnishing(const Sketch& sketch, const Layout& layout, Definitions& definitions, Import& into)
    : sketch_(sketch),
      layout_(layout),
      definitions_(definitions),
      import_(into),
      open_(layout.terrain, [&](Cell cell) { return layout.terrain.hasRoom(cell); }),
      floor_(layout.terrain, [&](Cell cell) { return layout.isWithinReach(cell); }),
      standing_(floor_) {
    standing_.remove(layout.start.cell);
    for (std::size_t index = 0; index < sketch.places.size(); ++index) {
        if (sketch.places[index].isEntrance) standing_.remove(layout.places[index].cell);
    }
}

std::optional<Cell> Furnishing::cellFor(const Room& room, Spot at, const Location& origin, bool isNamed) {
    const auto cell = room.nearestTo(at);
    if (cell) {
        noteMove(import_.notes, origin, at, *cell);
    } else if (isNamed) {
        import_.problems.error(origin, "no free cell is left for this, and the map's conditions need it");
    } else {
        import_.notes.leftOut(origin, "what no free cell was left for");
    }
    return cell;
}

void Furnishing::reserve(Cell cell) {
    floor_.remove(cell);
    standing_.remove(cell);
}

std::vector<Tag> Furnishing::exits(std::span<const Layout> layouts) {
    std::vector<Tag> tags;
    Room unused = open_;
    for (const sketch::Exit& exit : sketch_.exits) {
        const auto place = layout_.placeCells.find(lowered(exit.from));
        if (place == layout_.placeCells.end()) continue;
        // Stairs wait for a party that starts on them, but this would end the game at once.
        const bool endsAtOnce = exit.level.empty() && place->second == layout_.start.cell;
        const Room& room = unused.contains(place->second) && !endsAtOnce ? unused : standing_;
        const auto cell = cellFor(room, spotOf(place->second), exit.origin, false);
        if (!cell) continue;
        unused.remove(*cell);
        reserve(*cell);
        addExit(tags, exit, *cell, layouts);
    }
    return tags;
}

void Furnishing::addExit(std::vector<Tag>& tags, const sketch::Exit& exit, Cell cell, std::span<const Layout> layouts) {
    const auto next = std::ranges::find(import_.sketches, exit.level, &Sketch::stem);
    if (next == import_.sketches.end()) {
        addMark(tags, import_.content, endMark, cell);
        tags.emplace_back(Tag{"region"}).at(cell).set("if", exit.when).add("win");
        return;
    }
    const Layout& there = layouts[next - import_.sketches.begin()];
    const auto place = there.placeCells.find(lowered(exit.to));
    const bool hasPlace = place != there.placeCells.end();
    if (!hasPlace && !exit.to.empty()) {
        import_.notes.approximated(exit.origin, "an exit leads to the start, as there is no place named", exit.to);
    }
    if (&there == &layout_ && (hasPlace ? place->second : there.start.cell) == cell) {
        return import_.notes.leftOut(exit.origin, "an exit that leads to itself");
    }
    Tag& tag = tags.emplace_back(Tag{exit.when.empty() ? "stairs" : "teleporter"});
    tag.at(cell).set("when", exit.when).set("level", exit.level);
    if (hasPlace) {
        tag.set("to", exit.to);
    } else {
        tag.set("to", fmt::format("{},{}", there.start.cell.x, there.start.cell.y)).set("facing", there.start.facing);
    }
}

std::vector<Tag> Furnishing::props() {
    std::vector<Tag> tags;
    for (const sketch::Prop& prop : sketch_.props) {
        if (prop.solidity == sketch::Prop::Solidity::Breaks) {
            addObstacle(tags, prop);
        } else {
            addScenery(tags, prop);
        }
    }
    return tags;
}

void Furnishing::addScenery(std::vector<Tag>& tags, const sketch::Prop& prop) {
    const bool blocks = prop.solidity == sketch::Prop::Solidity::Blocks;
    const Cell cell = cellOf(prop.at);
    const bool isByBlocker = layout_.terrain.isOpen(cell) && !layout_.terrain.hasRoom(cell);
    if (!isByBlocker && !layout_.isWithinReach(cell)) {
        return import_.notes.leftOut(prop.origin, "scenery that is in rock or out of reach");
    }
    const std::string kind = definitions_.propFor(prop);
    if (kind.empty()) return;
    Tag& tag = standAt(tags.emplace_back(Tag{"prop"}).set("ref", kind), cell, prop.at);
    const Id<PropKind> known = import_.content.props.find(kind);
    if (!known || import_.content.props[known].art[View::Side].picture) tag.set("facing", prop.facing);
    if (!known || import_.content.props[known].blocks != blocks) tag.set("blocks", blocks ? "yes" : "no");
}

void Furnishing::addObstacle(std::vector<Tag>& tags, const sketch::Prop& prop) {
    const auto cell = cellFor(standing_, prop.at, prop.origin, !prop.mechanismName.empty());
    if (!cell) return;
    reserve(*cell);
    const double life = scaled(definitions_.format().life, prop.life).value_or(prop.life);
    tags.emplace_back(Tag{"obstacle"})
        .set("name", prop.mechanismName)
        .at(*cell)
        .set("look", definitions_.fixtureFor(prop))
        .set("life", static_cast<int>(std::clamp(life, 1.0, 1e6)));
}

std::vector<Furnishing::Band> Furnishing::bands() {
    std::vector<Band> bands;
    std::map<std::tuple<Cell, std::string, std::string, std::string>, std::size_t> latest;
    for (const sketch::Monster& monster : sketch_.monsters) {
        std::string kind = definitions_.monsterFor(monster.kind, monster.origin);
        if (kind.empty()) continue;
        const auto [found, isNew] = latest.try_emplace({cellOf(monster.at), kind, monster.name, monster.when});
        if (isNew || bands[found->second].size == groupSizeLimit) {
            found->second = bands.size();
            bands.push_back({&monster, std::move(kind)});
        }
        ++bands[found->second].size;
    }
    return bands;
}

std::vector<Tag> Furnishing::monsters() {
    std::vector<Band> all = bands();
    // Those that can stay go first, or one that moves would push them on in turn.
    for (Band& band : all) {
        if (!standing_.contains(cellOf(band.first->at))) continue;
        band.cell = cellOf(band.first->at);
        standing_.remove(*band.cell);
    }
    std::vector<Tag> tags;
    for (Band& band : all) {
        const sketch::Monster& first = *band.first;
        if (!band.cell) band.cell = cellFor(standing_, first.at, first.origin, !first.name.empty());
        if (!band.cell) continue;
        standing_.remove(*band.cell);
        Tag& group = tags.emplace_back(Tag{"group"}).set("monster", band.kind).at(*band.cell);
        if (band.size > 1) group.set("nbMonsters", band.size);
        group.set("Dir", first.facing).set("name", first.name).set("when", first.when);
    }
    for (const sketch::Lair& lair : sketch_.lairs) addLair(tags, lair);
    return tags;
}

void Furnishing::addLair(std::vector<Tag>& tags, const sketch::Lair& lair) {
    const std::string kind = definitions_.monsterFor(lair.kind, lair.origin);
    const auto cell = kind.empty() ? std::nullopt : cellFor(floor_, lair.at, lair.origin, !lair.groupName.empty());
    if (!cell) return;
    if (lair.isMarked) addMark(tags, import_.content, lairMark, *cell);
    Tag& group = tags.emplace_back(lair.tag).add("group").set("monster", kind).at(*cell);
    if (lair.groupSize > 1) group.set("nbMonsters", lair.groupSize);
    // One that stood guard would stop the lair up.
    group.set("name", lair.groupName).set("orders", "wander");
}

std::vector<Tag> Furnishing::items() {
    std::vector<Tag> tags;
    Room unprized = floor_;
    for (const sketch::Item& item : sketch_.items) {
        const bool isPrize = !item.prizeName.empty();
        const std::string kind = definitions_.itemFor(item);
        const auto cell =
            kind.empty() ? std::nullopt : cellFor(isPrize ? unprized : floor_, item.at, item.origin, isPrize);
        if (!cell) continue;
        if (isPrize) unprized.remove(*cell);
        Tag& tag = tags.emplace_back(Tag{isPrize ? "prize" : "item"});
        tag.set("name", item.prizeName).set("ref", kind).at(*cell).set("hidden", isPrize && item.isHidden ? "yes" : "");
    }
    return tags;
}

std::vector<Tag> Furnishing::lights() const {
    std::vector<Tag> tags;
    for (const sketch::Light& light : sketch_.lights) {
        const Cell cell = *open_.nearestTo(light.at);
        noteMove(import_.notes, light.origin, light.at, cell);
        Tag& tag = standAt(tags.emplace_back(Tag{"light"}), cell, light.at).set("colour", light.colour);
        tag.set("radius", std::clamp(light.radius, 0.25, 32.0)).set("strength", std::clamp(light.strength, 0.0, 16.0));
    }
    return tags;
}

std::vector<Tag> Furnishing::sited() const {
    std::vector<Tag> tags;
    tags.reserve(sketch_.sited.size());
    for (const sketch::Sited& thing : sketch_.sited) tags.emplace_back(thing.tag).at(*open_.nearestTo(thing.at));
    return tags;
}

}  // namespace cresset::foreign
