// Paints evenly lit pictures: sprites, their glows and their shadows.
// Highway includes this once for each target, hence the guard that toggles.
#if defined(CRESSET_BLITS_INL) == defined(HWY_TARGET_TOGGLE)
#ifdef CRESSET_BLITS_INL
#undef CRESSET_BLITS_INL
#else
#define CRESSET_BLITS_INL
#endif

#include "view/tuned/fetch-inl.hpp"
#include "view/tuned/pixels-inl.hpp"
#include "view/tuned/runs.hpp"

HWY_BEFORE_NAMESPACE();
namespace cresset::HWY_NAMESPACE {

/// What all rows of a blit share. Its last pixel repeats past the end.
struct alignas(64) BlitColumns {
    RowValues offsets;  ///< Of each pixel's texel, from the start of its vector's window.
    RowValues weights;
    RowValues windows;  ///< Set only for the first pixel of each vector.
    int spread = 0;     ///< No offset is greater.

    HWY_INLINE BlitColumns(const BlitAxis& axis, int count) {
        for (int x = 0; x < count; x += laneCount()) {
            const Lanes pixel = hn::Min(hn::Add(laneNumbers(), all(x)), all(count - 1));
            const Lanes stepped = hn::Add(all(axis.start), hn::Mul(pixel, all(axis.step)));
            const Lanes place = hn::And(hn::ShiftRight<8>(stepped), all(axis.mask));
            const auto [least, most] =
                std::minmax({axis.at(x) >> 8U, axis.at(std::min(x + laneCount(), count) - 1) >> 8U});
            windows[x] = least;
            spread = std::max(spread, static_cast<int>(most - least));
            store(hn::Sub(hn::ShiftRight<8>(place), all(least)), &offsets[x]);
            store(weightOf(place), &weights[x]);
        }
    }

    HWY_INLINE TexelPairs pairsAt(const Rgba* row, int x) const {
        if (spread >= 2 * laneCount()) return scatteredPairs(row + windows[x], &offsets[x]);
        return pairsFrom(row + windows[x], load(&offsets[x]), spread >= laneCount());
    }
};

/// `part` is in the frame's pixels, and within both the blit and the tile.
HWY_NOINLINE inline void paintBlit(const Textures& textures, const Blit& blit, PixelRect part, const TilePixels tile) {
    BlitAxis across = blit.x;
    across.start += across.step * (part.left - blit.area.left);
    const BlitColumns columns(across, part.width());
    const Colours gain = coloursOf(blit.gain);
    const int left = part.left - tile.area().left;
    const std::ptrdiff_t stride = blit.mip.stride();
    for (int y = part.top; y < part.bottom; ++y) {
        const TexelPlace place = blit.y.at(y - blit.area.top);
        const auto row = static_cast<int>(place >> 8U);
        const Extent run = pixelsReading(
            across, part.width(), joined(textures.rowExtent(blit.mip, row), textures.rowExtent(blit.mip, row + 1)));
        if (run.isEmpty()) continue;
        const Rgba* upper = textures.texels().data() + blit.mip.offset + row * stride;
        const Rgba* ahead = upper + std::min(3, blit.mip.size.height - row) * stride;
        const Lanes down = weightOf(all(place));
        const PixelRow pixels = tile[y];
        for (int x = run.begin & -laneCount(); x < run.end; x += laneCount()) {
            hwy::Prefetch(ahead + columns.windows[x]);
            hwy::Prefetch(ahead + stride + columns.windows[x] + texelsPerLine);
            const TexelQuads quads{columns.pairsAt(upper, x), columns.pairsAt(upper + stride, x)};
            if (quads.areClear()) continue;
            pixels.paint<Layer::Over>(left + x, firstLanes(run.end - x),
                                      quads.filtered(load(&columns.weights[x]), down), gain);
        }
    }
}

}  // namespace cresset::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();

#endif
