// A level's pictures as the painters read them: premultiplied, bordered, and with smaller copies for the distance.
#pragma once

#include <optional>
#include <span>
#include <vector>

#include "base/id.hpp"
#include "base/workers.hpp"
#include "view/texel_store.hpp"

namespace cresset {

/// Of all copies of a level's pictures together: 2 GiB, which also keeps an index within 32 bits.
inline constexpr std::size_t texelLimit = std::size_t{1} << 29U;

class Textures {
public:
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
    std::span<const Rgba> texels() const { return store_.texels(); }
    /// Row and column 0 are the border.
    Extent rowExtent(const Mip& mip, int row) const { return store_.rowExtent(mip, row); }
    Extent columnExtent(const Mip& mip, int column) const { return store_.columnExtent(mip, column); }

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
    /// False if they are past the limit.
    bool layOut(const Table<Picture>& pictures, std::span<const Id<Picture>> wanted, Problems& problems);
    /// Takes those that `earlier` has off the list.
    void copyFrom(const Textures& earlier, std::vector<Id<Picture>>& lacking);

    std::vector<Texture> textures_;
    std::vector<Origin> origins_;
    Texture contactShadow_;
    TexelStore store_;
};

}  // namespace cresset
