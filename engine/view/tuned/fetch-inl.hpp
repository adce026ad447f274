// Reads the texels for a vector of pixels.
// Highway includes this once for each target, hence the guard that toggles.
#if defined(CRESSET_FETCH_INL) == defined(HWY_TARGET_TOGGLE)
#ifdef CRESSET_FETCH_INL
#undef CRESSET_FETCH_INL
#else
#define CRESSET_FETCH_INL
#endif

#include <cstring>

#include "view/tuned/shading-inl.hpp"

HWY_BEFORE_NAMESPACE();
namespace cresset::HWY_NAMESPACE {

static_assert(Textures::slack >= 2 * laneLimit + 1, "a window may start at the last texel");

/// For each pixel, a texel and the one to its right.
struct TexelPairs {
    Lanes left;
    Lanes right;
};

/// `offsets` are less than a vector's length.
HWY_INLINE TexelPairs pairsInWindow(const Rgba* window, Lanes offsets) {
    const auto lanes = hn::IndicesFromVec(Tag(), offsets);
    const auto* texels = reinterpret_cast<const std::uint32_t*>(window);
    return {hn::TableLookupLanes(load(texels), lanes), hn::TableLookupLanes(load(texels + 1), lanes)};
}

/// One plain load for each pair beats the vector gathers of most processors.
HWY_INLINE TexelPairs scatteredPairs(const Rgba* texels, const std::uint32_t* indices) {
    alignas(64) std::array<std::uint64_t, hn::MaxLanes(Tag())> loaded;
    for (int lane = 0; lane < laneCount(); ++lane) std::memcpy(&loaded[lane], texels + indices[lane], sizeof(loaded[0]));
    TexelPairs pairs;
    hn::LoadInterleaved2(Tag(), reinterpret_cast<const std::uint32_t*>(loaded.data()), pairs.left, pairs.right);
    return pairs;
}

/// Neighbouring pixels mostly read neighbouring texels, which one or two vector loads and a shuffle can serve.
HWY_INLINE TexelPairs pairsAt(const Rgba* texels, const std::uint32_t* indices) {
    const std::uint32_t count = laneCount();
    const std::uint32_t first = std::min(indices[0], indices[count - 1]);
    const Lanes offsets = hn::Sub(load(indices), all(first));
    if (isZero(hn::And(offsets, all(-count)))) return pairsInWindow(texels + first, offsets);
    if (!isZero(hn::And(offsets, all(-2 * count)))) return scatteredPairs(texels, indices);

    const Lanes inWindow = hn::And(offsets, all(count - 1));
    const TexelPairs near = pairsInWindow(texels + first, inWindow);
    const TexelPairs far = pairsInWindow(texels + first + count, inWindow);
    const LaneMask isNear = hn::Eq(offsets, inWindow);
    return {hn::IfThenElse(isNear, near.left, far.left), hn::IfThenElse(isNear, near.right, far.right)};
}

/// The four texels round each pixel.
struct TexelQuads {
    TexelPairs upper;
    TexelPairs lower;

    HWY_INLINE bool areClear() const { return isZero(hn::Or(hn::Or(upper.left, upper.right), hn::Or(lower.left, lower.right))); }

    HWY_INLINE Colours filtered(Lanes across, Lanes down) const {
        return blendBlends(blendBytes(coloursOf(upper.left), coloursOf(upper.right), across),
                           blendBytes(coloursOf(lower.left), coloursOf(lower.right), across), down);
    }
};

}  // namespace cresset::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();

#endif
