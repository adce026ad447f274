// Reads a floor's or a ceiling's texels, in one way for each course that a row of pixels can take over them.
// Highway includes this once for each target, hence the guard that toggles.
#if defined(CRESSET_FLAT_FETCH_INL) == defined(HWY_TARGET_TOGGLE)
#ifdef CRESSET_FLAT_FETCH_INL
#undef CRESSET_FLAT_FETCH_INL
#else
#define CRESSET_FLAT_FETCH_INL
#endif

#include "view/tuned/fetch-inl.hpp"
#include "view/tuned/pixels-inl.hpp"
#include "view/tuned/runs.hpp"

HWY_BEFORE_NAMESPACE();
namespace cresset::HWY_NAMESPACE {

/// The values that `start` takes over a vector's worth of steps.
HWY_INLINE Lanes stepsFrom(std::int32_t start, std::int32_t step) {
    return hn::Add(all(start), hn::Mul(laneNumbers(), all(step)));
}

/// The vector form of `fractionOf`.
HWY_INLINE Lanes fractionsOf(Lanes places) {
    return hn::ShiftRight<32 - fractionBits>(hn::ShiftLeft<32 - steppedBits>(places));
}

HWY_INLINE Lanes placeOn(const TexelAxis& axis, Lanes fraction) {
    return placeOn(all(axis.origin), all(axis.scale), all(axis.mask), fraction);
}

/// A flat's mip, as one row of pixels crosses it.
struct FlatTexels {
    const Rgba* first;
    Mip mip;
    TexelWalk across;
    TexelWalk down;

    const Rgba* rowAt(std::ptrdiff_t row) const { return first + row * mip.stride(); }
};

/// The pixels read two rows of the mip.
class FetchAlongX {
public:
    static bool serves(const FlatTexels& flat) {
        return flat.down.place.step == 0 && flat.across.spreadOver(laneCount()) < 2 * laneCount();
    }

    HWY_INLINE FetchAlongX(const FlatTexels& flat, bool isFloor)
        : walk_(flat.across), isWide_(walk_.spreadOver(laneCount()) >= laneCount()) {
        const int row = flat.down.texelAt(0);
        const bool goesSouth = (walk_.place.step > 0) == isFloor;
        upper_ = flat.rowAt(row);
        lower_ = flat.rowAt(row + 1);
        ahead_ = flat.rowAt(std::clamp(goesSouth ? row + 3 : row - 2, 0, flat.mip.size.height));
    }

    HWY_INLINE TexelQuads operator()(Extent pixels, Lanes columns, Lanes /*rows*/) const {
        const int first = walk_.leastIn(pixels);
        const Lanes offsets = hn::Sub(columns, all(first));
        hwy::Prefetch(ahead_ + first);
        return {pairsFrom(upper_ + first, offsets, isWide_), pairsFrom(lower_ + first, offsets, isWide_)};
    }

private:
    TexelWalk walk_;
    bool isWide_;
    const Rgba* upper_;
    const Rgba* lower_;
    const Rgba* ahead_;  ///< What a row of pixels further down the frame will read.
};

/// The pixels read two columns of the mip, which are first copied out as rows.
class FetchAlongY {
public:
    static constexpr int rowLimit = tileSize.width * 3 / 2;
    struct Room {
        std::array<std::uint32_t, rowLimit + TexelStore::slack> left;
        std::array<std::uint32_t, rowLimit + TexelStore::slack> right;
    };

    static bool serves(const FlatTexels& flat, Extent run) {
        return flat.across.place.step == 0 && flat.down.spreadOver(laneCount()) < 2 * laneCount() &&
               rowCountOf(flat, run) <= rowLimit;
    }

    HWY_INLINE FetchAlongY(const FlatTexels& flat, Extent run, Room& room)
        : walk_(flat.down),
          isWide_(walk_.spreadOver(laneCount()) >= laneCount()),
          firstRow_(walk_.leastIn(run)),
          room_(room) {
        const Rgba* top = flat.rowAt(firstRow_) + flat.across.texelAt(0);
        const std::ptrdiff_t stride = flat.mip.stride();
        for (int row = 0, count = rowCountOf(flat, run); row < count; ++row) {
            std::uint64_t pair = 0;
            std::memcpy(&pair, top + row * stride, sizeof pair);
            room.left[row] = static_cast<std::uint32_t>(pair);
            room.right[row] = static_cast<std::uint32_t>(pair >> 32U);
        }
    }

    HWY_INLINE TexelQuads operator()(Extent pixels, Lanes /*columns*/, Lanes rows) const {
        const int first = walk_.leastIn(pixels);
        const Lanes offsets = hn::Sub(rows, all(first));
        const auto [upperLeft, lowerLeft] =
            pairsFrom(reinterpret_cast<const Rgba*>(&room_.left[first - firstRow_]), offsets, isWide_);
        const auto [upperRight, lowerRight] =
            pairsFrom(reinterpret_cast<const Rgba*>(&room_.right[first - firstRow_]), offsets, isWide_);
        return {{upperLeft, upperRight}, {lowerLeft, lowerRight}};
    }

private:
    static int rowCountOf(const FlatTexels& flat, Extent run) {
        return flat.down.mostIn(run) - flat.down.leastIn(run) + 2;
    }

    TexelWalk walk_;
    bool isWide_;
    int firstRow_;
    const Room& room_;
};

/// Each pixel reads its own texels. All their addresses are found first, so that no load waits for one.
class FetchSlanting {
public:
    HWY_INLINE FetchSlanting(const FlatTexels flat, Extent run, RowValues& indices)
        : upper_(flat.rowAt(0)), lower_(flat.rowAt(1)), indices_(indices) {
        for (int x = run.begin; x < run.end + laneCount(); x += laneCount()) {
            const Lanes rows = texelsFrom(flat.down, x);
            store(hn::Add(hn::Mul(rows, all(flat.mip.stride())), texelsFrom(flat.across, x)), &indices[x]);
            hwy::Prefetch(upper_ + indices[x]);
            hwy::Prefetch(lower_ + indices[x]);
        }
    }

    HWY_INLINE TexelQuads operator()(Extent pixels, Lanes /*columns*/, Lanes /*rows*/) const {
        return {scatteredPairs(upper_, &indices_[pixels.begin]), scatteredPairs(lower_, &indices_[pixels.begin])};
    }

private:
    static HWY_INLINE Lanes texelsFrom(const TexelWalk& walk, int x) {
        const Lanes pixels = hn::Add(laneNumbers(), all(x));
        const Lanes places = hn::Add(all(walk.place.start), hn::Mul(pixels, all(walk.place.step)));
        return hn::ShiftRight<8>(placeOn(walk.axis, fractionsOf(places)));
    }

    const Rgba* upper_;
    const Rgba* lower_;
    const RowValues& indices_;
};

}  // namespace cresset::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();

#endif
