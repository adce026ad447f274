// Reads the texels for a vector of pixels.
// Highway includes this once for each target, hence the guard that toggles.
#if defined(CRESSET_FETCH_INL) == defined(HWY_TARGET_TOGGLE)
#ifdef CRESSET_FETCH_INL
#undef CRESSET_FETCH_INL
#else
#define CRESSET_FETCH_INL
#endif

#include <cstring>

#include <hwy/cache_control.h>

#include "view/tuned/shading-inl.hpp"

HWY_BEFORE_NAMESPACE();
namespace cresset::HWY_NAMESPACE {

static_assert(TexelStore::slack >= 2 * laneLimit + 1, "a window may start at the last texel");

/// Of the cache. The painter waits for memory unless it asks for each line well before it reads it.
inline constexpr int texelsPerLine = 64 / sizeof(Rgba);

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
    for (int lane = 0; lane < laneCount(); ++lane)
        std::memcpy(&loaded[lane], texels + indices[lane], sizeof(loaded[0]));
    TexelPairs pairs;
    hn::LoadInterleaved2(Tag(), reinterpret_cast<const std::uint32_t*>(loaded.data()), pairs.left, pairs.right);
    return pairs;
}

/// `offsets` are less than two vectors' length.
HWY_INLINE TexelPairs pairsInWideWindow(const Rgba* window, Lanes offsets) {
    const Lanes inWindow = hn::And(offsets, all(laneCount() - 1));
    const TexelPairs near = pairsInWindow(window, inWindow);
    const TexelPairs far = pairsInWindow(window + laneCount(), inWindow);
    const LaneMask isNear = hn::Eq(offsets, inWindow);
    return {hn::IfThenElse(isNear, near.left, far.left), hn::IfThenElse(isNear, near.right, far.right)};
}

/// `offsets` that count are less than a vector's length, or than two if it `isWide`. The others may be anything.
HWY_INLINE TexelPairs pairsFrom(const Rgba* window, Lanes offsets, bool isWide) {
    return isWide ? pairsInWideWindow(window, offsets) : pairsInWindow(window, hn::And(offsets, all(laneCount() - 1)));
}

/// The four texels round each pixel.
struct TexelQuads {
    TexelPairs upper;
    TexelPairs lower;

    HWY_INLINE bool areClear() const {
        return isZero(hn::Or(hn::Or(upper.left, upper.right), hn::Or(lower.left, lower.right)));
    }

    HWY_INLINE Colours filtered(Lanes across, Lanes down) const {
        return blendBlends(blendBytes(coloursOf(upper.left), coloursOf(upper.right), across),
                           blendBytes(coloursOf(lower.left), coloursOf(lower.right), across), down);
    }
};

/// Where a vector's worth of pairs start.
struct Addresses {
    const Rgba* texels;
    const std::uint32_t* indices;

    HWY_INLINE std::uint32_t leastEnd() const { return std::min(indices[0], indices[laneCount() - 1]); }
};

/// Neighbouring pixels mostly read neighbouring texels, which a few vector loads and shuffles can serve.
HWY_INLINE TexelQuads quadsAt(Addresses upper, Addresses lower) {
    const Rgba* upperWindow = upper.texels + upper.leastEnd();
    const Rgba* lowerWindow = lower.texels + lower.leastEnd();
    const Lanes upperOffsets = hn::Sub(load(upper.indices), all(upper.leastEnd()));
    const Lanes lowerOffsets = hn::Sub(load(lower.indices), all(lower.leastEnd()));
    const auto fitIn = [either = hn::Or(upperOffsets, lowerOffsets)](int texels) {
        return isZero(hn::And(either, all(-texels)));
    };
    if (fitIn(laneCount())) return {pairsInWindow(upperWindow, upperOffsets), pairsInWindow(lowerWindow, lowerOffsets)};
    if (fitIn(2 * laneCount()))
        return {pairsInWideWindow(upperWindow, upperOffsets), pairsInWideWindow(lowerWindow, lowerOffsets)};
    return {scatteredPairs(upper.texels, upper.indices), scatteredPairs(lower.texels, lower.indices)};
}

}  // namespace cresset::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();

#endif
