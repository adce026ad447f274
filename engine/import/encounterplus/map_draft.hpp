// One <map> while it is being read, and the readers of its parts.
#pragma once

#include <map>

#include "import/encounterplus/areas.hpp"
#include "import/encounterplus/fields.hpp"
#include "import/encounterplus/package.hpp"
#include "import/reader.hpp"

namespace cresset::foreign::encounterplus {

/// Where the map's pixels are in cells.
struct Graticule {
    double pitch = 50;  ///< Pixels to a cell.
    Spot origin;        ///< The top left corner of cell 0,0, in pixels.
    Spot size;          ///< Of the map, in pixels.

    Spot inCells(Spot pixel) const { return {(pixel.x - origin.x) / pitch, (pixel.y - origin.y) / pitch}; }
    Spot inPixels(Spot spot) const { return {origin.x + spot.x * pitch, origin.y + spot.y * pitch}; }
};

/// The monsters that modules describe, by their slugs and ids in lower case.
using Compendium = std::map<std::string, Creature>;

/// A PNG or JPEG file of the package.
struct SourcePicture {
    FileHandle file;
    Size size;
    std::string inMod;  ///< Empty until a drape or a decal needs it.
};

/// What the maps of one module share.
struct ModuleDraft {
    Import& import;
    const Package& package;
    Compendium compendium;
    std::map<std::filesystem::path, std::optional<SourcePicture>> pictures;
};

struct MapDraft {
    ModuleDraft& module;
    const xml::Element& map;
    Graticule grid;
    Sketch sketch;
    std::vector<Cell> inUse;  ///< The cells of markers and tokens.

    Notes& notes() const { return module.import.notes; }
};

/// Null for an absent name; also, after a warning, for a file that is missing or of no use.
SourcePicture* pictureNamed(ModuleDraft& module, const xml::Value& name);
/// Puts it in the mod, once, and gives its name there.
const std::string& nameInMod(Import& import, SourcePicture& picture);
void drape(MapDraft& draft, SourcePicture& picture, double scale);
/// Makes rock of each cell that the floor PNG leaves clear. False, changing nothing, if it leaves them all clear.
bool carveFloor(MapDraft& draft);
void readFog(MapDraft& draft);

void readMarkers(MapDraft& draft, const Areas& areas);
void readTiles(MapDraft& draft, const Areas& areas);
void readLights(MapDraft& draft, const Areas& areas);

void addToCompendium(const Package& package, Compendium& compendium, Problems& problems);
/// The marker of `map` that refers to the encounter, or null.
const xml::Element* markerFor(const xml::Element& encounter, const xml::Element& map);
/// The map's tokens, and the combatants of the encounters. Gives those that have no place yet.
std::vector<sketch::Monster> readMonsters(MapDraft& draft, const Areas& areas,
                                          const std::vector<const xml::Element*>& encounters);

}  // namespace cresset::foreign::encounterplus
