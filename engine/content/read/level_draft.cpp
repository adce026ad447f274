#include "content/read/level_draft.hpp"

namespace cresset {

namespace {

std::nullopt_t refuse(const xml::Element& element, Cell cell, std::string_view reason) {
    element.error(fmt::format("<{}> at {},{} is {}", element.name(), cell.x, cell.y, reason));
    return std::nullopt;
}

}  // namespace

LevelDraft::LevelDraft(const Content& from, Problems& reportTo)
    : content(from), problems(reportTo), level{.pictures = from.pictures}, pictures(from.mods, level.pictures) {}

std::optional<Cell> LevelDraft::cellOf(const xml::Element& element) const {
    const auto x = element.required("x").integer(0, levelSideLimit - 1);
    const auto y = element.required("y").integer(0, levelSideLimit - 1);
    if (!x || !y || level.tiles.width() == 0) return std::nullopt;
    const Cell cell{*x, *y};
    if (level.tiles.contains(cell)) return cell;
    return refuse(element, cell,
                  fmt::format("outside the grid, which runs from 0,0 to {},{}", level.tiles.width() - 1,
                              level.tiles.height() - 1));
}

std::optional<Cell> LevelDraft::openCellOf(const xml::Element& element) const {
    const auto cell = cellOf(element);
    return !cell || level.tiles[*cell].isOpen ? cell : refuse(element, *cell, "in rock");
}

std::optional<Cell> LevelDraft::roomyCellOf(const xml::Element& element) const {
    const auto cell = openCellOf(element);
    if (cell && level.tiles[*cell].obstacle) return refuse(element, *cell, "in the cell of an obstacle");
    return !cell || level.tiles[*cell].hasRoom() ? cell : refuse(element, *cell, "in a cell that a prop blocks");
}

Area LevelDraft::areaOf(const xml::Element& element) const {
    const auto corner = cellOf(element);
    if (!corner) return {};
    return {*corner, element["width"].integer(1, level.tiles.width() - corner->x).value_or(1),
            element["height"].integer(1, level.tiles.height() - corner->y).value_or(1)};
}

}  // namespace cresset
