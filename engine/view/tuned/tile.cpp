#include "view/tuned/tile.hpp"

#include <hwy/cache_control.h>

#include "view/tuned/runs.hpp"

#undef HWY_TARGET_INCLUDE
#define HWY_TARGET_INCLUDE "view/tuned/tile.cpp"
#include <hwy/foreach_target.h>
// After foreach_target.h, which compiles this file once for each target.
#include "view/tuned/samples-inl.hpp"

HWY_BEFORE_NAMESPACE();
namespace cresset::HWY_NAMESPACE {
namespace {

using RoundingRow = std::array<std::uint32_t, ditherPeriod + laneLimit>;

/// `roundingAt` in both halves of a lane, for each row of the pattern.
constexpr auto roundingRows(bool isDithered) {
    std::array<RoundingRow, ditherPeriod> rows{};
    for (int y = 0; y < ditherPeriod; ++y) {
        for (int x = 0; x < std::ssize(rows[y]); ++x) rows[y][x] = roundingAt(x, y, isDithered) * 0x10001U;
    }
    return rows;
}
constexpr std::array roundings{roundingRows(false), roundingRows(true)};

/// Within it, `x` counts from the tile's left, and `y` from the frame's top.
class TilePainter {
public:
    TilePainter(const TileSource& source, PixelRect area)
        : source_(source),
          list_(source.list),
          texels_(source.textures.texels().data()),
          area_(area),
          hasWalls_(std::ranges::any_of(list_.walls,
                                        [&](const FaceDraw& wall) { return !overlapOf(wall.area, area).isEmpty(); })) {}

    void paint(Image& frame) {
        paintMasonry(frame);
        for (const InlayDraw& inlay : list_.inlays) paintInlay(inlay);
        for (const Blit& shadow : list_.shadows) paintBlit(shadow);
        for (const Draw& draw : list_.draws) {
            if (const auto* figure = std::get_if<FigureDraw>(&draw)) {
                for (int i = figure->firstBlit; i < figure->endBlit; ++i) paintBlit(list_.blits[i]);
            } else {
                paintPanel(std::get<FaceDraw>(draw));
            }
        }
        for (int y = area_.top; y < area_.bottom; ++y) {
            if (list_.greyness > 0) greyRow(y);
            std::memcpy(static_cast<void*>(&frame.at(area_.left, y)), rowAt(y), area_.width() * sizeof(Rgba));
        }
    }

private:
    /// Each row is sampled one turn before it is shaded, so that its texels can be on their way to the cache.
    void paintMasonry(const Image& frame) {
        Samples* current = &samples_;
        Samples* next = &otherSamples_;
        sampleMasonry(area_.top, *current);
        for (int y = area_.top; y < area_.bottom; ++y) {
            const bool isLast = y + 1 == area_.bottom;
            if (!isLast) sampleMasonry(y + 1, *next);
            shadeMasonry(y, *current, isLast ? *current : *next, &frame.at(area_.left, y));
            std::swap(current, next);
        }
    }

    /// Each pixel is either on a wall or on a flat, so none is painted twice.
    HWY_NOINLINE void sampleMasonry(int y, Samples& samples) const {
        const ColumnTable::Cursor walls = source_.walls.from(area_.left);
        const int width = area_.width();
        for (int x = 0; x < width;) {
            const int wallEnd = endOfRun(walls, y, x, true);
            sampleColumns(walls, y, x, wallEnd, samples);
            x = endOfRun(walls, y, wallEnd, false);
            sampleFlats(y, wallEnd, x, samples);
        }
        sampleDarkness(width, width + 1, samples);
    }

    HWY_NOINLINE void shadeMasonry(int y, const Samples& samples, const Samples& next, const Rgba* destination) {
        const Rgba* texels = texels_;
        const int width = area_.width();
        std::uint32_t* pixels = rowAt(y);
        const RoundingRow& rounding = roundingOf(y);
        for (int x = 0; x < width; x += laneCount()) {
            hwy::Prefetch(texels + next.upper[x]);
            hwy::Prefetch(texels + next.lower[x]);
            hwy::Prefetch(destination + x);
            const Colours colour =
                samples.shadeAt(x, samples.fetchAt(texels, x), load(&rounding[x & (ditherPeriod - 1)]));
            store(opaquePixelsOf(colour), pixels + x);
        }
        // So that what is laid over the last pixels reads nothing unset.
        store(all(0), pixels + width);
    }

    int endOfRun(ColumnTable::Cursor walls, int y, int x, bool isOnWall) const {
        if (!hasWalls_) return isOnWall ? x : area_.width();
        for (; x < area_.width(); x += laneCount()) {
            const LaneMask isHeld = holdsRow(walls + x, all(y));
            const auto lane = static_cast<int>(hn::FindFirstTrue(Tag(), isOnWall ? hn::Not(isHeld) : isHeld));
            if (lane >= 0) return std::min(x + lane, area_.width());
        }
        return area_.width();
    }

    FlatRow flatRowFrom(int left, int y) const {
        FlatRow row = list_.rows[y];
        row.x.start = row.x.at(left);
        row.y.start = row.y.at(left);
        return row;
    }

    void sampleFlats(int y, int begin, int end, Samples& samples) const {
        const FlatRow row = flatRowFrom(area_.left, y);
        for (int x = begin, cellEnd = 0; x < end; x = cellEnd) {
            cellEnd = nextLine(row, x, end, steppedBits);
            const FlatDraw draw = list_.flatAt(y, row.x.at(x), row.y.at(x));
            switch (draw.shows) {
                case FlatDraw::Shows::Darkness: sampleDarkness(x, cellEnd, samples); break;
                case FlatDraw::Shows::Picture: sampleCell(row, draw, x, cellEnd, samples); break;
                case FlatDraw::Shows::Sky: sampleColumns(source_.sky.from(area_.left), y, x, cellEnd, samples);
            }
        }
    }

    void sampleCell(const FlatRow& row, const FlatDraw& draw, int begin, int end, Samples& samples) const {
        const FlatSampler sampler(draw, row, source_.textures);
        const LightPatch& light = list_.lights[draw.light];
        for (int x = begin, runEnd = 0; x < end; x = runEnd) {
            runEnd = nextLine(row, x, end, steppedBits - fractionBits + lightStepBits);
            if (row.y.step == 0) {
                sampleFlat<Course::AlongX>(row, sampler, light, x, runEnd, samples);
            } else if (row.x.step == 0) {
                sampleFlat<Course::AlongY>(row, sampler, light, x, runEnd, samples);
            } else {
                sampleFlat<Course::Slanting>(row, sampler, light, x, runEnd, samples);
            }
        }
    }

    HWY_NOINLINE void paintInlay(const InlayDraw& inlay) {
        if (overlapOf(inlay.area, area_).isEmpty()) return;
        const std::span<const PixelRect> spans = list_.spansOf(inlay);
        for (auto span = std::ranges::lower_bound(spans, area_.top, {}, &PixelRect::top);
             span != spans.end() && span->top < area_.bottom; ++span) {
            const PixelRect part = overlapOf(*span, area_);
            if (part.isEmpty()) continue;
            sampleCell(flatRowFrom(part.left, part.top), inlay.flat, 0, part.width(), samples_);
            sampleDarkness(part.width(), part.width() + 1, samples_);
            layOver(
                part.top, part.left, {0, part.width()}, [&](int x) { return samples_.fetchAt(texels_, x); },
                [&](int x, const TexelQuads& quads, Lanes rounding) { return samples_.shadeAt(x, quads, rounding); });
        }
    }

    /// Much of a frame, a grate or a glow is clear, so light is worked out only where a texel shows.
    HWY_NOINLINE void paintPanel(const FaceDraw& panel) {
        const PixelRect part = overlapOf(panel.area, area_);
        if (part.isEmpty()) return;
        const ColumnTable::Cursor table = source_.panels.from(panel.firstColumn + part.left - panel.area.left);
        for (int x = 0; x < part.width(); x += laneCount()) {
            const ColumnTable::Cursor columns = table + x;
            if (!holdsAnyRow(columns, part.top, part.bottom)) continue;
            // All the addresses come first, so that the rows' texels are fetched side by side.
            std::array<std::array<std::uint32_t, laneLimit>, tileSize.height> upper;
            std::array<std::array<std::uint32_t, laneLimit>, tileSize.height> lower;
            for (int y = part.top; y < part.bottom; ++y) {
                const Crossing at(columns, all(y));
                // A column that doesn't hold the row gives the clear texel.
                const LaneMask isHeld = holdsRow(columns, all(y));
                store(hn::IfThenElseZero(isHeld, at.texel), upper[y - part.top].data());
                store(hn::IfThenElseZero(isHeld, hn::Add(at.texel, at.stride)), lower[y - part.top].data());
                hwy::Prefetch(texels_ + lower[y - part.top][0]);
            }
            for (int y = part.top; y < part.bottom; ++y) {
                const TexelQuads quads =
                    quadsAt({texels_, upper[y - part.top].data()}, {texels_, lower[y - part.top].data()});
                if (quads.areClear()) continue;
                const Crossing at(columns, all(y));
                const Colours colour = quads.filtered(load(columns[ColumnTable::WeightAcross]), weightOf(at.down));
                layAt(part.left + x, y, part.width() - x,
                      lit(colour, lightDown(columns, at.fraction), roundingFrom(part.left + x, y)));
            }
        }
    }

    void greyRow(int y) {
        std::uint32_t* pixels = rowAt(y);
        for (int x = 0; x < area_.width(); x += laneCount()) {
            store(greyedPixelsOf(coloursOf(load(pixels + x)), all(list_.greyness)), pixels + x);
        }
    }

    void paintBlit(const Blit& blit) {
        const PixelRect part = overlapOf(blit.area, area_);
        if (part.isEmpty()) return;
        BlitAxis across = blit.x;
        across.start += across.step * (part.left - blit.area.left);
        sampleAcross(across, part.width(), samples_);
        const Colours gain = coloursOf(blit.gain);
        for (int y = part.top; y < part.bottom; ++y) {
            const TexelPlace place = blit.y.at(y - blit.area.top);
            const auto row = static_cast<int>(place >> 8U);
            const Extent run = pixelsReading(across, part.width(), source_.textures.extentOf(blit.mip, row),
                                             source_.textures.extentOf(blit.mip, row + 1));
            if (run.begin >= run.end) continue;
            const Rgba* upper = texels_ + blit.mip.offset + std::ptrdiff_t{row} * blit.mip.stride();
            const Rgba* lower = upper + blit.mip.stride();
            const Rgba* ahead = upper + std::ptrdiff_t{std::min(3, blit.mip.size.height + 1 - row)} * blit.mip.stride();
            const Lanes down = weightOf(all(place));
            layOver(
                y, part.left, {run.begin & -laneCount(), run.end},
                [&](int x) {
                    const std::uint32_t* columns = &samples_.upper[x];
                    hwy::Prefetch(ahead + columns[0]);
                    return quadsAt({upper, columns}, {lower, columns});
                },
                [&](int x, const TexelQuads& quads, Lanes rounding) {
                    return lit(quads.filtered(load(&samples_.weightAcross[x]), down), gain, rounding);
                });
        }
    }

    /// `run` counts samples, of which the first belongs to the frame's column `left`.
    template <class Fetch, class Shade>
    HWY_INLINE void layOver(int y, int left, Extent run, const Fetch& fetchAt, const Shade& shadeAt) {
        for (int x = run.begin; x < run.end; x += laneCount()) {
            const TexelQuads quads = fetchAt(x);
            if (!quads.areClear()) layAt(left + x, y, run.end - x, shadeAt(x, quads, roundingFrom(left + x, y)));
        }
    }

    /// Over at most `count` pixels, from the frame's column `left` on.
    HWY_INLINE void layAt(int left, int y, int count, const Colours& colour) {
        std::uint32_t* pixels = rowAt(y) + (left - area_.left);
        const Lanes behind = load(pixels);
        const LaneMask isInRun = isLess(laneNumbers(), all(count));
        store(hn::IfThenElse(isInRun, opaquePixelsOf(over(colour, coloursOf(behind))), behind), pixels);
    }

    HWY_INLINE Lanes roundingFrom(int left, int y) const { return load(&roundingOf(y)[left & (ditherPeriod - 1)]); }

    std::uint32_t* rowAt(int y) { return pixels_[y - area_.top].data(); }
    const RoundingRow& roundingOf(int y) const { return roundings[list_.isDithered ? 1 : 0][y % ditherPeriod]; }

    const TileSource& source_;
    const DrawList& list_;
    const Rgba* texels_;
    PixelRect area_;
    bool hasWalls_;
    Samples samples_;
    Samples otherSamples_;
    std::array<Row, tileSize.height> pixels_;
};

}  // namespace

void paintTile(const TileSource& source, PixelRect area, Image& frame) { TilePainter(source, area).paint(frame); }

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
