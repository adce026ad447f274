#include "ui/journal/floor_pictures.hpp"

#include "image/warp.hpp"

namespace cresset::ui {

bool FloorPictures::paint(Canvas& canvas, const Content& content, const Level& level, Cell cell, const Rect& rect) {
    if (std::exchange(level_, &level) != &level) kept_.clear();
    const Id<Picture> floor = level.tiles[cell].floor;
    FloorArt base = level.drape.area.contains(cell) ? level.drape : FloorArt{};
    if (floor && floor.index >= content.pictures.size()) base = {floor, {cell, 1, 1}};
    if (base.picture) paintPart(canvas, level, base, cell, rect);
    const auto decals = thingsAt(level.decalCells, cell);
    for (const DecalAt& at : decals) paintPart(canvas, level, level.decals[at.id], cell, rect);
    return base.picture || !decals.empty();
}

void FloorPictures::paintPart(Canvas& canvas, const Level& level, const FloorArt& art, Cell cell, const Rect& rect) {
    const auto [entry, isNew] = kept_.try_emplace(art.picture);
    if (isNew) entry->second = loadPicture(level.pictures[art.picture]).value_or(Image());
    const Image& whole = entry->second;
    if (whole.size().area() == 0) return;

    const int side = std::max(static_cast<int>(std::lround(rect.width * canvas.pixelsPerUnit())), 1);
    const Cell index = cell - art.area.corner;
    const std::int64_t across = whole.width() * Warp::pixel / art.area.width;
    const std::int64_t down = whole.height() * Warp::pixel / art.area.height;
    const Image part = warped(whole, {.from = whole.size(),
                                      .to = {side, side},
                                      .x = {.start = across * index.x, .perColumn = across / side},
                                      .y = {.start = down * index.y, .perRow = down / side}});
    const auto pixelAt = [&](float units) {
        return std::clamp(static_cast<int>(units / rect.width * static_cast<float>(side)), 0, side - 1);
    };
    canvas.shade(rect, [&](Spot spot) { return part.at(pixelAt(spot.x - rect.x), pixelAt(spot.y - rect.y)); });
}

}  // namespace cresset::ui
