// Paints the part of a row of pixels that shows one cell's floor or ceiling.
// Highway includes this once for each target, hence the guard that toggles.
#if defined(CRESSET_FLATS_INL) == defined(HWY_TARGET_TOGGLE)
#ifdef CRESSET_FLATS_INL
#undef CRESSET_FLATS_INL
#else
#define CRESSET_FLATS_INL
#endif

#include "view/tuned/flat_fetch-inl.hpp"

HWY_BEFORE_NAMESPACE();
namespace cresset::HWY_NAMESPACE {

/// Which way a row of pixels runs over the map. Except in a turn it follows one axis, and half the work is constant.
enum class Course : std::uint8_t { AlongX, AlongY, Slanting };

/// `blendBytes` between two light nodes, in half as many multiplications.
class LightRamp {
public:
    HWY_INLINE LightRamp(Rgba from, Rgba to) : from_(coloursOf(from)), to_(coloursOf(to)) {}

    /// `weight` is in the low half alone. A borrow between the halves is paid back in the sum.
    HWY_INLINE Colours at(Lanes weight) const {
        return {between(from_.redBlue, to_.redBlue, weight), between(from_.greenAlpha, to_.greenAlpha, weight)};
    }

private:
    static HWY_INLINE Lanes between(Lanes from, Lanes to, Lanes weight) {
        return hn::Add(hn::ShiftLeft<8>(from), hn::Mul(hn::Sub(to, from), weight));
    }

    Colours from_;
    Colours to_;
};

/// `fetch(pixels, columns, rows)` gives the texels for a vector from `pixels.begin` on, of which only `pixels` count.
template <Course course, Layer layer, class Fetch>
HWY_INLINE void paintFlatRun(const FlatRow row, const FlatSampler sampler, const LightPatch& light, Extent run,
                             const Fetch fetch, const PixelRow pixels) {
    const std::int32_t stepX = course == Course::AlongY ? 0 : row.x.step;
    const std::int32_t stepY = course == Course::AlongX ? 0 : row.y.step;
    for (int begin = run.begin, end = 0; begin < run.end; begin = end) {
        end = nextLine(row, begin, run.end, steppedBits - fractionBits + lightStepBits);
        const std::uint32_t west = lightStepOf(fractionOf(row.x.at(begin)));
        const std::uint32_t north = lightStepOf(fractionOf(row.y.at(begin)));
        const LightRamp northern(light[north][west], light[north][west + 1]);
        const LightRamp southern(light[north + 1][west], light[north + 1][west + 1]);
        Lanes placeX = stepsFrom(row.x.at(begin), stepX);
        Lanes placeY = stepsFrom(row.y.at(begin), stepY);
        for (int x = begin; x < end; x += laneCount()) {
            const Lanes east = fractionsOf(placeX);
            const Lanes south = fractionsOf(placeY);
            placeX = hn::Add(placeX, all(static_cast<std::uint32_t>(stepX) * laneCount()));
            placeY = hn::Add(placeY, all(static_cast<std::uint32_t>(stepY) * laneCount()));
            const Lanes across = placeOn(sampler.x, east);
            const Lanes down = placeOn(sampler.y, south);
            const TexelQuads quads =
                fetch({x, std::min(x + laneCount(), end)}, hn::ShiftRight<8>(across), hn::ShiftRight<8>(down));
            if (layer == Layer::Over && quads.areClear()) continue;
            const Colours colour = quads.filtered(weightOf(across), weightOf(down));
            const Lanes lightAcross = hn::And(hn::ShiftRight<lightStepBits - 8>(east), all(255));
            const Colours gain = blendBlends(northern.at(lightAcross), southern.at(lightAcross), lightWeightOf(south));
            if constexpr (layer == Layer::Base) {
                pixels.put(x, colour, gain);
            } else {
                pixels.paint<layer>(x, firstLanes(end - x), colour, gain);
            }
        }
    }
}

/// `row` starts at the tile's left.
template <Layer layer>
HWY_NOINLINE void paintFlat(const TileSource& source, const FlatRow& row, const FlatDraw& draw, Extent run,
                            bool isFloor, PixelRow pixels) {
    const FlatSampler sampler(draw, row, source.textures);
    const LightPatch& light = source.list.lights[draw.light];
    const FlatTexels flat{
        source.textures.texels().data() + sampler.mip.offset, sampler.mip, {row.x, sampler.x}, {row.y, sampler.y}};
    if (FetchAlongX::serves(flat)) {
        paintFlatRun<Course::AlongX, layer>(row, sampler, light, run, FetchAlongX(flat, isFloor), pixels);
    } else if (FetchAlongY::serves(flat, run)) {
        FetchAlongY::Room room;
        paintFlatRun<Course::AlongY, layer>(row, sampler, light, run, FetchAlongY(flat, run, room), pixels);
    } else {
        RowValues room;
        paintFlatRun<Course::Slanting, layer>(row, sampler, light, run, FetchSlanting(flat, run, room), pixels);
    }
}

}  // namespace cresset::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();

#endif
