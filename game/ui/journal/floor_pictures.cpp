#include "ui/journal/floor_pictures.hpp"

#include "ui/paint/resample.hpp"

namespace cresset::ui {
namespace {

Rgba withStraightAlpha(Rgba colour) {
    if (colour.a == 0 || colour.a == 255) return colour;
    return lit(colour, 255.0F / static_cast<float>(colour.a));
}

}  // namespace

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
    constexpr std::size_t largestEnlarged = std::size_t{4096} * 4096;
    const auto [entry, isNew] = kept_.try_emplace(art.picture);
    auto& [whole, fitted] = entry->second;
    if (isNew) whole = loadPicture(level.pictures[art.picture]).value_or(Image());
    if (whole.size().area() == 0) return;
    const auto side = static_cast<int>(std::ceil(rect.width * canvas.pixelsPerUnit() - 0.01F));
    Size size{art.area.width * side, art.area.height * side};
    if (size.area() > std::max(whole.size().area(), largestEnlarged)) size = whole.size();
    if (fitted.size() != size) fitted = resampled(whole, size);

    const Image& image = fitted;
    const Cell part = cell - art.area.corner;
    const auto pixelAt = [](int whichCell, float within, int cells, int pixels) {
        const float place = (static_cast<float>(whichCell) + within) / static_cast<float>(cells);
        return std::clamp(static_cast<int>(place * static_cast<float>(pixels)), 0, pixels - 1);
    };
    canvas.shade(rect, [&](Spot spot) {
        return withStraightAlpha(
            image.at(pixelAt(part.x, (spot.x - rect.x) / rect.width, art.area.width, size.width),
                     pixelAt(part.y, (spot.y - rect.y) / rect.height, art.area.height, size.height)));
    });
}

}  // namespace cresset::ui
