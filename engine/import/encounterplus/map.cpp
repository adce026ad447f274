#include "import/encounterplus/map.hpp"

#include <cmath>

#include "base/text.hpp"
#include "import/counterparts.hpp"

namespace cresset::foreign::encounterplus {
namespace {

/// Steps from the start to the monsters that have no position: in sight, but with time to turn round.
constexpr int stepsToPlaceless = 3;

/// For a map that doesn't say how large it is: room for all that it holds, and a cell more.
Spot sizeToHold(const xml::Element& map, const std::vector<Stroke>& strokes, double pitch) {
    Spot most{pitch * 4, pitch * 4};
    const auto hold = [&](Spot spot) { most = {std::max(most.x, spot.x), std::max(most.y, spot.y)}; };
    for (const xml::Element& child : map.children()) hold(positionOf(child).value_or(Spot{}));
    for (const Stroke& stroke : strokes) {
        for (const Segment& segment : stroke.segments) {
            hold(segment.from);
            hold(segment.to);
        }
    }
    return {most.x + pitch, most.y + pitch};
}

void readGraticule(MapDraft& draft) {
    Graticule& grid = draft.grid;
    grid.pitch = field(draft.map, "gridSize").number(1, pixelLimit).value_or(grid.pitch);
    // A square belongs to the map if its middle does, so the first line is within half a square of the edge.
    const auto firstLine = [&](std::string_view name) {
        const double offset = field(draft.map, name).number(-pixelLimit, pixelLimit).value_or(0);
        return offset - grid.pitch * std::ceil(offset / grid.pitch - 0.5);
    };
    grid.origin = {firstLine("gridOffsetX"), firstLine("gridOffsetY")};
    if (const xml::Value type = field(draft.map, "gridType"); type && !sameWord(type.text(), "square")) {
        const bool isHexagonal = lowered(type.text()).find("hex") != std::string::npos;
        type.warning(fmt::format("the gridType {} is {}, so squares of the same gridSize are laid over the map",
                                 inQuotes(type.text()), isHexagonal ? "hexagonal" : "not square"));
    }
}

/// `fallback` is the background's size, or else the canvas's.
bool layOutGrid(MapDraft& draft, std::optional<Spot> fallback, const std::vector<Stroke>& strokes) {
    Graticule& grid = draft.grid;
    const double width = field(draft.map, "width").number(0, pixelLimit).value_or(0);
    const double height = field(draft.map, "height").number(0, pixelLimit).value_or(0);
    if (!fallback && (width == 0 || height == 0)) {
        draft.notes().approximated(draft.map.location(),
                                   "a map with no size and no picture is as large as what is on it");
        fallback = sizeToHold(draft.map, strokes, grid.pitch);
    }
    grid.size = {width > 0 ? width : fallback->x, height > 0 ? height : fallback->y};
    const Spot far = grid.inCells(grid.size);
    const Spot cells{std::max(std::round(far.x), 1.0), std::max(std::round(far.y), 1.0)};
    if (!checkMapSize(cells.x, cells.y, draft.map.location(), draft.module.import.problems)) return false;
    draft.sketch.ground.reset(static_cast<int>(cells.x), static_cast<int>(cells.y));
    return true;
}

Tag tagOfDoor(const Stroke& door, Notes& notes) {
    Tag tag{"door"};
    if (door.type == WallType::SecretDoor) tag.set("secret", "yes").set("hand", "yes");
    if (door.state == DoorState::Open) tag.set("open", "yes");
    if (door.state == DoorState::Locked) {
        constexpr int lifeOfLockedDoor = 30;
        if (door.type == WallType::Door) tag.set("hand", "no").set("life", lifeOfLockedDoor);
        notes.approximated(door.origin->location(),
                           "a locked door has no key, and must be broken, unless it is secret");
    }
    return tag;
}

/// Whether most of the walls' length is at a slant to the grid, as in a cave and not in a building.
bool mostlyWander(const std::vector<Stroke>& strokes) {
    constexpr double leastSlope = 0.1;
    double balance = 0;
    for (const Stroke& stroke : strokes) {
        for (const auto& [from, to] : stroke.segments) {
            const auto [aside, along] = std::minmax({std::abs(to.x - from.x), std::abs(to.y - from.y)});
            balance += aside > along * leastSlope ? along : -along;
        }
    }
    return balance > 0;
}

const Theme& themeSoFar(const MapDraft& draft) {
    const Content& content = draft.module.import.content;
    return themeOf(content, formatNamed(content, "encounterplus"), draft.sketch);
}

void buildWalls(MapDraft& draft, const Edges& edges) {
    Sketch& sketch = draft.sketch;
    // In first person, what the party can't pass must show.
    const std::string lowWall = lookFor(draft.module.import.content, themeSoFar(draft), "terrain", Role::Wall);
    std::map<const Stroke*, std::vector<Placement>> doorways;
    edges.forEach([&](Placement edge, const Claim& claim) {
        if (claim.door != nullptr) return doorways[claim.door].push_back(edge);
        const bool isInTheOpen =
            sketch.ground[edge.cell].isOpen && sketch.ground[edge.cell + stepTo(edge.facing)].isOpen;
        if (claim.stops == Stops::Nothing || !isInTheOpen) return;
        sketch.walls.push_back({edge, claim.stops, {claim.stops == Stops::Movement ? lowWall : ""}});
    });
    if (sketch.walls.size() > levelThingLimit) {
        return draft.map.error(fmt::format("its walls cover {} edges, which is past the limit of {}",
                                           sketch.walls.size(), levelThingLimit));
    }
    for (auto& [door, leaves] : doorways) {
        sketch.doors.push_back({door->origin->location(), std::move(leaves), tagOfDoor(*door, draft.notes())});
    }
}

/// A picture has its shadows painted in, and is too dark to make out under a dungeon's ambient light.
void readDaylight(MapDraft& draft, bool hasBackground) {
    constexpr double leastOfDay = 0.4;
    constexpr Rgba night{72, 72, 84};
    constexpr Rgba noon{236, 230, 214};
    const double daylight = std::min(field(draft.map, "daylight").number(0, pixelLimit).value_or(0), 1.0);
    if (daylight == 0 && !hasBackground) return;
    const auto level = [&](int dark, int bright) {
        return static_cast<std::uint8_t>(std::lround(std::lerp(dark, bright, daylight)));
    };
    draft.sketch.ambient = {level(night.r, noon.r), level(night.g, noon.g), level(night.b, noon.b)};
    // The theme for the open air has the sky of day, and the others that of night.
    if (daylight < leastOfDay) draft.sketch.theme = themeSoFar(draft).name;
    draft.sketch.isUnderSky = daylight > 0;
}

/// Read only if something is wanted of it.
std::optional<xml::Document> canvasOf(const MapDraft& draft, bool isWanted) {
    const xml::Value name = field(draft.map, "canvas");
    if (name && !isWanted) draft.notes().leftOut(name.location(), "the canvas of a map that has <wall> elements");
    const std::optional<FileHandle> file = isWanted ? draft.module.package.file(name) : std::nullopt;
    return file ? xml::Document::load(*file, draft.module.import.problems) : std::nullopt;
}

std::vector<Spot> spotsOfMarkersAndTokens(const MapDraft& draft) {
    std::vector<Spot> spots;
    for (const xml::Element& child : draft.map.children()) {
        const std::optional<Spot> pixel = child.is("marker") || child.is("token") ? positionOf(child) : std::nullopt;
        if (pixel) spots.push_back(draft.grid.inCells(*pixel));
    }
    return spots;
}

void populate(MapDraft& draft, const Edges& edges, const std::vector<const xml::Element*>& encounters, bool hasWalls) {
    Sketch& sketch = draft.sketch;
    Areas areas(sketch.ground, edges, spotsOfMarkersAndTokens(draft));
    readMarkers(draft, areas);
    std::vector<sketch::Monster> placeless = readMonsters(draft, areas, encounters);
    if (hasWalls) {
        areas.fillUnused(draft.inUse);
        if (const xml::Value floor = field(draft.map, "floor"))
            draft.notes().leftOut(floor.location(), "the floor PNG of a map that has walls");
    } else if (!carveFloor(draft)) {
        draft.notes().approximated(draft.map.location(), "a map with no walls is open from edge to edge");
    }
    if (!sketch.start) sketch.start = spotOf(areas.likelyStart().value_or(Cell{}));
    if (!placeless.empty()) {
        const Spot nearStart = spotOf(areas.stepsAway(areas.cellFor(*sketch.start), stepsToPlaceless));
        for (sketch::Monster& monster : placeless) sketch.monsters.emplace_back(std::move(monster)).at = nearStart;
    }
    readTiles(draft, areas);
    readLights(draft, areas);
}

}  // namespace

bool readMap(MapDraft& draft, const std::vector<const xml::Element*>& encounters) {
    const xml::Element& map = draft.map;
    const Problems& problems = draft.module.import.problems;
    const std::size_t errorsBefore = problems.errorCount();
    leaveOutOtherFields(draft.notes(), map,
                        {"name",  "slug",     "gridSize", "gridOffsetX", "gridOffsetY", "gridScale", "gridType",
                         "width", "height",   "scale",    "image",       "video",       "canvas",    "floor",
                         "fog",   "daylight", "marker",   "tile",        "light",       "wall",      "token"});
    if (const xml::Value video = field(map, "video")) {
        video.warning(
            fmt::format("the video background {} can't be shown; give the map an image", inQuotes(video.text())));
    }
    readGraticule(draft);
    const double scale = field(map, "scale").number(0.001, 1000).value_or(1);
    SourcePicture* background = pictureNamed(draft.module, field(map, "image"));
    std::vector<Stroke> strokes = strokesOfWalls(map, draft.notes());
    const std::optional<xml::Document> canvas =
        canvasOf(draft, strokes.empty() || (background == nullptr && !field(map, "width")));
    if (canvas && strokes.empty()) strokes = strokesOfCanvas(canvas->root(), draft.notes());

    std::optional<Spot> size = canvas ? sizeOfCanvas(canvas->root()) : std::nullopt;
    if (background != nullptr) size = {background->size.width * scale, background->size.height * scale};
    if (problems.errorCount() != errorsBefore || !layOutGrid(draft, size, strokes)) return false;
    if (background != nullptr) drape(draft, *background, scale);

    for (Stroke& stroke : strokes) {
        for (Segment& segment : stroke.segments)
            segment = {draft.grid.inCells(segment.from), draft.grid.inCells(segment.to)};
    }
    const Edges edges(draft.sketch.ground.width(), draft.sketch.ground.height(), strokes, draft.notes());
    if (!strokes.empty()) draft.notes().approximated(map.location(), "walls follow the nearest edges of the grid");
    populate(draft, edges, encounters, !strokes.empty());
    draft.sketch.isCave = mostlyWander(strokes);
    readDaylight(draft, background != nullptr);
    buildWalls(draft, edges);
    readFog(draft);
    return problems.errorCount() == errorsBefore;
}

}  // namespace cresset::foreign::encounterplus
