// Reads the pictures that lie across many cells: the drape and decals. Each is warped, as it is loaded, to fill whole
// cells, so the painters know nothing of offsets and angles.

#include <cmath>

#include "base/angle.hpp"
#include "content/read/level_draft.hpp"

namespace cresset {

namespace {

constexpr std::size_t decalCoverLimit = std::size_t{4} * levelSideLimit * levelSideLimit;

/// Where a picture lies, in cells.
struct Footprint {
    double middleX = 0;
    double middleY = 0;
    double width = 0;
    double height = 0;
    Point right{1_fx, 0_fx};  ///< The way that its rows run.
};

/// The cells of the grid that the footprint reaches into by more than `margin`.
Area cellsUnder(const Footprint& print, double margin, const Grid<Tile>& tiles) {
    const double along = std::abs(print.right.x.toDouble());
    const double aslant = std::abs(print.right.y.toDouble());
    const auto span = [&](double middle, double size, int cells) {
        const int first = std::clamp(static_cast<int>(std::floor(middle - size / 2 + margin)), 0, cells);
        return std::pair(first,
                         std::clamp(static_cast<int>(std::ceil(middle + size / 2 - margin)), first, cells) - first);
    };
    const auto [x, width] = span(print.middleX, print.width * along + print.height * aslant, tiles.width());
    const auto [y, height] = span(print.middleY, print.width * aslant + print.height * along, tiles.height());
    return {{x, y}, width, height};
}

/// As many pixels to a cell as the image has, within reason.
Size sizeOver(const Area& area, const Footprint& print, Size image, double mostPixels) {
    constexpr double leastDensity = 16;
    constexpr double mostDensity = 256;
    const double density = std::min(
        {std::clamp(std::max(image.width / print.width, image.height / print.height), leastDensity, mostDensity),
         std::sqrt(mostPixels / area.width / area.height), double{imageSideLimit} / std::max(area.width, area.height)});
    const auto pixels = [&](int cells) { return std::max(static_cast<int>(std::lround(cells * density)), 1); };
    return {pixels(area.width), pixels(area.height)};
}

Warp warpOnto(const Area& area, const Footprint& print, Size image, double mostPixels) {
    const Size size = sizeOver(area, print, image, mostPixels);
    const auto axis = [&](Point way, double length, int pixels) {
        const auto inParts = [&](double cells) { return std::llround(cells / length * pixels * Warp::pixel); };
        const double east = way.x.toDouble();
        const double south = way.y.toDouble();
        return Warp::Axis{
            inParts((area.corner.x - print.middleX) * east + (area.corner.y - print.middleY) * south + length / 2),
            inParts(east * area.width / size.width), inParts(south * area.height / size.height)};
    };
    return {image, size, axis(print.right, print.width, image.width),
            axis({-print.right.y, print.right.x}, print.height, image.height)};
}

Id<Picture> addWarped(Level& level, Id<Picture> id, const Warp& warp) {
    Picture picture = level.pictures[id];
    picture.size = warp.to;
    picture.warp = warp;
    return level.pictures.add(std::move(picture));
}

bool fills(const Footprint& print, const Area& area) {
    return print.width == area.width && print.height == area.height &&
           print.middleX - print.width / 2 == area.corner.x && print.middleY - print.height / 2 == area.corner.y;
}

}  // namespace

void readDrape(LevelDraft& draft, const xml::Element& element) {
    Level& level = draft.level;
    const Id<Picture> picture = draft.pictures.find("levels", element["image"], PictureUse::Flat);
    Footprint print{.width = element["width"].number().value_or(level.tiles.width()),
                    .height = element["height"].number().value_or(level.tiles.height())};
    print.middleX = element["left"].number().value_or(0) + print.width / 2;
    print.middleY = element["top"].number().value_or(0) + print.height / 2;
    if (!picture || level.tiles.width() == 0) return;
    const Area area = cellsUnder(print, 0.499, level.tiles);
    if (area.width == 0 || area.height == 0) return element.warning("the drape covers the middle of no cell");
    level.drape = {picture, area};
    if (fills(print, area)) return;
    Warp warp = warpOnto(area, print, level.pictures[picture].size, imageAreaLimit);
    warp.repeatsEdges = true;
    level.drape.picture = addWarped(level, picture, warp);
}

void readDecal(LevelDraft& draft, const xml::Element& element) {
    constexpr double mostPixels = 2048 * 2048;
    Level& level = draft.level;
    const Id<Picture> picture = draft.pictures.find("levels", element["image"], PictureUse::Flat);
    const Angle turn{element["angle"].fixed().value_or(0_fx) / 90};
    const Footprint print{element["x"].number().value_or(0), element["y"].number().value_or(0),
                          element["width"].number().value_or(1), element["height"].number().value_or(1),
                          unitTo(Angle{turn.quarterTurns + 1_fx})};
    if (!picture || level.tiles.width() == 0 || draft.cellsUnderDecals > decalCoverLimit) return;
    const Area area = cellsUnder(print, 0.001, level.tiles);
    if (area.width == 0 || area.height == 0) return element.warning("this decal lies outside the grid");
    draft.cellsUnderDecals += static_cast<std::size_t>(area.width) * area.height;
    if (draft.cellsUnderDecals > decalCoverLimit) {
        return element.error(fmt::format("decals cover more than the limit of {} cells", decalCoverLimit));
    }
    Warp warp = warpOnto(area, print, level.pictures[picture].size, mostPixels);
    warp.opacity = static_cast<std::uint8_t>((element["opacity"].fixed().value_or(1_fx) * 255).rounded());
    const Id<FloorArt> decal = level.decals.add({addWarped(level, picture, warp), area});
    area.forEachCell([&](Cell cell) { level.decalCells.push_back({cell, decal}); });
}

}  // namespace cresset
