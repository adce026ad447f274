// shading.hpp's arithmetic on vectors. A 32-bit lane is one pixel, and holds two of its 16-bit channels at a time.
// Highway includes this once for each target, hence the guard that toggles.
#if defined(CRESSET_SHADING_INL) == defined(HWY_TARGET_TOGGLE)
#ifdef CRESSET_SHADING_INL
#undef CRESSET_SHADING_INL
#else
#define CRESSET_SHADING_INL
#endif

#include <bit>

#include <hwy/highway.h>

#include "view/tuned/column_table.hpp"

HWY_BEFORE_NAMESPACE();
namespace cresset::HWY_NAMESPACE {

static_assert(std::endian::native == std::endian::little, "a lane holds red in its low byte");

namespace hn = hwy::HWY_NAMESPACE;
using Tag = hn::CappedTag<std::uint32_t, laneLimit>;
using SignedTag = hn::RebindToSigned<Tag>;
using Lanes = hn::Vec<Tag>;
using LaneMask = hn::Mask<Tag>;
using LaneValues = std::array<std::uint32_t, laneLimit>;

HWY_INLINE int laneCount() { return static_cast<int>(hn::Lanes(Tag())); }
HWY_INLINE Lanes all(std::uint32_t value) { return hn::Set(Tag(), value); }
HWY_INLINE Lanes load(const std::uint32_t* from) { return hn::LoadU(Tag(), from); }
HWY_INLINE void store(Lanes lanes, std::uint32_t* to) { hn::StoreU(lanes, Tag(), to); }
HWY_INLINE hn::Vec<SignedTag> asSigned(Lanes lanes) { return hn::BitCast(SignedTag(), lanes); }

/// Highway's own `Iota` goes through the stack, and stalls.
HWY_INLINE Lanes laneNumbers() {
    static constexpr LaneValues numbers{0, 1, 2, 3, 4, 5, 6, 7, 8, 9, 10, 11, 12, 13, 14, 15};
    return load(numbers.data());
}

HWY_INLINE bool isZero(Lanes lanes) { return hn::AllTrue(Tag(), hn::Eq(lanes, all(0))); }

/// Compares as signed numbers, which every target does in one step.
HWY_INLINE LaneMask isLess(Lanes a, Lanes b) { return hn::RebindMask(Tag(), hn::Lt(asSigned(a), asSigned(b))); }

#if HWY_TARGET == HWY_SCALAR
// The scalar target has one lane, which can't be split in two.
template <class Operation>
HWY_INLINE Lanes onHalves(Lanes a, Lanes b, const Operation& operation) {
    const std::uint32_t low = operation(hn::GetLane(a) & 0xffffU, hn::GetLane(b) & 0xffffU);
    const std::uint32_t high = operation(hn::GetLane(a) >> 16U, hn::GetLane(b) >> 16U);
    return all(high << 16U | (low & 0xffffU));
}
HWY_INLINE Lanes mulLow(Lanes a, Lanes b) {
    return onHalves(a, b, [](auto x, auto y) { return x * y; });
}
HWY_INLINE Lanes mulHigh(Lanes a, Lanes b) {
    return onHalves(a, b, [](auto x, auto y) { return x * y >> 16U; });
}
HWY_INLINE Lanes least(Lanes a, Lanes b) {
    return onHalves(a, b, [](auto x, auto y) { return std::min(x, y); });
}
template <int bits>
HWY_INLINE Lanes shiftedDown(Lanes a) {
    return onHalves(a, a, [](auto x, auto /*same*/) { return x >> bits; });
}
#else
HWY_INLINE auto halvesOf(Lanes lanes) { return hn::BitCast(hn::Repartition<std::uint16_t, Tag>(), lanes); }
HWY_INLINE Lanes mulLow(Lanes a, Lanes b) { return hn::BitCast(Tag(), hn::Mul(halvesOf(a), halvesOf(b))); }
HWY_INLINE Lanes mulHigh(Lanes a, Lanes b) { return hn::BitCast(Tag(), hn::MulHigh(halvesOf(a), halvesOf(b))); }
HWY_INLINE Lanes least(Lanes a, Lanes b) { return hn::BitCast(Tag(), hn::Min(halvesOf(a), halvesOf(b))); }
template <int bits>
HWY_INLINE Lanes shiftedDown(Lanes a) {
    return hn::BitCast(Tag(), hn::ShiftRight<bits>(halvesOf(a)));
}
#endif

HWY_INLINE Lanes inBothHalves(Lanes value) { return hn::Or(value, hn::ShiftLeft<16>(value)); }
HWY_INLINE Lanes bothHalves(std::uint32_t value) { return all(value << 16U | value); }

/// The vector form of `Channels`.
struct Colours {
    Lanes redBlue;
    Lanes greenAlpha;
};

HWY_INLINE Colours coloursOf(Lanes pixels) { return {hn::And(pixels, bothHalves(255)), shiftedDown<8>(pixels)}; }
HWY_INLINE Colours coloursOf(Rgba pixel) { return coloursOf(all(std::bit_cast<std::uint32_t>(pixel))); }
HWY_INLINE Colours coloursOf(const Channels& c) { return {all(c[2] << 16U | c[0]), all(c[3] << 16U | c[1])}; }

/// The first half of a bilinear filter. `weight` is in both halves.
HWY_INLINE Colours blendBytes(const Colours& from, const Colours& to, Lanes weight) {
    const Lanes rest = hn::Sub(bothHalves(256), weight);
    return {hn::Add(mulLow(from.redBlue, rest), mulLow(to.redBlue, weight)),
            hn::Add(mulLow(from.greenAlpha, rest), mulLow(to.greenAlpha, weight))};
}

/// The second half.
HWY_INLINE Colours blendBlends(const Colours& from, const Colours& to, Lanes weight) {
    const Lanes share = hn::ShiftLeft<8>(weight);
    return {hn::Add(hn::Sub(from.redBlue, mulHigh(from.redBlue, share)), mulHigh(to.redBlue, share)),
            hn::Add(hn::Sub(from.greenAlpha, mulHigh(from.greenAlpha, share)), mulHigh(to.greenAlpha, share))};
}

HWY_INLINE Colours lit(const Colours& colour, const Colours& gain, Lanes rounding) {
    return {shiftedDown<7>(hn::Add(mulHigh(colour.redBlue, gain.redBlue), rounding)),
            shiftedDown<7>(hn::Add(mulHigh(colour.greenAlpha, gain.greenAlpha), rounding))};
}

HWY_INLINE Colours over(const Colours& colour, const Colours& behind) {
    const Lanes alpha = hn::ShiftRight<16>(colour.greenAlpha);
    const Lanes showing = inBothHalves(hn::Sub(hn::Sub(all(256), alpha), hn::ShiftRight<7>(alpha)));
    return {hn::Add(colour.redBlue, shiftedDown<8>(mulLow(behind.redBlue, showing))),
            hn::Add(colour.greenAlpha, shiftedDown<8>(mulLow(behind.greenAlpha, showing)))};
}

HWY_INLINE Lanes opaquePixelsOf(const Colours& colour) {
    const Lanes green = hn::ShiftLeft<8>(least(colour.greenAlpha, bothHalves(255)));
    return hn::Or(hn::Or(least(colour.redBlue, bothHalves(255)), green), all(0xff000000U));
}

/// The vector form of `greyed`.
HWY_INLINE Lanes greyedPixelsOf(const Colours& colour, Lanes greyness) {
    const Lanes red = hn::And(colour.redBlue, all(255));
    const Lanes green = hn::And(colour.greenAlpha, all(255));
    const Lanes blue = hn::ShiftRight<16>(colour.redBlue);
    const Lanes kept = mulLow(hn::Max(hn::Max(red, green), blue), all(greynessPerLevel));
    const Lanes weight = least(hn::Sub(greyness, least(kept, greyness)), all(256));
    const Lanes grey = inBothHalves(hn::ShiftRight<2>(hn::Add(hn::Add(red, blue), hn::Add(green, green))));
    const Colours mixed = blendBytes(colour, {grey, grey}, inBothHalves(weight));
    return opaquePixelsOf({shiftedDown<8>(mixed.redBlue), shiftedDown<8>(mixed.greenAlpha)});
}

/// The vector form of `TexelAxis::at`.
HWY_INLINE Lanes placeOn(Lanes origin, Lanes scale, Lanes mask, Lanes fraction) {
    return hn::And(hn::Add(origin, hn::ShiftRight<TexelAxis::scaleShift>(hn::Mul(fraction, scale))), mask);
}

/// Of a `TexelPlace`, in both halves.
HWY_INLINE Lanes weightOf(Lanes place) { return inBothHalves(hn::And(place, all(255))); }
HWY_INLINE Lanes lightWeightOf(Lanes fraction) { return weightOf(hn::ShiftRight<lightStepBits - 8>(fraction)); }

}  // namespace cresset::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();

#endif
