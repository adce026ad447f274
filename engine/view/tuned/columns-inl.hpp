// Paints what stands in upright columns: walls, panels and the sky.
// Highway includes this once for each target, hence the guard that toggles.
#if defined(CRESSET_COLUMNS_INL) == defined(HWY_TARGET_TOGGLE)
#ifdef CRESSET_COLUMNS_INL
#undef CRESSET_COLUMNS_INL
#else
#define CRESSET_COLUMNS_INL
#endif

#include "view/tuned/fetch-inl.hpp"
#include "view/tuned/pixels-inl.hpp"

HWY_BEFORE_NAMESPACE();
namespace cresset::HWY_NAMESPACE {

HWY_INLINE LaneMask holdsRow(ColumnTable::Cursor columns, Lanes y) {
    return hn::AndNot(isLess(y, load(columns[ColumnTable::Top])), isLess(y, load(columns[ColumnTable::Bottom])));
}

/// The vector form of `Column::fractionAt`.
HWY_INLINE Lanes fractionsAt(ColumnTable::Cursor columns, Lanes y) {
    const Lanes stepped = hn::Add(load(columns[ColumnTable::Start]), hn::Mul(load(columns[ColumnTable::Step]), y));
    const auto clamped = hn::Clamp(asSigned(stepped), asSigned(all(0)), asSigned(all((1U << steppedBits) - 1)));
    return hn::ShiftRight<steppedBits - fractionBits>(hn::BitCast(Tag(), clamped));
}

HWY_INLINE Lanes placesDown(ColumnTable::Cursor columns, Lanes fraction) {
    return placeOn(load(columns[ColumnTable::DownOrigin]), load(columns[ColumnTable::DownScale]),
                   load(columns[ColumnTable::DownMask]), fraction);
}

/// Whether any of the columns has something to paint in the rows of `part`.
template <Layer layer>
HWY_INLINE bool showsIn(ColumnTable::Cursor columns, PixelRect part) {
    const Lanes top = hn::Max(load(columns[ColumnTable::Top]), all(part.top));
    const Lanes bottom = hn::Min(load(columns[ColumnTable::Bottom]), all(part.bottom));
    LaneMask shows = isLess(top, bottom);
    if constexpr (layer == Layer::Over) {
        const auto rowAt = [&](Lanes y) { return hn::ShiftRight<8>(placesDown(columns, fractionsAt(columns, y))); };
        shows = hn::And(shows, isLess(rowAt(top), load(columns[ColumnTable::ShownEnd])));
        const Lanes endRead = hn::Add(rowAt(hn::Sub(bottom, all(1))), all(2));
        shows = hn::And(shows, isLess(load(columns[ColumnTable::ShownBegin]), endRead));
    }
    return !hn::AllFalse(Tag(), shows);
}

HWY_INLINE Colours lightDown(ColumnTable::Cursor columns, Lanes fraction) {
    Lanes from = load(columns[ColumnTable::FirstLight]);
    Lanes to = load(columns[ColumnTable::FirstLight + 1]);
    HWY_UNROLL(3)
    for (int step = 1; step < lightSteps; ++step) {
        const LaneMask isAbove = isLess(fraction, all(step << lightStepBits));
        from = hn::IfThenElse(isAbove, from, to);
        to = hn::IfThenElse(isAbove, to, load(columns[ColumnTable::FirstLight + step + 1]));
    }
    return blendBytes(coloursOf(from), coloursOf(to), lightWeightOf(fraction));
}

/// Where one row of pixels crosses a vector's worth of columns.
struct Crossing {
    LaneValues upper;  ///< Indices of texels. Those of a column that doesn't hold the row are of the clear ones.
    LaneValues lower;
    LaneValues fraction;
    LaneValues weightDown;

    HWY_INLINE void find(ColumnTable::Cursor columns, Lanes y, LaneMask isHeld) {
        const Lanes share = fractionsAt(columns, y);
        const Lanes down = placesDown(columns, share);
        const Lanes stride = load(columns[ColumnTable::Stride]);
        const Lanes texel = hn::Add(load(columns[ColumnTable::FirstTexel]), hn::Mul(hn::ShiftRight<8>(down), stride));
        store(hn::IfThenElseZero(isHeld, texel), upper.data());
        store(hn::IfThenElseZero(isHeld, hn::Add(texel, stride)), lower.data());
        store(share, fraction.data());
        store(weightOf(down), weightDown.data());
    }

    /// Asks for its last texels, and for those to their right, which the next columns will read.
    HWY_INLINE void prefetch(const Rgba* texels) const {
        hwy::Prefetch(texels + lower[laneCount() - 1]);
        for (const int ahead : {texelsPerLine, 2 * texelsPerLine}) {
            hwy::Prefetch(texels + upper[laneCount() - 1] + ahead);
            hwy::Prefetch(texels + lower[laneCount() - 1] + ahead);
        }
    }

    HWY_INLINE TexelQuads fetch(const Rgba* texels) const {
        return quadsAt({texels, upper.data()}, {texels, lower.data()});
    }

    HWY_INLINE Colours colourOf(ColumnTable::Cursor columns, const TexelQuads& quads) const {
        return quads.filtered(load(columns[ColumnTable::WeightAcross]), load(weightDown.data()));
    }

    HWY_INLINE Colours gainOn(ColumnTable::Cursor columns) const { return lightDown(columns, load(fraction.data())); }
};

/// `table` starts at the left of `part`, which is in the frame's pixels and within the tile.
template <Layer layer>
HWY_NOINLINE void paintColumns(const Rgba* texels, ColumnTable::Cursor table, PixelRect part, const TilePixels tile) {
    const int left = part.left - tile.area().left;
    for (int x = 0; x < part.width(); x += laneCount()) {
        const ColumnTable::Cursor columns = table + x;
        if (!showsIn<layer>(columns, part)) continue;
        // All the addresses come first, so that the rows' texels are fetched side by side.
        alignas(64) std::array<Crossing, tileSize.height> crossings;
        for (int y = part.top; y < part.bottom; ++y) {
            Crossing& at = crossings[y - part.top];
            at.find(columns, all(y), holdsRow(columns, all(y)));
            at.prefetch(texels);
            if constexpr (layer == Layer::Base) tile[y].prefetch(left + x + 2 * texelsPerLine);
        }
        const LaneMask isInPart = firstLanes(part.width() - x);
        for (int y = part.top; y < part.bottom; ++y) {
            const Crossing& at = crossings[y - part.top];
            const LaneMask isHeld = hn::And(isInPart, holdsRow(columns, all(y)));
            if (hn::AllFalse(Tag(), isHeld)) continue;
            const TexelQuads quads = at.fetch(texels);
            if (layer == Layer::Over && quads.areClear()) continue;
            tile[y].paint<layer>(left + x, isHeld, at.colourOf(columns, quads), at.gainOn(columns));
        }
    }
}

/// One run of row `y`, whether or not the columns hold it. `table` starts at the tile's left.
HWY_NOINLINE inline void putColumns(const Rgba* texels, ColumnTable::Cursor table, int y, Extent run, PixelRow row) {
    for (int x = run.begin; x < run.end; x += laneCount()) {
        const ColumnTable::Cursor columns = table + x;
        alignas(64) Crossing at;
        at.find(columns, all(y), firstLanes(laneLimit));
        row.put(x, at.colourOf(columns, at.fetch(texels)), at.gainOn(columns));
    }
}

}  // namespace cresset::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();

#endif
