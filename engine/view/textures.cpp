#include "view/textures.hpp"

#include <algorithm>
#include <bit>
#include <cstring>

#include <fmt/core.h>

#include "base/fixed.hpp"
#include "base/text.hpp"
#include "image/decode.hpp"
#include "view/decode_pictures.hpp"

namespace cresset {
namespace {

constexpr Rgba clear{0, 0, 0, 0};
constexpr Size contactShadowSize{64, 64};
/// Leaning mips more than double a picture's memory, which is too much for a drape.
constexpr std::size_t largestLeaningArea = std::size_t{2048} * 2048;

/// A bilinear filter hides up to 1.4 texels to a pixel. Allowing that keeps the picture sharper.
int halvingsFor(int texels, std::int64_t pixels) {
    int halvings = 0;
    while ((texels >> halvings) > 1 && std::int64_t{texels >> halvings} * 5 > pixels * 7) ++halvings;
    return halvings;
}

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

Image contactShadowImage() {
    constexpr int darkest = 185;
    constexpr int side = contactShadowSize.width;
    Image image(contactShadowSize, clear);
    for (int y = 0; y < side; ++y) {
        for (int x = 0; x < side; ++x) {
            const Point fromMiddle{Fixed::ratio(2 * x + 1 - side, side), Fixed::ratio(2 * y + 1 - side, side)};
            const Fixed inside = std::max(1_fx - dot(fromMiddle, fromMiddle), 0_fx);
            image.at(x, y).a = static_cast<std::uint8_t>((smoothstep(inside) * darkest).rounded());
        }
    }
    return image;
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

/// The same means for the common case of two even sides, in 32 bits, which the compiler does a vector at a time.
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

}  // namespace

Texture::Texture(Size size, PictureUse use, std::size_t& texelCount, std::size_t& rowCount)
    : mostHalvings_(static_cast<int>(std::bit_width(static_cast<unsigned>(std::max(size.width, size.height)))) - 1) {
    if (size.area() <= largestLeaningArea) {
        mostLean_ = use == PictureUse::Wall || use == PictureUse::Flat ? 2 : 0;
        leastLean_ = use == PictureUse::Flat ? -2 : 0;
    }
    for (int halvings = 0; halvings <= mostHalvings_; ++halvings) {
        for (int lean = leastLean_; lean <= mostLean_; ++lean) {
            const Size halved{std::max(size.width >> (halvings + std::max(lean, 0)), 1),
                              std::max(size.height >> (halvings + std::max(-lean, 0)), 1)};
            mips_.push_back({static_cast<std::int32_t>(texelCount), halved, static_cast<std::int32_t>(rowCount)});
            texelCount += Size{halved.width + 2, halved.height + 2}.area();
            rowCount += halved.height + 2;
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

std::optional<Textures> Textures::load(const Table<Picture>& pictures, std::span<const Id<Picture>> wanted,
                                       Workers& workers, Problems& problems, const Textures* earlier) {
    Textures made;
    std::size_t texelCount = 2;
    std::size_t rowCount = 0;
    made.contactShadow_ = Texture(contactShadowSize, PictureUse::Sprite, texelCount, rowCount);
    made.textures_.resize(pictures.size());
    for (const Id<Picture> id : wanted) {
        made.textures_[id.index] = Texture(pictures[id].size, pictures[id].use, texelCount, rowCount);
        if (texelCount <= texelLimit) continue;
        problems.error(pictures[id].namedAt, fmt::format("with {} the level's images are past the limit of 2 GiB",
                                                         inQuotes(pictures[id].name)));
        return std::nullopt;
    }
    made.texels_.resize(texelCount + slack);
    std::fill_n(made.texels_.begin(), 2, clear);
    std::fill_n(made.texels_.rbegin(), slack, clear);
    made.extents_.resize(rowCount);
    made.fill(made.contactShadow_, contactShadowImage(), PictureUse::Sprite);

    made.origins_ = originsOf(pictures, wanted);
    std::vector<Id<Picture>> undecoded;
    for (const Id<Picture> id : wanted) {
        const Origin& origin = made.origins_[id.index];
        made.byFileHash_.emplace(origin.fileHash, id);
        if (const Texture* same = earlier != nullptr ? earlier->findMadeFrom(origin) : nullptr) {
            made.copy(*earlier, *same, made[id]);
        } else {
            undecoded.push_back(id);
        }
    }
    const auto take = [&](Id<Picture> id, const Image& image) { made.fill(made[id], image, pictures[id].use); };
    if (!decodePictures(pictures, undecoded, workers, problems, take)) return std::nullopt;
    return made;
}

bool Textures::holdsAll(const Table<Picture>& pictures, std::span<const Id<Picture>> wanted) const {
    const auto isHeld = [&](Id<Picture> id) { return holds(id); };
    if (std::ssize(textures_) != pictures.size() || !std::ranges::all_of(wanted, isHeld)) return false;
    const auto origins = originsOf(pictures, wanted);
    return std::ranges::all_of(wanted, [&](Id<Picture> id) { return origins[id.index] == origins_[id.index]; });
}

std::vector<Textures::Origin> Textures::originsOf(const Table<Picture>& pictures, std::span<const Id<Picture>> wanted) {
    std::vector<Origin> origins(pictures.size());
    std::map<std::filesystem::path, std::size_t> hashes;
    for (const Id<Picture> id : wanted) {
        const Picture& picture = pictures[id];
        const auto [hash, isNew] = hashes.try_emplace(picture.file.path());
        if (isNew) hash->second = std::hash<std::string>{}(picture.file.read(imageFileLimit).value_or(""));
        origins[id.index] = Origin{hash->second, picture.size, picture.use, picture.warp};
    }
    return origins;
}

const Texture* Textures::findMadeFrom(const Origin& origin) const {
    for (auto [each, end] = byFileHash_.equal_range(origin.fileHash); each != end; ++each) {
        if (origins_[each->second.index] == origin) return &(*this)[each->second];
    }
    return nullptr;
}

void Textures::copy(const Textures& other, const Texture& from, const Texture& to) {
    const Mip& last = from.last();
    const int lastRows = last.size.height + 2;
    std::copy(other.texels_.begin() + from.first().offset,
              other.texels_.begin() + last.offset + std::ptrdiff_t{lastRows} * last.stride(),
              texels_.begin() + to.first().offset);
    std::copy(other.extents_.begin() + from.first().firstRow, other.extents_.begin() + last.firstRow + lastRows,
              extents_.begin() + to.first().firstRow);
}

std::span<Rgba> Textures::rowOf(const Mip& mip, int row) {
    return std::span(texels_).subspan(mip.offset + static_cast<std::size_t>(row) * mip.stride(), mip.stride());
}

void Textures::fill(const Texture& texture, const Image& image, PictureUse use) {
    for (int y = 0; y < image.height(); ++y) {
        const std::span<Rgba> row = rowOf(texture.whole(), y + 1);
        const std::span<const Rgba> source(&image.at(0, y), image.width());
        if (use != PictureUse::Glow && isOpaque(source)) {
            std::ranges::copy(source, row.begin() + 1);
        } else {
            std::ranges::transform(source, row.begin() + 1, [&](Rgba colour) { return premultiplied(colour, use); });
        }
    }
    finish(texture.whole());
    texture.forEachDerivation([&](const Mip& larger, const Mip& smaller) {
        shrink(larger, smaller);
        finish(smaller);
    });
}

void Textures::shrink(const Mip& larger, const Mip& smaller) {
    if (larger.size == Size{2 * smaller.size.width, 2 * smaller.size.height}) {
        for (int y = 0; y < smaller.size.height; ++y) {
            halveRows(&rowOf(larger, 2 * y + 1)[1], &rowOf(larger, 2 * y + 2)[1],
                      rowOf(smaller, y + 1).subspan(1, smaller.size.width));
        }
        return;
    }
    std::vector<std::uint64_t> sums(larger.size.width);
    for (int y = 0; y < smaller.size.height; ++y) {
        std::ranges::fill(sums, 0);
        for (const int tap : tapsOf(y, larger.size.height, smaller.size.height)) {
            const std::span<const Rgba> source = rowOf(larger, tap + 1).subspan(1);
            for (std::size_t x = 0; x < sums.size(); ++x) sums[x] += widened(source[x]);
        }
        const std::span<Rgba> row = rowOf(smaller, y + 1).subspan(1);
        for (int x = 0; x < smaller.size.width; ++x) {
            const auto [a, b, c, d] = tapsOf(x, larger.size.width, smaller.size.width);
            row[x] = meanOfSixteen(sums[a] + sums[b] + sums[c] + sums[d]);
        }
    }
}

void Textures::finish(const Mip& mip) {
    const auto [width, height] = mip.size;
    for (int y = 0; y < height + 2; ++y) {
        const std::span<Rgba> row = rowOf(mip, y);
        if (y == 0 || y > height) std::ranges::copy(rowOf(mip, std::clamp(y, 1, height)), row.begin());
        row.front() = row[1];
        row.back() = row[width];
        Extent extent{0, width + 2};
        while (extent.begin < extent.end && row[extent.begin] == clear) ++extent.begin;
        while (extent.begin < extent.end && row[extent.end - 1] == clear) --extent.end;
        extents_[mip.firstRow + y] = extent;
    }
}

}  // namespace cresset
