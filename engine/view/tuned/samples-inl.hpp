// For each pixel in a row of a tile: which texels it reads, in what shares, and under what light.
// Highway includes this once for each target, hence the guard that toggles.
#if defined(CRESSET_SAMPLES_INL) == defined(HWY_TARGET_TOGGLE)
#ifdef CRESSET_SAMPLES_INL
#undef CRESSET_SAMPLES_INL
#else
#define CRESSET_SAMPLES_INL
#endif

#include "view/tuned/fetch-inl.hpp"
#include "view/tuned/tile.hpp"

HWY_BEFORE_NAMESPACE();
namespace cresset::HWY_NAMESPACE {

inline constexpr std::size_t rowLength = tileSize.width + laneLimit;
using Row = std::array<std::uint32_t, rowLength>;

/// Runs are written from left to right. Each may write up to a vector past its end, which the next one overwrites.
struct alignas(64) Samples {
    Row upper;  ///< Indices of texels.
    Row lower;
    Row weightAcross;
    Row weightDown;
    Row gainRedBlue;
    Row gainGreenAlpha;

    HWY_INLINE void set(int x, Lanes texel, Lanes stride, Lanes across, Lanes down, const Colours& gain) {
        store(texel, &upper[x]);
        store(hn::Add(texel, stride), &lower[x]);
        store(across, &weightAcross[x]);
        store(down, &weightDown[x]);
        store(gain.redBlue, &gainRedBlue[x]);
        store(gain.greenAlpha, &gainGreenAlpha[x]);
    }

    HWY_INLINE TexelQuads fetchAt(const Rgba* texels, int x) const {
        return quadsAt({texels, &upper[x]}, {texels, &lower[x]});
    }

    HWY_INLINE Colours shadeAt(int x, const TexelQuads& quads, Lanes rounding) const {
        return lit(quads.filtered(load(&weightAcross[x]), load(&weightDown[x])),
                   {load(&gainRedBlue[x]), load(&gainGreenAlpha[x])}, rounding);
    }
};

HWY_INLINE LaneMask holdsRow(ColumnTable::Cursor columns, Lanes y) {
    return hn::AndNot(isLess(y, load(columns[ColumnTable::Top])), isLess(y, load(columns[ColumnTable::Bottom])));
}

HWY_INLINE bool holdsAnyRow(ColumnTable::Cursor columns, int top, int bottom) {
    return !hn::AllFalse(Tag(), hn::And(isLess(load(columns[ColumnTable::Top]), all(bottom)),
                                        isLess(all(top), load(columns[ColumnTable::Bottom]))));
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
    HWY_INLINE Crossing(ColumnTable::Cursor columns, Lanes y) {
        const Lanes stepped = hn::Add(load(columns[ColumnTable::Start]), hn::Mul(load(columns[ColumnTable::Step]), y));
        const auto clamped = hn::Clamp(asSigned(stepped), asSigned(all(0)), asSigned(all((1U << steppedBits) - 1)));
        fraction = hn::ShiftRight<steppedBits - fractionBits>(hn::BitCast(Tag(), clamped));
        down = placeOn(load(columns[ColumnTable::DownOrigin]), load(columns[ColumnTable::DownScale]),
                       load(columns[ColumnTable::DownMask]), fraction);
        stride = load(columns[ColumnTable::Stride]);
        texel = hn::Add(load(columns[ColumnTable::FirstTexel]), hn::Mul(hn::ShiftRight<8>(down), stride));
    }

    Lanes fraction;
    Lanes down;
    Lanes stride;
    Lanes texel;  ///< The upper left one.
};

/// Row `y` of the columns from `begin` to `end`, all of which hold it.
HWY_INLINE void sampleColumns(ColumnTable::Cursor table, int y, int begin, int end, Samples& samples) {
    for (int x = begin; x < end; x += laneCount()) {
        const ColumnTable::Cursor columns = table + x;
        const Crossing at(columns, all(y));
        samples.set(x, at.texel, at.stride, load(columns[ColumnTable::WeightAcross]), weightOf(at.down),
                    lightDown(columns, at.fraction));
    }
}

HWY_INLINE void sampleDarkness(int begin, int end, Samples& samples) {
    for (int x = begin; x < end; x += laneCount()) samples.set(x, all(0), all(0), all(0), all(0), {all(0), all(0)});
}

/// The values that `start` takes over a vector's worth of steps.
HWY_INLINE Lanes stepsFrom(std::int32_t start, std::int32_t step) {
    return hn::Add(all(start), hn::Mul(laneNumbers(), all(step)));
}

/// Which way a row of pixels runs over the map. Except in a turn it follows one axis, and half the work is constant.
enum class Course : std::uint8_t { AlongX, AlongY, Slanting };

/// A run of pixels that lies between the same four light nodes. `row` starts at the tile's left.
template <Course course>
HWY_INLINE void sampleFlat(const FlatRow row, const FlatSampler sampler, const LightPatch& light, int begin, int end,
                           Samples& samples) {
    const std::uint32_t west = lightStepOf(fractionOf(row.x.at(begin)));
    const std::uint32_t north = lightStepOf(fractionOf(row.y.at(begin)));
    const Colours northWest = coloursOf(light[north][west]);
    const Colours northEast = coloursOf(light[north][west + 1]);
    const Colours southWest = coloursOf(light[north + 1][west]);
    const Colours southEast = coloursOf(light[north + 1][west + 1]);
    const Lanes stride = all(sampler.mip.stride());
    const std::int32_t stepX = course == Course::AlongY ? 0 : row.x.step;
    const std::int32_t stepY = course == Course::AlongX ? 0 : row.y.step;
    Lanes placeX = stepsFrom(row.x.at(begin), stepX);
    Lanes placeY = stepsFrom(row.y.at(begin), stepY);
    for (int x = begin; x < end; x += laneCount()) {
        const Lanes east = hn::ShiftRight<32 - fractionBits>(hn::ShiftLeft<32 - steppedBits>(placeX));
        const Lanes south = hn::ShiftRight<32 - fractionBits>(hn::ShiftLeft<32 - steppedBits>(placeY));
        const Lanes across = placeOn(all(sampler.x.origin), all(sampler.x.scale), all(sampler.x.mask), east);
        const Lanes down = placeOn(all(sampler.y.origin), all(sampler.y.scale), all(sampler.y.mask), south);
        const Lanes inMip = hn::Add(hn::Mul(hn::ShiftRight<8>(down), stride), hn::ShiftRight<8>(across));
        const Lanes lightAcross = lightWeightOf(east);
        const Colours gain = blendBlends(blendBytes(northWest, northEast, lightAcross),
                                         blendBytes(southWest, southEast, lightAcross), lightWeightOf(south));
        samples.set(x, hn::Add(all(sampler.mip.offset), inMip), stride, weightOf(across), weightOf(down), gain);
        placeX = hn::Add(placeX, all(static_cast<std::uint32_t>(stepX) * laneCount()));
        placeY = hn::Add(placeY, all(static_cast<std::uint32_t>(stepY) * laneCount()));
    }
}

/// The part of a blit's samples that all its rows share, with columns in `upper`. The last repeats past the end.
HWY_INLINE void sampleAcross(const BlitAxis& axis, int count, Samples& samples) {
    for (int x = 0; x < count; x += laneCount()) {
        const Lanes pixel = hn::Min(hn::Add(laneNumbers(), all(x)), all(count - 1));
        const Lanes stepped = hn::Add(all(axis.start), hn::Mul(pixel, all(axis.step)));
        const Lanes place = hn::And(hn::ShiftRight<8>(stepped), all(axis.mask));
        store(hn::ShiftRight<8>(place), &samples.upper[x]);
        store(weightOf(place), &samples.weightAcross[x]);
    }
}

}  // namespace cresset::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();

#endif
