// Where the copies of one picture lie among a level's texels, and which of them suits a distance.
#pragma once

#include <algorithm>
#include <vector>

#include "content/picture.hpp"

namespace cresset {

/// One copy of a picture. A border one texel wide repeats its edges, so that a filter never needs to clamp.
struct Mip {
    std::int32_t offset = 0;  ///< Of the border's top left texel.
    Size size;                ///< Without the border.
    std::int32_t firstExtent = 0;

    constexpr int stride() const { return size.width + 2; }
    constexpr int rowCount() const { return size.height + 2; }
    /// One for each row, and then one for each column.
    constexpr int extentCount() const { return rowCount() + stride(); }
};

/// The part of a row or a column of a mip, border included, outside which every texel is clear.
struct Extent {
    std::int32_t begin = 0;
    std::int32_t end = 0;

    constexpr bool isEmpty() const { return begin >= end; }
};

/// The least that holds both.
constexpr Extent joined(Extent one, Extent other) {
    if (one.isEmpty() || other.isEmpty()) return one.isEmpty() ? other : one;
    return {std::min(one.begin, other.begin), std::max(one.end, other.end)};
}

/// How many of each the mips that have been laid out take.
struct MipSpace {
    std::size_t texels = 0;
    std::size_t extents = 0;
};

/// A picture's mips. Surfaces seen at a slant also have ones that are halved more often one way than the other.
class Texture {
public:
    Texture() = default;
    /// Lays the mips out after what is `taken`, and adds them to it.
    Texture(Size size, PictureUse use, MipSpace& taken);

    bool isEmpty() const { return mips_.empty(); }
    const Mip& whole() const { return mip(0, 0); }
    /// They lie one after another, from `first` to `last`.
    const Mip& first() const { return mips_.front(); }
    const Mip& last() const { return mips_.back(); }
    /// The largest that doesn't shimmer when the whole picture covers this many pixels each way.
    const Mip& mipFor(std::int64_t pixelsAcross, std::int64_t pixelsDown) const;

    /// Calls `derive(larger, smaller)` for every mip but the whole one, each after the one that it is made from.
    template <class Derive>
    void forEachDerivation(const Derive& derive) const {
        for (int halvings = 0; halvings <= mostHalvings_; ++halvings) {
            if (halvings > 0) derive(mip(halvings - 1, 0), mip(halvings, 0));
            for (int lean = 1; lean <= mostLean_; ++lean) derive(mip(halvings, lean - 1), mip(halvings, lean));
            for (int lean = -1; lean >= leastLean_; --lean) derive(mip(halvings, lean + 1), mip(halvings, lean));
        }
    }

private:
    /// `lean` counts further halvings: of the width if it is positive, and of the height if it is negative.
    const Mip& mip(int halvings, int lean) const {
        return mips_[halvings * (mostLean_ - leastLean_ + 1) + lean - leastLean_];
    }

    std::vector<Mip> mips_;
    int mostHalvings_ = 0;
    int leastLean_ = 0;
    int mostLean_ = 0;
};

}  // namespace cresset
