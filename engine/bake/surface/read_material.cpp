#include "bake/surface/read_material.hpp"

#include "bake/surface/attributes.hpp"

namespace cresset::bake::surface {

namespace {

constexpr std::size_t detailLimit = 12;

Detail readDetail(const xml::Element& element, Detail::Kind kind, Vec2 extent) {
    if (kind == Detail::Kind::Spots) {
        element.allow({"size", "octaves", "height", "shade", "colour", "opacity", "share", "soft"});
    } else if (kind == Detail::Kind::Bumps) {
        element.allow({"size", "octaves", "height", "shade", "colour", "opacity"});
    } else {
        element.allow({"size", "height", "shade", "colour", "opacity"});
    }
    const float opacity = numberOf(element["opacity"], shares, 1);
    return {.kind = kind,
            .grain = readGrain(element, extent),
            .threshold = readThreshold(element),
            .height = numberOf(element["height"], heights),
            .shade = numberOf(element["shade"], {-1, 1}),
            .colour = colourOf(element["colour"]),
            .opacity = element["colour"] ? opacity : 0};
}

}  // namespace

Material readMaterial(const xml::Element& element, Vec2 extent) {
    element.allow({"name", "colour", "second", "vary", "gloss"}, {"bumps", "facets", "spots"});
    Material material{.name = element.required("name").word().value_or(""),
                      .colour = colourOf(element.required("colour")),
                      .vary = numberOf(element["vary"], shares),
                      .gloss = numberOf(element["gloss"], shares)};
    material.second = colourOf(element["second"], material.colour);
    for (const xml::Element& child : element.children()) {
        if (child.is("bumps")) material.details.push_back(readDetail(child, Detail::Kind::Bumps, extent));
        if (child.is("facets")) material.details.push_back(readDetail(child, Detail::Kind::Facets, extent));
        if (child.is("spots")) material.details.push_back(readDetail(child, Detail::Kind::Spots, extent));
    }
    if (material.details.size() > detailLimit) {
        element.error(fmt::format("this material is past the limit of {} details", detailLimit));
    }
    return material;
}

Grain readGrain(const xml::Element& element, Vec2 extent) {
    const Vec2 size = pairOf(element.required("size"), featureSizes, extent);
    return grainOf(size, extent, element["octaves"].integer(1, 6).value_or(4));
}

Threshold readThreshold(const xml::Element& element) {
    const Threshold usual;
    return {numberOf(element["share"], shares, usual.share), numberOf(element["soft"], {0.01, 2}, usual.soft)};
}

}  // namespace cresset::bake::surface
