#include "content/level.hpp"

namespace cresset {

namespace {

bool wrapsInX(Wrap wrap) { return wrap == Wrap::X || wrap == Wrap::Both; }
bool wrapsInY(Wrap wrap) { return wrap == Wrap::Y || wrap == Wrap::Both; }

int modulo(int value, int size) { return (value % size + size) % size; }

}  // namespace

Cell Level::acrossSeams(Cell cell) const {
    if (wrapsInX(wrap)) cell.x = modulo(cell.x, tiles.width());
    if (wrapsInY(wrap)) cell.y = modulo(cell.y, tiles.height());
    return cell;
}

Cell Level::offsetBetween(Cell from, Cell to) const {
    const auto shortest = [](int offset, int size) { return modulo(offset + size / 2, size) - size / 2; };
    Cell offset = to - from;
    if (wrapsInX(wrap)) offset.x = shortest(offset.x, tiles.width());
    if (wrapsInY(wrap)) offset.y = shortest(offset.y, tiles.height());
    return offset;
}

}  // namespace cresset
