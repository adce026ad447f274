// A level while its file is being read, and the readers of that file's elements.
#pragma once

#include <map>

#include "content/level.hpp"
#include "content/read/picture_finder.hpp"
#include "xml/element.hpp"

namespace cresset {

struct LevelDraft {
    LevelDraft(const Content& from, Problems& reportTo);
    LevelDraft(const LevelDraft&) = delete;
    LevelDraft& operator=(const LevelDraft&) = delete;

    const Content& content;
    Problems& problems;
    Level level;
    PictureFinder pictures;
    std::map<Cell, int> groupLines;  ///< Where in the file the group of each cell is.
    std::map<std::string, int> placeLines;
    std::size_t cellsCovered = 0;  ///< By all <floor>, <ceiling> and <sky> elements together.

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
};

/// Leaves the tiles empty if nothing can be made of the grid.
void readGrid(LevelDraft& draft, const xml::Element& grid);

void readWall(LevelDraft& draft, const xml::Element& element);
void readDoor(LevelDraft& draft, const xml::Element& element);
void readFloor(LevelDraft& draft, const xml::Element& element);
void readCeiling(LevelDraft& draft, const xml::Element& element);
void readSky(LevelDraft& draft, const xml::Element& element);
void readDrape(LevelDraft& draft, const xml::Element& element);

void readProp(LevelDraft& draft, const xml::Element& element);
void readLight(LevelDraft& draft, const xml::Element& element);
void readPlace(LevelDraft& draft, const xml::Element& element);
void readFloorItem(LevelDraft& draft, const xml::Element& element);

void readGroup(LevelDraft& draft, const xml::Element& element);

}  // namespace cresset
