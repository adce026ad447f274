// Reads one level's file.

#include "content/read/fields.hpp"
#include "content/read/level_draft.hpp"
#include "formats/formats.hpp"
#include "xml/document.hpp"

namespace cresset {

namespace fs = std::filesystem;

namespace {

struct ElementReader {
    std::string_view name;
    void (*read)(LevelDraft&, const xml::Element&);
    bool isLimited = true;
};

/// In the order of reading, whatever the file's: a group must know which cells the props block, and a lever where the
/// walls are.
constexpr std::array readers{
    ElementReader{"sky", readSky, false},
    ElementReader{"ceiling", readCeiling, false},
    ElementReader{"floor", readFloor, false},
    ElementReader{"mapped", readMapped, false},
    ElementReader{"drape", readDrape},
    ElementReader{"decal", readDecal},
    ElementReader{"wall", readWall},
    ElementReader{"door", readDoor},
    ElementReader{"portcullis", readDoor},
    ElementReader{"rock", readRock, false},
    ElementReader{"prop", readProp},
    ElementReader{"obstacle", readObstacle},
    ElementReader{"light", readLight},
    ElementReader{"place", readPlace},
    ElementReader{"note", readNote},
    ElementReader{"item", readFloorItem},
    ElementReader{"prize", readPrize},
    ElementReader{"group", readGroup},
    ElementReader{"lair", readLair},
    ElementReader{"lever", readLever},
    ElementReader{"button", readButton},
    ElementReader{"lock", readLock},
    ElementReader{"alcove", readAlcove},
    ElementReader{"chest", readChest},
    ElementReader{"cresset", readCresset},
    ElementReader{"inscription", readInscription},
    ElementReader{"launcher", readLauncher},
    ElementReader{"plate", readPlate},
    ElementReader{"pit", readPit},
    ElementReader{"stairs", readStairs},
    ElementReader{"teleporter", readTeleporter},
    ElementReader{"spinner", readSpinner},
    ElementReader{"region", readRegion},
    ElementReader{"timer", readTimer},
    ElementReader{"counter", readCounter},
    ElementReader{"lives", readLives},
    ElementReader{"wire", readWire},
    ElementReader{"solution", readSolution},
};

/// At any depth, for the items that groups carry and chests hold.
std::size_t countOf(const xml::Element& parent, std::string_view name) {
    std::size_t count = 0;
    for (const xml::Element& child : parent.children()) count += countOf(child, name) + (child.is(name) ? 1 : 0);
    return count;
}

bool isWithinLimits(const xml::Element& root) {
    return std::ranges::all_of(readers, [&](const ElementReader& reader) {
        const std::size_t count = reader.isLimited ? countOf(root, reader.name) : 0;
        if (count <= levelThingLimit) return true;
        root.error(fmt::format("{} are past the limit of {}", counted(count, reader.name), levelThingLimit));
        return false;
    });
}

void readHeading(LevelDraft& draft, const xml::Element& root, const fs::path& file) {
    Level& level = draft.level;
    level.stem = file.stem();
    level.file = file;
    level.goal = textOf(root["goal"]);
    update(draft.below, root["below"].word());
    level.name = root["name"].text().empty() ? file.stem().native() : root["name"].text();
    update(level.wrap, root["wrap"].choice<Wrap>(wrapNames));
    level.theme = root["theme"] ? lookUp(draft.content.themes, root["theme"], "theme") : draft.content.rules.theme;
    if (draft.theme() != nullptr) level.ambient = draft.theme()->ambient;
    update(level.ambient, root["ambient"].colour());
}

void readStart(LevelDraft& draft, const xml::Element& element) {
    update(draft.level.start.facing, element["facing"].direction());
    const auto cell = draft.roomyCellOf(element);
    if (!cell) return;
    draft.level.start.cell = *cell;
    if (const auto group = draft.groupLines.find(*cell); group != draft.groupLines.end()) {
        element.error(fmt::format("the party would start inside the group on line {}", group->second));
    }
}

}  // namespace

std::optional<LoneLevel> readLevel(const Content& content, const fs::path& file, Problems& problems) {
    auto document = xml::Document::load(content.mods.open(file), problems);
    if (!document || !isWithinLimits(document->root()) || !document->conformTo(formats::named("level")))
        return std::nullopt;
    const xml::Element& root = document->root();

    LevelDraft draft(content, problems);
    readHeading(draft, root, file);
    if (const xml::Element* grid = root.child("grid")) readGrid(draft, *grid);
    for (const ElementReader& reader : readers) {
        for (const xml::Element& element : root.children()) {
            if (element.is(reader.name)) reader.read(draft, element);
        }
    }
    if (const xml::Element* start = root.child("start")) readStart(draft, *start);
    readWiring(draft);
    if (draft.level.tiles.width() == 0) return std::nullopt;

    Level& level = draft.level;
    std::ranges::stable_sort(level.lights, {}, &Light::cell);
    std::ranges::stable_sort(level.props, {}, &Prop::cell);
    std::ranges::stable_sort(level.decalCells, {}, &DecalAt::cell);
    std::ranges::stable_sort(level.markers, {}, &Marker::cell);
    std::ranges::stable_sort(level.items, {}, &FloorItem::cell);
    std::ranges::stable_sort(level.mechanismCells, {}, &MechanismAt::cell);
    std::ranges::stable_sort(level.regionCells, {}, &MechanismAt::cell);
    return LoneLevel{std::move(level), std::move(draft.exits)};
}

}  // namespace cresset
