// A tile's pixels while they are being painted.
// Highway includes this once for each target, hence the guard that toggles.
#if defined(CRESSET_PIXELS_INL) == defined(HWY_TARGET_TOGGLE)
#ifdef CRESSET_PIXELS_INL
#undef CRESSET_PIXELS_INL
#else
#define CRESSET_PIXELS_INL
#endif

#include <hwy/cache_control.h>

#include "view/tuned/shading-inl.hpp"
#include "view/tuned/tile.hpp"

HWY_BEFORE_NAMESPACE();
namespace cresset::HWY_NAMESPACE {

/// Whether a surface takes the place of what is there, or is laid over it.
enum class Layer : std::uint8_t { Base, Over };

/// A value for each of a tile's columns, and for two vectors' worth past them.
using RowValues = std::array<std::uint32_t, tileSize.width + 2 * laneLimit>;
using RoundingRow = std::array<std::uint32_t, ditherPeriod + laneLimit>;

/// `roundingAt` in both halves of a lane, for each row of the pattern.
constexpr auto roundingRows(bool isDithered) {
    std::array<RoundingRow, ditherPeriod> rows{};
    for (int y = 0; y < ditherPeriod; ++y) {
        for (int x = 0; x < std::ssize(rows[y]); ++x) rows[y][x] = roundingAt(x, y, isDithered) * 0x10001U;
    }
    return rows;
}
inline constexpr std::array roundings{roundingRows(false), roundingRows(true)};

HWY_INLINE LaneMask firstLanes(int count) { return isLess(laneNumbers(), all(count)); }

/// One row of a tile, in the frame. `x` counts from the tile's left.
struct PixelRow {
    std::uint32_t* pixels;
    const std::uint32_t* below;  ///< The next row to be painted.
    const std::uint32_t* rounding;
    int width;

    /// A whole vector. Runs are put from left to right, so that each mends what the one before wrote past its end.
    HWY_INLINE void put(int x, const Colours& colour, const Colours& gain) const {
        hwy::Prefetch(below + x);
        write(x, opaquePixelsOf(litAt(x, colour, gain)));
    }

    template <Layer layer>
    HWY_INLINE void paint(int x, LaneMask isPainted, const Colours& colour, const Colours& gain) const {
        const Lanes behind = read(x);
        const Colours own = litAt(x, colour, gain);
        const Lanes painted = opaquePixelsOf(layer == Layer::Over ? over(own, coloursOf(behind)) : own);
        write(x, hn::IfThenElse(isPainted, painted, behind));
    }

    HWY_INLINE void prefetch(int x) const { hwy::Prefetch(pixels + std::min(x, width - 1)); }

    /// Neither this nor `write` touches the next tile, which is another thread's.
    HWY_INLINE Lanes read(int x) const {
        if (HWY_LIKELY(x + laneCount() <= width)) return load(pixels + x);
        LaneValues last{};
        hn::SafeCopyN(width - x, Tag(), pixels + x, last.data());
        return load(last.data());
    }

    HWY_INLINE void write(int x, Lanes values) const {
        if (HWY_LIKELY(x + laneCount() <= width)) return store(values, pixels + x);
        LaneValues last;
        store(values, last.data());
        hn::SafeCopyN(width - x, Tag(), last.data(), pixels + x);
    }

    HWY_INLINE Colours litAt(int x, const Colours& colour, const Colours& gain) const {
        return lit(colour, gain, load(rounding + (x & (ditherPeriod - 1))));
    }
};

class TilePixels {
public:
    TilePixels(Image& frame, PixelRect area, bool isDithered)
        : corner_(reinterpret_cast<std::uint32_t*>(&frame.at(area.left, 0))),
          size_(frame.size()),
          area_(area),
          rounding_(roundings[isDithered ? 1 : 0].data()) {}

    /// Of the frame.
    PixelRect area() const { return area_; }

    /// `y` counts from the frame's top.
    PixelRow operator[](int y) const {
        const auto rowAt = [&](std::ptrdiff_t row) { return corner_ + row * size_.width; };
        return {rowAt(y), rowAt(std::min(y + 1, size_.height - 1)), rounding_[y & (ditherPeriod - 1)].data(),
                area_.width()};
    }

private:
    std::uint32_t* corner_;
    Size size_;
    PixelRect area_;
    const RoundingRow* rounding_;
};

}  // namespace cresset::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();

#endif
