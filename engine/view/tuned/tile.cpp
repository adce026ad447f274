#include "view/tuned/tile.hpp"

#undef HWY_TARGET_INCLUDE
#define HWY_TARGET_INCLUDE "view/tuned/tile.cpp"
#include <hwy/foreach_target.h>
// After foreach_target.h, which compiles this file once for each target.
#include "view/tuned/blits-inl.hpp"
#include "view/tuned/columns-inl.hpp"
#include "view/tuned/flats-inl.hpp"

HWY_BEFORE_NAMESPACE();
namespace cresset::HWY_NAMESPACE {
namespace {

/// Within it, `x` counts from the tile's left, and `y` from the frame's top.
class TilePainter {
public:
    TilePainter(const TileSource& source, PixelRect area, Image& frame)
        : source_(source),
          list_(source.list),
          texels_(source.textures.texels().data()),
          area_(area),
          hasWalls_(std::ranges::any_of(list_.walls,
                                        [&](const FaceDraw& wall) { return !overlapOf(wall.area, area).isEmpty(); })),
          pixels_(frame, area, list_.isDithered) {}

    void paint() {
        for (int y = area_.top; y < area_.bottom; ++y) paintBetweenWalls(y);
        if (hasWalls_) paintColumns<Layer::Base>(texels_, source_.walls.from(area_.left), area_, pixels_);
        for (const InlayDraw& inlay : list_.inlays) paintInlay(inlay);
        for (const Blit& shadow : list_.shadows) paintPartOf(shadow);
        for (const Draw& draw : list_.draws) {
            if (const auto* figure = std::get_if<FigureDraw>(&draw)) {
                for (int i = figure->firstBlit; i < figure->endBlit; ++i) paintPartOf(list_.blits[i]);
            } else {
                paintPartOf(std::get<FaceDraw>(draw));
            }
        }
        if (list_.greyness == 0) return;
        for (int y = area_.top; y < area_.bottom; ++y) grey(pixels_[y]);
    }

private:
    /// Each pixel is either on a wall or on a flat, so none is painted twice.
    void paintBetweenWalls(int y) {
        const FlatRow row = flatRowAt(y);
        for (int x = endOfRun(y, 0, true); x < area_.width(); x = endOfRun(y, x, true)) {
            const int end = endOfRun(y, x, false);
            while (x < end) {
                const Extent inCell{x, nextLine(row, x, end, steppedBits)};
                paintCell(row, y, inCell);
                x = inCell.end;
            }
        }
    }

    int endOfRun(int y, int x, bool isOnWall) const {
        if (!hasWalls_) return isOnWall ? x : area_.width();
        const ColumnTable::Cursor walls = source_.walls.from(area_.left);
        for (; x < area_.width(); x += laneCount()) {
            const LaneMask isHeld = holdsRow(walls + x, all(y));
            const auto lane = static_cast<int>(hn::FindFirstTrue(Tag(), isOnWall ? hn::Not(isHeld) : isHeld));
            if (lane >= 0) return std::min(x + lane, area_.width());
        }
        return area_.width();
    }

    FlatRow flatRowAt(int y) const {
        FlatRow row = list_.rows[y];
        row.x.start = row.x.at(area_.left);
        row.y.start = row.y.at(area_.left);
        return row;
    }

    bool isFloor(int y) const { return y >= list_.camera.lens.horizon; }

    void paintCell(const FlatRow& row, int y, Extent run) {
        const FlatDraw draw = list_.flatAt(y, row.x.at(run.begin), row.y.at(run.begin));
        switch (draw.shows) {
            case FlatDraw::Shows::Picture:
                return paintFlat<Layer::Base>(source_, row, draw, run, isFloor(y), pixels_[y]);
            case FlatDraw::Shows::Sky: return putColumns(texels_, source_.sky.from(area_.left), y, run, pixels_[y]);
            case FlatDraw::Shows::Darkness:
                std::fill(pixels_[y].pixels + run.begin, pixels_[y].pixels + run.end,
                          std::bit_cast<std::uint32_t>(Rgba{}));
        }
    }

    void paintInlay(const InlayDraw& inlay) {
        if (overlapOf(inlay.area, area_).isEmpty()) return;
        const std::span<const PixelRect> spans = list_.spansOf(inlay);
        for (auto span = std::ranges::lower_bound(spans, area_.top, {}, &PixelRect::top);
             span != spans.end() && span->top < area_.bottom; ++span) {
            const PixelRect part = overlapOf(*span, area_);
            if (part.isEmpty()) continue;
            const Extent run{part.left - area_.left, part.right - area_.left};
            paintFlat<Layer::Over>(source_, flatRowAt(part.top), inlay.flat, run, isFloor(part.top), pixels_[part.top]);
        }
    }

    void paintPartOf(const FaceDraw& panel) {
        const PixelRect part = overlapOf(panel.area, area_);
        if (part.isEmpty()) return;
        const ColumnTable::Cursor table = source_.panels.from(panel.firstColumn + part.left - panel.area.left);
        paintColumns<Layer::Over>(texels_, table, part, pixels_);
    }

    void paintPartOf(const Blit& blit) {
        const PixelRect part = overlapOf(blit.area, area_);
        if (!part.isEmpty()) paintBlit(source_.textures, blit, part, pixels_);
    }

    void grey(PixelRow row) const {
        for (int x = 0; x < area_.width(); x += laneCount()) {
            row.write(x, greyedPixelsOf(coloursOf(row.read(x)), all(list_.greyness)));
        }
    }

    const TileSource& source_;
    const DrawList& list_;
    const Rgba* texels_;
    PixelRect area_;
    bool hasWalls_;
    TilePixels pixels_;
};

}  // namespace

void paintTile(const TileSource& source, PixelRect area, Image& frame) { TilePainter(source, area, frame).paint(); }

}  // namespace cresset::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();

#if HWY_ONCE
namespace cresset {

HWY_EXPORT(paintTile);

void paintTile(const TileSource& source, PixelRect area, Image& frame) {
    HWY_DYNAMIC_DISPATCH(paintTile)(source, area, frame);
}

}  // namespace cresset
#endif
