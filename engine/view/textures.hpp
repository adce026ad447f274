// A level's pictures as the painters read them: premultiplied, bordered, and with smaller copies for the distance.
#pragma once

#include <map>
#include <optional>
#include <span>
#include <vector>

#include "base/id.hpp"
#include "base/workers.hpp"
#include "content/picture.hpp"
#include "view/bulk_allocator.hpp"

namespace cresset {

/// Of all copies of a level's pictures together: 2 GiB, which also keeps an index within 32 bits.
inline constexpr std::size_t texelLimit = std::size_t{1} << 29U;

/// One copy of a picture. A border one texel wide repeats its edges, so that a filter never needs to clamp.
struct Mip {
    std::int32_t offset = 0;  ///< Of the border's top left texel.
    Size size;                ///< Without the border.
    std::int32_t firstRow = 0;

    constexpr int stride() const { return size.width + 2; }
};

/// The columns of one row of a mip, border included, outside which every texel is clear.
struct Extent {
    std::int32_t begin = 0;
    std::int32_t end = 0;
};

/// A picture's mips. Surfaces seen at a slant also have ones that are halved more often one way than the other.
class Texture {
public:
    Texture() = default;
    /// Lays the mips out from `texelCount` and `rowCount`, and moves both on.
    Texture(Size size, PictureUse use, std::size_t& texelCount, std::size_t& rowCount);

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

class Textures {
public:
    /// Spare texels after the last mip, so that a painter may read a few vectors from any texel on.
    static constexpr int slack = 64;

    /// Decodes the `wanted` pictures, and reports each one that can't be. One that `earlier` has, from the very same
    /// bytes, is copied from there instead.
    static std::optional<Textures> load(const Table<Picture>& pictures, std::span<const Id<Picture>> wanted,
                                        Workers& workers, Problems& problems, const Textures* earlier = nullptr);

    /// Whether it could stand in for a new `load` of these: it has each under the same id, from the very same bytes.
    bool holdsAll(const Table<Picture>& pictures, std::span<const Id<Picture>> wanted) const;

    const Texture& operator[](Id<Picture> picture) const { return textures_[picture.index]; }
    bool holds(Id<Picture> picture) const { return picture && !textures_[picture.index].isEmpty(); }
    /// A soft black disc.
    const Texture& contactShadow() const { return contactShadow_; }

    /// Every mip lies in this one array. Its first two texels are clear.
    std::span<const Rgba> texels() const { return texels_; }
    /// Row 0 is the border.
    Extent extentOf(const Mip& mip, int row) const { return extents_[mip.firstRow + row]; }

private:
    /// All that a texture is made from.
    struct Origin {
        std::size_t fileHash = 0;
        Size size;
        PictureUse use{};
        std::optional<Warp> warp;

        friend bool operator==(const Origin&, const Origin&) = default;
    };

    /// By id, and blank for those that are not wanted.
    static std::vector<Origin> originsOf(const Table<Picture>& pictures, std::span<const Id<Picture>> wanted);
    /// Null if there is none.
    const Texture* findMadeFrom(const Origin& origin) const;
    void copy(const Textures& other, const Texture& from, const Texture& to);
    void fill(const Texture& texture, const Image& image, PictureUse use);
    void shrink(const Mip& larger, const Mip& smaller);
    void finish(const Mip& mip);
    /// Row and column 0 are the border.
    std::span<Rgba> rowOf(const Mip& mip, int row);

    std::vector<Texture> textures_;
    std::vector<Origin> origins_;
    std::multimap<std::size_t, Id<Picture>> byFileHash_;
    Texture contactShadow_;
    std::vector<Rgba, BulkAllocator<Rgba>> texels_;
    std::vector<Extent> extents_;
};

}  // namespace cresset
