#include "view/texture.hpp"

#include <bit>

namespace cresset {
namespace {

/// Leaning mips more than double a picture's memory, which is too much for a drape.
constexpr std::size_t largestLeaningArea = std::size_t{2048} * 2048;

/// A bilinear filter hides up to 1.4 texels to a pixel. Allowing that keeps the picture sharper.
int halvingsFor(int texels, std::int64_t pixels) {
    int halvings = 0;
    while ((texels >> halvings) > 1 && std::int64_t{texels >> halvings} * 5 > pixels * 7) ++halvings;
    return halvings;
}

}  // namespace

Texture::Texture(Size size, PictureUse use, MipSpace& taken)
    : mostHalvings_(static_cast<int>(std::bit_width(static_cast<unsigned>(std::max(size.width, size.height)))) - 1) {
    if (size.area() <= largestLeaningArea) {
        mostLean_ = use == PictureUse::Wall || use == PictureUse::Flat ? 2 : 0;
        leastLean_ = use == PictureUse::Flat ? -2 : 0;
    }
    for (int halvings = 0; halvings <= mostHalvings_; ++halvings) {
        for (int lean = leastLean_; lean <= mostLean_; ++lean) {
            const Size halved{std::max(size.width >> (halvings + std::max(lean, 0)), 1),
                              std::max(size.height >> (halvings + std::max(-lean, 0)), 1)};
            const Mip laid{static_cast<std::int32_t>(taken.texels), halved, static_cast<std::int32_t>(taken.extents)};
            mips_.push_back(laid);
            taken.texels += Size{laid.stride(), laid.rowCount()}.area();
            taken.extents += laid.extentCount();
        }
    }
}

const Mip& Texture::mipFor(std::int64_t pixelsAcross, std::int64_t pixelsDown) const {
    int across = halvingsFor(whole().size.width, pixelsAcross);
    int down = halvingsFor(whole().size.height, pixelsDown);
    down = std::max(down, across - mostLean_);
    across = std::max(across, down + leastLean_);
    return mip(std::min(across, down), across - down);
}

}  // namespace cresset
