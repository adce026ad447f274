#include "view/textures.hpp"

#include <map>

#include <fmt/core.h>

#include "base/fixed.hpp"
#include "base/text.hpp"
#include "image/decode.hpp"
#include "view/decode_pictures.hpp"

namespace cresset {
namespace {

constexpr Size contactShadowSize{64, 64};

Image contactShadowImage() {
    constexpr int darkest = 185;
    constexpr int side = contactShadowSize.width;
    Image image(contactShadowSize, {0, 0, 0, 0});
    for (int y = 0; y < side; ++y) {
        for (int x = 0; x < side; ++x) {
            const Point fromMiddle{Fixed::ratio(2 * x + 1 - side, side), Fixed::ratio(2 * y + 1 - side, side)};
            const Fixed inside = std::max(1_fx - dot(fromMiddle, fromMiddle), 0_fx);
            image.at(x, y).a = static_cast<std::uint8_t>((smoothstep(inside) * darkest).rounded());
        }
    }
    return image;
}

}  // namespace

std::optional<Textures> Textures::load(const Table<Picture>& pictures, std::span<const Id<Picture>> wanted,
                                       Workers& workers, Problems& problems, const Textures* earlier) {
    Textures made;
    if (!made.layOut(pictures, wanted, problems)) return std::nullopt;
    made.store_.fill(made.contactShadow_, contactShadowImage(), PictureUse::Sprite);
    made.origins_ = originsOf(pictures, wanted);
    std::vector<Id<Picture>> lacking(wanted.begin(), wanted.end());
    if (earlier != nullptr) made.copyFrom(*earlier, lacking);
    const auto take = [&](Id<Picture> id, const Image& image) { made.store_.fill(made[id], image, pictures[id].use); };
    if (!decodePictures(pictures, lacking, workers, problems, take)) return std::nullopt;
    return made;
}

bool Textures::layOut(const Table<Picture>& pictures, std::span<const Id<Picture>> wanted, Problems& problems) {
    MipSpace taken{.texels = 2};
    contactShadow_ = Texture(contactShadowSize, PictureUse::Sprite, taken);
    textures_.resize(pictures.size());
    // Glows come last, as half their rows are clear.
    std::vector<Id<Picture>> ordered(wanted.begin(), wanted.end());
    const auto isDense = [&](Id<Picture> id) { return pictures[id].use != PictureUse::Glow; };
    std::stable_partition(ordered.begin(), ordered.end(), isDense);
    std::size_t denseTexels = 0;
    for (const Id<Picture> id : ordered) {
        textures_[id.index] = Texture(pictures[id].size, pictures[id].use, taken);
        if (isDense(id)) denseTexels = taken.texels;
        if (taken.texels <= texelLimit) continue;
        problems.error(pictures[id].namedAt, fmt::format("with {} the level's images are past the limit of 2 GiB",
                                                         inQuotes(pictures[id].name)));
        return false;
    }
    store_ = TexelStore(taken, denseTexels);
    return true;
}

void Textures::copyFrom(const Textures& earlier, std::vector<Id<Picture>>& lacking) {
    std::multimap<std::size_t, std::size_t> byFileHash;
    for (std::size_t index = 0; index < earlier.origins_.size(); ++index) {
        byFileHash.emplace(earlier.origins_[index].fileHash, index);
    }
    std::erase_if(lacking, [&](Id<Picture> id) {
        const Origin& origin = origins_[id.index];
        for (auto [each, end] = byFileHash.equal_range(origin.fileHash); each != end; ++each) {
            if (earlier.origins_[each->second] != origin) continue;
            store_.copy(earlier.store_, earlier.textures_[each->second], (*this)[id]);
            return true;
        }
        return false;
    });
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

}  // namespace cresset
