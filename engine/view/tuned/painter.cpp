#include "view/tuned/painter.hpp"

#include "view/tuned/tile.hpp"

namespace cresset {

void TunedPainter::paint(const DrawList& list, const Textures& textures, Workers& workers, Image& frame) {
    layOutColumns(list);
    const TileSource source{list, textures, walls_, sky_, panels_};
    const int across = (frame.width() + tileSize.width - 1) / tileSize.width;
    const int down = (frame.height() + tileSize.height - 1) / tileSize.height;
    // Tiles go down the frame and then across, because those above one another read the same columns and texels.
    const auto paintNumber = [&](int tile) {
        const int left = tile / down * tileSize.width;
        const int top = tile % down * tileSize.height;
        const PixelRect area{left, top, left + tileSize.width, top + tileSize.height};
        paintTile(source, overlapOf(area, {0, 0, frame.width(), frame.height()}), frame);
    };
    // So a thread takes many in a row, and fewer towards the end, so that all threads finish together.
    batchStarts_.assign(1, 0);
    for (int left = across * down; left > 0;) {
        left -= std::max(left / (3 * workers.threadCount()), 1);
        batchStarts_.push_back(across * down - left);
    }
    workers.forEach(static_cast<int>(batchStarts_.size()) - 1, [&](int batch) {
        for (int tile = batchStarts_[batch]; tile < batchStarts_[batch + 1]; ++tile) paintNumber(tile);
    });
}

void TunedPainter::layOutColumns(const DrawList& list) {
    const auto copy = [&](const FaceDraw& draw, ColumnTable& table, int first) {
        for (int i = 0; i < draw.area.width(); ++i) table.set(first + i, list.columns[draw.firstColumn + i]);
    };
    walls_.reset(list.size().width);
    for (const FaceDraw& wall : list.walls) copy(wall, walls_, wall.area.left);

    sky_.reset(list.sky.size());
    for (int x = 0; x < std::ssize(list.sky); ++x) sky_.set(x, list.sky[x]);

    panels_.reset(list.columns.size());
    for (const Draw& draw : list.draws) {
        if (const auto* panel = std::get_if<FaceDraw>(&draw)) copy(*panel, panels_, panel->firstColumn);
    }
}

}  // namespace cresset
