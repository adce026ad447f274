#include "bake/surface/read_material.hpp"

#include "bake/surface/attributes.hpp"

namespace cresset::bake::surface {

namespace {

constexpr std::size_t detailLimit = 12;

Detail readDetail(const xml::Element& element, Detail::Kind kind, Vec2 extent) {
    const float opacity = numberOf(element["opacity"], 1);
    return {.kind = kind,
            .grain = readGrain(element, extent),
            .threshold = readThreshold(element),
            .height = numberOf(element["height"]),
            .shade = numberOf(element["shade"]),
            .colour = colourOf(element["colour"]),
            .opacity = element["colour"] ? opacity : 0};
}

}  // namespace

Material readMaterial(const xml::Element& element, Vec2 extent) {
    Material material{.name = element["name"].word().value_or(""),
                      .colour = colourOf(element["colour"]),
                      .vary = numberOf(element["vary"]),
                      .gloss = numberOf(element["gloss"]),
                      .luminous = numberOf(element["luminous"])};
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
    const Vec2 size = pairOf(element["size"], extent);
    return grainOf(size, extent, element["octaves"].integer().value_or(4));
}

Threshold readThreshold(const xml::Element& element) {
    const Threshold usual;
    return {numberOf(element["share"], usual.share), numberOf(element["soft"], usual.soft)};
}

}  // namespace cresset::bake::surface
