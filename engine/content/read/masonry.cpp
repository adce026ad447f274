// Reads what a level is built of: walls, doors, floors, ceilings and sky.

#include "content/read/fields.hpp"
#include "content/read/level_draft.hpp"

namespace cresset {

namespace {

/// Sixteen times the largest level, so that a file of large rectangles can't take hours.
constexpr std::size_t coverLimit = std::size_t{16} * levelSideLimit * levelSideLimit;

/// The element's own `image`, or the theme's picture that its `look` names.
Id<Picture> pictureOf(LevelDraft& draft, const xml::Element& element, std::vector<Look> Theme::*looks, PictureUse use) {
    const xml::Value name = element["look"];
    if (name && element["image"]) element.error("give a look or an image, not both");
    if (!name) return draft.pictures.find("levels", element["image"], use);
    if (draft.theme() == nullptr || !name.word()) return {};
    std::vector<std::string_view> names;
    for (const Look& look : draft.theme()->*looks) {
        if (sameWord(look.name, name.text())) return look.picture;
        if (!look.name.empty()) names.push_back(look.name);
    }
    reportUnknown(name, fmt::format("{} in the theme has the look", lowered(element.name())),
                  didYouMean(name.text(), names));
    return {};
}

/// One of the pictures that a theme may do without.
Id<Picture> fromTheme(const LevelDraft& draft, const xml::Element& element, Id<Picture> Theme::*picture,
                      std::string_view name) {
    const Theme* theme = draft.theme();
    if (theme == nullptr) return {};
    if (!(theme->*picture)) element.error(fmt::format("the theme {} has no <{}>", inQuotes(theme->name), name));
    return theme->*picture;
}

/// The edge that the element names, as seen from an open cell.
std::optional<Placement> edgeOf(const LevelDraft& draft, const xml::Element& element) {
    const auto cell = draft.cellOf(element);
    const auto side = element["side"].direction();
    if (!cell || !side) return std::nullopt;
    if (draft.level.tiles[*cell].isOpen) return Placement{*cell, *side};
    if (const auto other = draft.level.beside(*cell, *side)) return Placement{*other, opposite(*side)};
    element.error(fmt::format("<{}> at {},{} has rock on both sides", element.name(), cell->x, cell->y));
    return std::nullopt;
}

void build(Level& level, const xml::Element& element, Placement at, const Edge& edge) {
    if (const Id<Edge> old = level.tiles[at.cell].edges[at.facing]) {
        const Edge& other = level.edges[old];
        // Writing one wall from both of its cells is harmless.
        if (other.stops == edge.stops && other.picture == edge.picture && other.door == edge.door) return;
        return element.error(fmt::format("the {} side of {},{} already has a {}", nameOf(at.facing), at.cell.x,
                                         at.cell.y, other.door ? "door" : "wall"));
    }
    const Id<Edge> id = level.edges.add(edge);
    level.tiles[at.cell].edges[at.facing] = id;
    if (const auto other = level.beside(at.cell, at.facing)) level.tiles[*other].edges[opposite(at.facing)] = id;
}

void addLeaf(LevelDraft& draft, const xml::Element& leaf, Id<Mechanism> door, Id<Edge> edge) {
    const auto at = edgeOf(draft, leaf);
    if (!at) return;
    Level& level = draft.level;
    const auto other = level.beside(at->cell, at->facing);
    if (!other) return leaf.error("a door needs an open cell on both sides");
    Id<Edge>& near = level.tiles[at->cell].edges[at->facing];
    if (near) return leaf.error("this edge already has a wall or a door");
    near = level.tiles[*other].edges[opposite(at->facing)] = edge;
    std::get<mechanism::Door>(level.mechanisms[door].type).leaves.push_back(*at);
}

Edge edgeOfDoor(LevelDraft& draft, const xml::Element& element, Id<Mechanism> id) {
    Mechanism& door = draft.level.mechanisms[id];
    const bool isBarred =
        element.is("portcullis") || (door.fixture && draft.content.fixtures[door.fixture].isSeeThrough);
    if (door.as<mechanism::Door>()->isSecret) {
        if (isBarred || element["look"])
            element["secret"].error("a secret door looks like a wall, and like nothing else");
        door.fixture = {};
        return {Stops::Both, {}, id};
    }
    if (isBarred) return {Stops::Movement, fromTheme(draft, element, &Theme::grate, "grate"), id};
    return {Stops::Both, fromTheme(draft, element, &Theme::door, "door"), id};
}

/// The element's rectangle, which counts towards `coverLimit`. Empty after an error.
Area coveredArea(LevelDraft& draft, const xml::Element& element) {
    const Area area = draft.areaOf(element);
    if (draft.cellsCovered > coverLimit) return {};
    draft.cellsCovered += static_cast<std::size_t>(area.width) * area.height;
    if (draft.cellsCovered <= coverLimit) return area;
    element.error(fmt::format("floors, ceilings and sky cover more than the limit of {} cells", coverLimit));
    return {};
}

template <class Change>
void changeRectangle(LevelDraft& draft, const xml::Element& element, const Change& change) {
    coveredArea(draft, element).forEachCell([&](Cell cell) { change(draft.level.tiles[cell]); });
}

Id<Picture> flatPictureOf(LevelDraft& draft, const xml::Element& element, std::vector<Look> Theme::*looks) {
    if (!element["look"] && !element["image"]) {
        element.error(fmt::format("<{}> needs a look or an image", element.name()));
    }
    return pictureOf(draft, element, looks, PictureUse::Flat);
}

}  // namespace

void readWall(LevelDraft& draft, const xml::Element& element) {
    Edge edge;
    update(edge.stops, element["stops"].choice<Stops>({"nothing", "movement", "sight", "both"}));
    if (sameWord(element["look"].text(), "none")) {
        if (stopsSight(edge.stops)) element.error(R"(a wall that can't be seen needs stops="movement")");
    } else if (element["look"] || element["image"]) {
        edge.picture = pictureOf(draft, element, &Theme::walls, PictureUse::Wall);
    } else if (edge.stops == Stops::Movement) {
        edge.picture = fromTheme(draft, element, &Theme::grate, "grate");
    }
    const auto at = edgeOf(draft, element);
    if (!at) return;
    if (edge.stops != Stops::Both && !draft.level.beside(at->cell, at->facing)) {
        return element["stops"].error("this wall is a face of the rock, which stops both movement and sight");
    }
    build(draft.level, element, *at, edge);
}

void readDoor(LevelDraft& draft, const xml::Element& element) {
    mechanism::Door door;
    update(door.isSecret, element["secret"].flag());
    door.worksByHand = element["hand"].flag().value_or(!door.isSecret);
    door.key = lookUp(draft.content.items, element["key"], "item");
    update(door.life, element["life"].integer());
    const auto at = edgeOf(draft, element);
    const Placement site = at.value_or(Placement{});
    const Id<Mechanism> id = draft.install(
        element, {.cell = site.cell, .side = site.facing, .startsOn = startsOn(element, "open", false), .type = door});
    const Edge edge = edgeOfDoor(draft, element, id);
    if (!at) return;
    if (!draft.level.beside(at->cell, at->facing)) return element.error("a door needs an open cell on both sides");
    build(draft.level, element, *at, edge);
    for (const xml::Element& leaf : element.children()) {
        if (leaf.is("leaf")) addLeaf(draft, leaf, id, draft.level.tiles[at->cell].edges[at->facing]);
    }
}

void readRock(LevelDraft& draft, const xml::Element& element) {
    if (!element["look"] && !element["image"]) element.error("<rock> needs a look or an image");
    Level& level = draft.level;
    const Id<Edge> face = level.edges.add({.picture = pictureOf(draft, element, &Theme::walls, PictureUse::Wall)});
    coveredArea(draft, element).forEachCell([&](Cell cell) {
        if (level.tiles[cell].isOpen) return;
        for (const Direction side : allDirections) {
            const auto open = level.beside(cell, side);
            if (open && !level.tiles[*open].edges[opposite(side)]) level.tiles[*open].edges[opposite(side)] = face;
        }
    });
}

void readFloor(LevelDraft& draft, const xml::Element& element) {
    const Id<Picture> picture = flatPictureOf(draft, element, &Theme::floors);
    changeRectangle(draft, element, [&](Tile& tile) { tile.floor = picture; });
}

void readCeiling(LevelDraft& draft, const xml::Element& element) {
    const Id<Picture> picture = flatPictureOf(draft, element, &Theme::ceilings);
    changeRectangle(draft, element, [&](Tile& tile) {
        tile.ceiling = picture;
        tile.isRoofless = false;
    });
}

void readSky(LevelDraft& draft, const xml::Element& element) {
    fromTheme(draft, element, &Theme::sky, "sky");
    const auto unroof = [](Tile& tile) { tile.isRoofless = true; };
    if (element["x"] || element["y"] || element["width"] || element["height"]) {
        changeRectangle(draft, element, unroof);
    } else if (!std::exchange(draft.level.isUnderSky, true)) {
        draft.level.tiles.forEachCell([&](Cell cell) { unroof(draft.level.tiles[cell]); });
    }
}

void readMapped(LevelDraft& draft, const xml::Element& element) {
    changeRectangle(draft, element, [](Tile& tile) { tile.isMapped = true; });
}

}  // namespace cresset
