// The texels of all a level's mips, and how they are made from pictures.
#pragma once

#include <cstdlib>
#include <memory>
#include <span>

#include "view/texture.hpp"

namespace cresset {

/// It starts clear, and a row that stays so is never written, which keeps it out of memory.
class TexelStore {
public:
    /// Spare texels after the last mip, so that a painter may read a few vectors from any texel on.
    static constexpr int slack = 64;

    TexelStore() = default;
    /// The first `denseTexels` are expected to have few clear rows.
    TexelStore(MipSpace space, std::size_t denseTexels);

    /// Threads may fill different textures at once.
    void fill(const Texture& texture, const Image& image, PictureUse use);
    void copy(const TexelStore& other, const Texture& from, const Texture& to);

    std::span<const Rgba> texels() const { return {texels_.get(), texelCount_}; }
    /// Row and column 0 are the border.
    Extent rowExtent(const Mip& mip, int row) const {
        const auto [begin, end] = extents_[mip.firstExtent + row];
        return {begin, end};
    }
    Extent columnExtent(const Mip& mip, int column) const { return rowExtent(mip, mip.rowCount() + column); }

private:
    struct Free {
        void operator()(Rgba* block) const { std::free(block); }
    };

    /// Half the size, as a level has a million of them.
    struct ShortExtent {
        std::uint16_t begin = 0;
        std::uint16_t end = 0;
    };

    void setExtent(const Mip& mip, int number, Extent extent);
    /// `y` and the texels count without the border.
    const Rgba* rowOf(const Mip& mip, int y) const;
    /// Calls `make(y, row)` for each row's texels, which is false if it has seen that they are all clear.
    template <class Make>
    void makeRows(const Mip& mip, const Make& make);
    void shrink(const Mip& larger, const Mip& smaller);

    std::unique_ptr<Rgba, Free> texels_;
    std::size_t texelCount_ = 0;
    std::vector<ShortExtent> extents_;
};

}  // namespace cresset
