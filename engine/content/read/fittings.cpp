// Reads the mechanisms that are on walls and in floors.

#include "content/read/fields.hpp"
#include "content/read/items.hpp"
#include "content/read/level_draft.hpp"

namespace cresset {

namespace {

void claimSite(LevelDraft& draft, const xml::Element& element, Cell cell, std::optional<Direction> side) {
    const auto [first, isNew] = draft.siteLines.try_emplace({cell, side}, element.line());
    if (isNew) return;
    element.error(fmt::format("the {} of {},{} is taken by the mechanism on line {}",
                              side ? fmt::format("{} wall", nameOf(*side)) : "floor", cell.x, cell.y, first->second));
}

bool hasWall(const Level& level, Cell cell, Direction side) {
    if (!level.beside(cell, side)) return true;
    const Id<Edge> edge = level.tiles[cell].edges[side];
    return edge && !level.edges[edge].door && level.edges[edge].stops != Stops::Nothing;
}

/// After an error too it is added, so that the wires that name it get none of their own.
Id<Mechanism> putOnWall(LevelDraft& draft, const xml::Element& element, Mechanism mechanism) {
    const auto cell = draft.openCellOf(element);
    mechanism.side = element["side"].direction();
    if (cell && mechanism.side) {
        mechanism.cell = *cell;
        claimSite(draft, element, *cell, mechanism.side);
        if (!hasWall(draft.level, *cell, *mechanism.side)) {
            element["side"].error(fmt::format("<{}> needs a wall, and {},{} has none to its {}", element.name(),
                                              cell->x, cell->y, nameOf(*mechanism.side)));
        }
    }
    return draft.install(element, std::move(mechanism));
}

/// None, after an error, if it has no cell.
Id<Mechanism> putInFloor(LevelDraft& draft, const xml::Element& element, Mechanism mechanism) {
    const auto cell = draft.roomyCellOf(element);
    if (cell) {
        mechanism.cell = *cell;
        if (mechanism.destination() != nullptr) claimSite(draft, element, *cell, std::nullopt);
    }
    const Id<Mechanism> id = draft.install(element, std::move(mechanism));
    return cell ? id : Id<Mechanism>{};
}

void fill(LevelDraft& draft, const xml::Element& element, Id<Mechanism> holder) {
    const Cell cell = draft.level.mechanisms[holder].cell;
    for (const Item item : readContents(draft, element))
        draft.level.items.push_back({cell, Slot::Centre, item, holder});
}

void noteExit(LevelDraft& draft, const xml::Element& element, Id<Mechanism> from, const std::string& usualLevel = {}) {
    Exit exit{from, element.location(), element["level"].word().value_or(usualLevel),
              element["to"].word().value_or("")};
    if (!element["level"] && usualLevel.empty() && !element["to"]) {
        element.error(fmt::format(R"(<{}> leads nowhere: it needs "to" or "level"{})", element.name(),
                                  element.is("pit") ? R"(, or "below" on <level>)" : ""));
    } else if (from) {
        draft.exits.push_back(std::move(exit));
    }
}

Destination unresolved(const xml::Element& element) { return {.facing = element["facing"].direction()}; }

/// The wall across from the way in.
Direction farWall(const Level& level, Cell cell) {
    for (const Direction side : allDirections) {
        if (hasWall(level, cell, side) && !hasWall(level, cell, opposite(side))) return side;
    }
    return Direction::North;
}

}  // namespace

void readLever(LevelDraft& draft, const xml::Element& element) {
    putOnWall(draft, element, {.startsOn = startsOn(element, "on", false), .type = mechanism::Lever{}});
}

void readButton(LevelDraft& draft, const xml::Element& element) {
    mechanism::Button button;
    update(button.hold, readDuration(element["seconds"]));
    putOnWall(draft, element, {.type = button});
}

void readLock(LevelDraft& draft, const xml::Element& element) {
    putOnWall(draft, element, {.type = mechanism::Lock{lookUp(draft.content.items, element["key"], "item")}});
}

void readAlcove(LevelDraft& draft, const xml::Element& element) {
    const mechanism::Alcove alcove{lookUp(draft.content.items, element["wants"], "item")};
    fill(draft, element, putOnWall(draft, element, {.type = alcove}));
}

void readChest(LevelDraft& draft, const xml::Element& element) {
    const mechanism::Chest chest{lookUp(draft.content.items, element["key"], "item")};
    fill(draft, element, putOnWall(draft, element, {.startsOn = startsOn(element, "open", false), .type = chest}));
}

void readCresset(LevelDraft& draft, const xml::Element& element) {
    putOnWall(draft, element, {.startsOn = startsOn(element, "lit", false), .type = mechanism::Cresset{}});
}

void readInscription(LevelDraft& draft, const xml::Element& element) {
    putOnWall(draft, element, {.type = mechanism::Inscription{textOf(element.text())}});
}

void readLauncher(LevelDraft& draft, const xml::Element& element) {
    const mechanism::Launcher launcher{lookUp(draft.content.missiles, element["missile"], "missile"),
                                       readDuration(element["every"])};
    putOnWall(draft, element, {.startsOn = startsOn(element, "on", launcher.period.has_value()), .type = launcher});
}

void readPlate(LevelDraft& draft, const xml::Element& element) {
    mechanism::Plate plate;
    update(plate.feelsParty, element["party"].flag());
    update(plate.feelsMonsters, element["monsters"].flag());
    update(plate.feelsItems, element["items"].flag());
    putInFloor(draft, element, {.type = plate});
}

void readObstacle(LevelDraft& draft, const xml::Element& element) {
    const Id<Mechanism> id =
        putInFloor(draft, element, {.type = mechanism::Obstacle{element["life"].integer().value_or(1)}});
    if (id) draft.level.tiles[draft.level.mechanisms[id].cell].obstacle = id;
}

void readPrize(LevelDraft& draft, const xml::Element& element) {
    const mechanism::Prize prize{readItem(element, draft.content), element["hidden"].flag().value_or(false)};
    const Id<Mechanism> id = putInFloor(draft, element, {.type = prize});
    if (id && !prize.startsHidden)
        draft.level.items.push_back({draft.level.mechanisms[id].cell, Slot::Centre, prize.item});
}

void readPit(LevelDraft& draft, const xml::Element& element) {
    mechanism::Pit pit{unresolved(element)};
    update(pit.harm, element["harm"].integer(0, fallHarmLimit));
    const Id<Mechanism> id = putInFloor(draft, element, {.startsOn = startsOn(element, "open", true), .type = pit});
    noteExit(draft, element, id, draft.below);
}

void readStairs(LevelDraft& draft, const xml::Element& element) {
    const auto side = element["side"].direction();
    const Id<Mechanism> id =
        putInFloor(draft, element, {.startsOn = true, .type = mechanism::Stairs{unresolved(element)}});
    noteExit(draft, element, id);
    if (!id) return;
    Mechanism& stairs = draft.level.mechanisms[id];
    stairs.side = side.value_or(farWall(draft.level, stairs.cell));
}

void readTeleporter(LevelDraft& draft, const xml::Element& element) {
    const mechanism::Teleporter teleporter{unresolved(element)};
    noteExit(draft, element,
             putInFloor(draft, element, {.startsOn = startsOn(element, "on", true), .type = teleporter}));
}

void readSpinner(LevelDraft& draft, const xml::Element& element) {
    constexpr std::array turns{Side::Right, Side::Behind, Side::Left};
    const mechanism::Spinner spinner{turns.at(element["turn"].oneOf({"right", "around", "left"}).value_or(0))};
    putInFloor(draft, element, {.startsOn = startsOn(element, "on", true), .type = spinner});
}

}  // namespace cresset
