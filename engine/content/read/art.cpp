#include "content/read/art.hpp"

#include "content/read/fields.hpp"

namespace cresset {

namespace {

constexpr std::array<std::string_view, 4> imageElements{"img_front", "img_side", "img_back", "img_attack"};

void updateProportions(Art& art, const xml::Element& sprite, Layer layer, const PictureFinder& pictures) {
    if (const auto feet = sprite["feet"].fixed()) art.feet = *feet * 7 / 1000;
    update(art.shadow, sprite["shadow"].fixed());
    const auto density = sprite["density"].fixed();
    if (!density) return;
    art.density = *density;
    // Whoever gives a density means it for the images that they see.
    for (Sprite& each : art.sprites) {
        if (each.picture) each.size = pictures.sizeSeenFrom(layer, each.picture);
    }
    constexpr int speck = 2;  // classic pixels
    const Size front = art[View::Front].size;
    if (front.width > 0 && std::max(front.width, front.height) < speck * density->toDouble()) {
        sprite["density"].warning(
            fmt::format("at this density its {}x{} image is a speck; a wall is 100 pixels high at density 1",
                        front.width, front.height));
    }
}

void warnIfGiant(Size size, const xml::Value& name) {
    constexpr int wallPixels = 100;
    if (size.height <= 4 * wallPixels) return;
    name.warning(fmt::format(R"({} is {} times as tall as a wall; <sprite density="{}"/> would make it fit)",
                             inQuotes(name.text()), size.height / wallPixels, std::min(size.height / 80, 64)));
}

Size atDensity(Size size, Fixed from, Fixed to) {
    const auto scaled = [&](int pixels) { return static_cast<int>(std::int64_t{pixels} * to.raw / from.raw); };
    return {std::max(scaled(size.width), 1), std::max(scaled(size.height), 1)};
}

/// Whether a later mod has repainted the monster as it stands, but not this stride, which would be of another creature.
bool isOutdated(const Sprite& stride, const Sprite& standing, Layer layer, const PictureFinder& pictures) {
    return standing.picture && pictures.layerOf(standing.picture) > std::max(layer, pictures.layerOf(stride.picture));
}

}  // namespace

void updateWalk(Art& art, const Part& part, PictureFinder& pictures) {
    constexpr int mostStridesWithPauses = 2;
    const xml::Element* walk = part.element->child("walk");
    if (walk == nullptr) return;
    const int frames = (*walk)["frames"].integer().value_or(2);
    const Fixed density = (*walk)["density"].fixed().value_or(art.density);
    const std::size_t beatsToAFrame = frames <= mostStridesWithPauses ? 2 : 1;
    art.walk.assign(frames * beatsToAFrame, {});
    for (const View view : {View::Front, View::Side, View::Back}) {
        const xml::Value pattern = (*walk)[nameOf(view)];
        if (!pattern.word()) continue;
        for (int frame = 0; frame < frames; ++frame) {
            Sprite stride = pictures.findFrame("monsters", pattern, frame + 1, part.layer);
            if (!stride.picture) break;
            if (isOutdated(stride, art[view], part.layer, pictures)) continue;
            stride.size = atDensity(stride.size, density, art.density);
            art.walk[frame * beatsToAFrame][static_cast<std::size_t>(view)] = stride;
        }
    }
}

void updateArt(Art& art, const Part& part, std::string_view shelf, PictureFinder& pictures) {
    for (const View view : allViews) {
        const xml::Value name = part.element->childText(imageElements[static_cast<std::size_t>(view)]);
        if (!name) continue;
        if (view == View::Front) art = {};
        if (view != View::Attack) art.walk.clear();
        const bool takesImageAway = view != View::Front && name.text().empty();
        art[view] = takesImageAway ? Sprite{} : pictures.findSprite(shelf, name, part.layer);
    }
    if (const xml::Element* sprite = part.element->child("sprite")) {
        updateProportions(art, *sprite, part.layer, pictures);
    } else if (const xml::Value front = part.element->childText("img_front")) {
        warnIfGiant(art[View::Front].size, front);
    }
}

}  // namespace cresset
