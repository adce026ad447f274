#include "view/texel_store.hpp"

#include <bit>
#include <cstring>
#include <new>

#include <sys/mman.h>

namespace cresset {
namespace {

Rgba premultiplied(Rgba colour, PictureUse use) {
    const auto scaled = [&](int channel) { return static_cast<std::uint8_t>((channel * colour.a + 127) / 255); };
    // With no alpha, premultiplied colour hides nothing and so adds to what is behind it.
    return {scaled(colour.r), scaled(colour.g), scaled(colour.b), use == PictureUse::Glow ? std::uint8_t{0} : colour.a};
}

/// Not `bit_cast`, with which GCC vectorises no loop.
std::uint32_t bitsOf(const Rgba& texel) {
    std::uint32_t bits = 0;
    std::memcpy(&bits, &texel, sizeof bits);
    return bits;
}

/// With no early exit, so that it is done a vector at a time.
bool isOpaque(std::span<const Rgba> pixels) {
    std::uint32_t common = ~0U;
    for (const Rgba& pixel : pixels) common &= bitsOf(pixel);
    return std::bit_cast<Rgba>(common).a == 255;
}

/// The four texels, some more than once, whose mean is texel `index` when `from` texels become `to`.
std::array<int, 4> tapsOf(int index, int from, int to) {
    if (from == to) return {index, index, index, index};
    const int first = 2 * index;
    return {first, first + 1, first + from % 2, first + 1 + from % 2};
}

/// Each channel in 16 bits of its own, so that texels add up as one number.
std::uint64_t widened(Rgba texel) {
    const std::uint64_t bits = std::bit_cast<std::uint32_t>(texel);
    return (bits | bits << 24U) & 0x00ff00ff00ff00ffU;
}

Rgba meanOfSixteen(std::uint64_t sum) {
    const std::uint64_t mean = ((sum + 0x0008000800080008U) >> 4U) & 0x00ff00ff00ff00ffU;
    return std::bit_cast<Rgba>(static_cast<std::uint32_t>(mean | mean >> 24U));
}

/// The same means for the common case of an even width and two rows, in 32 bits, which the compiler does a vector at a
/// time.
void halveRows(const Rgba* upper, const Rgba* lower, std::span<Rgba> halved) {
    constexpr std::uint32_t everyOther = 0x00ff00ffU;
    for (std::size_t x = 0; x < halved.size(); ++x) {
        const auto meanOf = [&](unsigned shift) {
            const auto pair = [&](const Rgba& texel) { return bitsOf(texel) >> shift & everyOther; };
            const std::uint32_t sum =
                pair(upper[2 * x]) + pair(upper[2 * x + 1]) + pair(lower[2 * x]) + pair(lower[2 * x + 1]);
            return ((sum + 0x00020002U) >> 2U & everyOther) << shift;
        };
        const std::uint32_t mean = meanOf(0) | meanOf(8);
        std::memcpy(static_cast<void*>(&halved[x]), &mean, sizeof mean);
    }
}

Extent extentOf(std::span<const Rgba> row) {
    Extent extent{0, static_cast<int>(row.size())};
    while (!extent.isEmpty() && bitsOf(row[extent.begin]) == 0) ++extent.begin;
    while (!extent.isEmpty() && bitsOf(row[extent.end - 1]) == 0) --extent.end;
    return extent;
}

/// Faults on small pages would cost a third as much as decoding a JPEG into them. It is only a hint.
void askForHugePages(void* block, std::size_t bytes) {
    constexpr std::size_t hugePage = std::size_t{2} << 20U;
    if (std::align(hugePage, hugePage, block, bytes) != nullptr) madvise(block, bytes, MADV_HUGEPAGE);
}

}  // namespace

TexelStore::TexelStore(MipSpace space, std::size_t denseTexels)
    : texels_(static_cast<Rgba*>(std::calloc(space.texels + slack, sizeof(Rgba)))),
      texelCount_(space.texels + slack),
      extents_(space.extents) {
    if (!texels_) throw std::bad_alloc();
    askForHugePages(texels_.get(), denseTexels * sizeof(Rgba));
}

void TexelStore::setExtent(const Mip& mip, int number, Extent extent) {
    static_assert(imageSideLimit + 2 <= UINT16_MAX);
    extents_[mip.firstExtent + number] = {static_cast<std::uint16_t>(extent.begin),
                                          static_cast<std::uint16_t>(extent.end)};
}

const Rgba* TexelStore::rowOf(const Mip& mip, int y) const {
    return texels_.get() + mip.offset + std::ptrdiff_t{y + 1} * mip.stride() + 1;
}

template <class Make>
void TexelStore::makeRows(const Mip& mip, const Make& make) {
    const auto [width, height] = mip.size;
    std::vector<Rgba> row(mip.stride());
    // For each column. Apart, and with no branch, so that they are kept up a vector at a time.
    std::vector<std::int32_t> firstRows(mip.stride(), mip.rowCount());
    std::vector<std::int32_t> endRows(mip.stride(), 0);
    for (int y = 0; y < height; ++y) {
        if (!make(y, std::span(row).subspan(1, width))) continue;
        row.front() = row[1];
        row.back() = row[width];
        const Extent across = extentOf(row);
        if (across.isEmpty()) continue;
        const Extent down{y == 0 ? 0 : y + 1, y + 1 == height ? y + 3 : y + 2};
        for (int each = down.begin; each < down.end; ++each) {
            std::ranges::copy(row, texels_.get() + mip.offset + std::ptrdiff_t{each} * mip.stride());
            setExtent(mip, each, across);
        }
        for (int x = across.begin; x < across.end; ++x) {
            const bool shows = bitsOf(row[x]) != 0;
            firstRows[x] = std::min(firstRows[x], shows ? down.begin : INT32_MAX);
            endRows[x] = std::max(endRows[x], shows ? down.end : 0);
        }
    }
    for (int x = 0; x < mip.stride(); ++x) setExtent(mip, mip.rowCount() + x, {firstRows[x], endRows[x]});
}

void TexelStore::fill(const Texture& texture, const Image& image, PictureUse use) {
    makeRows(texture.whole(), [&](int y, std::span<Rgba> row) {
        const std::span<const Rgba> source(&image.at(0, y), image.width());
        if (use != PictureUse::Glow && isOpaque(source)) {
            std::ranges::copy(source, row.begin());
        } else {
            std::ranges::transform(source, row.begin(), [&](Rgba colour) { return premultiplied(colour, use); });
        }
        return true;
    });
    texture.forEachDerivation([&](const Mip& larger, const Mip& smaller) { shrink(larger, smaller); });
}

void TexelStore::shrink(const Mip& larger, const Mip& smaller) {
    std::vector<std::uint64_t> sums(larger.size.width);
    makeRows(smaller, [&](int y, std::span<Rgba> row) {
        const std::array<int, 4> taps = tapsOf(y, larger.size.height, smaller.size.height);
        if (std::ranges::all_of(taps, [&](int tap) { return rowExtent(larger, tap + 1).isEmpty(); })) return false;
        if (larger.size.width == 2 * smaller.size.width && taps[0] == taps[2]) {
            halveRows(rowOf(larger, taps[0]), rowOf(larger, taps[1]), row);
            return true;
        }
        std::ranges::fill(sums, 0);
        for (const int tap : taps) {
            const Rgba* source = rowOf(larger, tap);
            for (std::size_t x = 0; x < sums.size(); ++x) sums[x] += widened(source[x]);
        }
        for (int x = 0; x < smaller.size.width; ++x) {
            const auto [a, b, c, d] = tapsOf(x, larger.size.width, smaller.size.width);
            row[x] = meanOfSixteen(sums[a] + sums[b] + sums[c] + sums[d]);
        }
        return true;
    });
}

void TexelStore::copy(const TexelStore& other, const Texture& from, const Texture& to) {
    const Mip& last = from.last();
    const Rgba* texels = other.texels_.get();
    std::copy(texels + from.first().offset, texels + last.offset + std::ptrdiff_t{last.rowCount()} * last.stride(),
              texels_.get() + to.first().offset);
    std::copy(other.extents_.begin() + from.first().firstExtent,
              other.extents_.begin() + last.firstExtent + last.extentCount(),
              extents_.begin() + to.first().firstExtent);
}

}  // namespace cresset
