// A level while its file is being read, and the readers of that file's elements.
#pragma once

#include <map>

#include "content/level.hpp"
#include "content/read/picture_finder.hpp"
#include "xml/element.hpp"

namespace cresset {

/// A destination as it is written, until the level that it names has been read too.
struct Exit {
    Id<Mechanism> from;
    Location location;
    std::string level;  ///< A stem; empty for the level that it is on.
    std::string to;     ///< A place's name, or "X,Y"; empty for the same x and y.
};

/// A mechanism and the element that made it, whose wiring is read once every name is known.
struct Origin {
    Id<Mechanism> id;
    const xml::Element* element = nullptr;
};

/// By their names in lower case.
using NamedMechanisms = std::map<std::string, Origin>;

struct LevelDraft {
    LevelDraft(const Content& from, Problems& reportTo);
    LevelDraft(const LevelDraft&) = delete;
    LevelDraft& operator=(const LevelDraft&) = delete;

    const Content& content;
    Problems& problems;
    Level level;
    PictureFinder pictures;
    std::string below;               ///< The stem of the level that pits lead to.
    std::map<Cell, int> groupLines;  ///< Where in the file the group of each cell is.
    std::map<std::string, int> placeLines;
    std::size_t cellsCovered = 0;  ///< By all <floor>, <ceiling>, <sky>, <rock> and <mapped> together.
    std::size_t cellsUnderDecals = 0;
    std::size_t lairGroups = 0;  ///< That all lairs together can send out.

    std::vector<Origin> origins;
    std::vector<Exit> exits;
    std::map<std::size_t, const xml::Element*> sleepers;  ///< The groups that have a signal, by their index.
    NamedMechanisms mechanisms;
    NamedMechanisms tallies;  ///< One for each name that groups have.
    std::map<std::string, int> keyCounts;
    /// Where in the file is the mechanism that has a wall of a cell, or with no side its floor, to itself.
    std::map<std::pair<Cell, std::optional<Direction>>, int> siteLines;

    /// Null if the level names an unknown one.
    const Theme* theme() const { return level.theme ? &content.themes[level.theme] : nullptr; }

    /// The element's x and y. Gives none, after an error, unless they are on the grid.
    std::optional<Cell> cellOf(const xml::Element& element) const;
    /// The same, and not in rock.
    std::optional<Cell> openCellOf(const xml::Element& element) const;
    /// The same, and not blocked by a prop.
    std::optional<Cell> roomyCellOf(const xml::Element& element) const;
    /// The element's x, y, width and height. Empty, after an error, unless it starts on the grid.
    Area areaOf(const xml::Element& element) const;

    /// Makes the mechanism's key unique.
    Id<Mechanism> add(Mechanism mechanism);
    /// The same, with the element's name, and with its wiring still to be read.
    Id<Mechanism> add(const xml::Element& element, Mechanism mechanism);
    /// The same, with the element's look, and filed under its cell.
    Id<Mechanism> install(const xml::Element& element, Mechanism mechanism);
};

/// The flag of that name. What follows a signal is off until the signal first holds.
bool startsOn(const xml::Element& element, std::string_view flag, bool byDefault);
/// None, after an error, unless a signal could hold it.
std::optional<std::string> signalName(const xml::Value& name);
/// On one line.
std::string textOf(const xml::Value& text);

/// Leaves the tiles empty if nothing can be made of the grid.
void readGrid(LevelDraft& draft, const xml::Element& grid);

void readWall(LevelDraft& draft, const xml::Element& element);
/// Or a portcullis.
void readDoor(LevelDraft& draft, const xml::Element& element);
void readRock(LevelDraft& draft, const xml::Element& element);
void readFloor(LevelDraft& draft, const xml::Element& element);
void readCeiling(LevelDraft& draft, const xml::Element& element);
void readSky(LevelDraft& draft, const xml::Element& element);
void readMapped(LevelDraft& draft, const xml::Element& element);
void readDrape(LevelDraft& draft, const xml::Element& element);
void readDecal(LevelDraft& draft, const xml::Element& element);

void readProp(LevelDraft& draft, const xml::Element& element);
void readLight(LevelDraft& draft, const xml::Element& element);
void readPlace(LevelDraft& draft, const xml::Element& element);
void readNote(LevelDraft& draft, const xml::Element& element);
void readFloorItem(LevelDraft& draft, const xml::Element& element);
/// The <item> children of a group, an alcove or a chest.
std::vector<Item> readContents(const LevelDraft& draft, const xml::Element& holder);

void readGroup(LevelDraft& draft, const xml::Element& element);
void readLair(LevelDraft& draft, const xml::Element& element);

void readLever(LevelDraft& draft, const xml::Element& element);
void readButton(LevelDraft& draft, const xml::Element& element);
void readLock(LevelDraft& draft, const xml::Element& element);
void readAlcove(LevelDraft& draft, const xml::Element& element);
void readChest(LevelDraft& draft, const xml::Element& element);
void readCresset(LevelDraft& draft, const xml::Element& element);
void readInscription(LevelDraft& draft, const xml::Element& element);
void readLauncher(LevelDraft& draft, const xml::Element& element);

void readPlate(LevelDraft& draft, const xml::Element& element);
void readObstacle(LevelDraft& draft, const xml::Element& element);
void readPrize(LevelDraft& draft, const xml::Element& element);
void readPit(LevelDraft& draft, const xml::Element& element);
void readStairs(LevelDraft& draft, const xml::Element& element);
void readTeleporter(LevelDraft& draft, const xml::Element& element);
void readSpinner(LevelDraft& draft, const xml::Element& element);

void readRegion(LevelDraft& draft, const xml::Element& element);
void readTimer(LevelDraft& draft, const xml::Element& element);
void readCounter(LevelDraft& draft, const xml::Element& element);
void readLives(LevelDraft& draft, const xml::Element& element);
void readWire(LevelDraft& draft, const xml::Element& element);
void readSolution(LevelDraft& draft, const xml::Element& element);

/// None, with an error at `in`, if there is no `noun` of that name.
Id<Mechanism> findNamed(const NamedMechanisms& known, std::string_view name, const xml::Value& in,
                        std::string_view noun);
/// An absent one always holds.
Signal readSignal(LevelDraft& draft, const xml::Value& text);
/// Reads every mechanism's signals and actions, and reports loops that have no delay.
void readWiring(LevelDraft& draft);

/// A level whose destinations are not resolved yet.
struct LoneLevel {
    Level level;
    std::vector<Exit> exits;
};

/// Gives a level even if it has errors, unless nothing can be made of its grid.
std::optional<LoneLevel> readLevel(const Content& content, const std::filesystem::path& file, Problems& problems);

}  // namespace cresset
