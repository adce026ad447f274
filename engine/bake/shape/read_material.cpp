#include "bake/shape/read_material.hpp"

#include <array>

#include "bake/shape/attributes.hpp"

namespace cresset::bake::shape {

namespace {

constexpr std::size_t detailLimit = 12;

/// In the order of Detail::Kind.
constexpr std::array<std::string_view, 9> detailNames{"mottle", "spots", "veins", "cracks", "warts",
                                                      "edges",  "grime", "dust",  "belly"};

std::optional<float> shareIfGiven(const xml::Value& value) {
    return value ? std::optional(numberOf(value)) : std::nullopt;
}

Detail readDetail(const xml::Element& element, Detail::Kind kind) {
    const Detail usual;
    return {.kind = kind,
            .size = extentOf(element["size"]),
            .share = numberOf(element["share"], usual.share),
            .opacity = numberOf(element["opacity"], usual.opacity),
            .height = numberOf(element["height"]),
            .colour = colourOf(element["colour"]),
            .glow = colourOf(element["glow"]),
            .gloss = shareIfGiven(element["gloss"]),
            .metal = shareIfGiven(element["metal"])};
}

}  // namespace

Material readMaterial(const xml::Element& element) {
    Material material{.coat = {.colour = colourOf(element["colour"]).value_or(Vec3{}),
                               .glow = colourOf(element["glow"]).value_or(Vec3{}),
                               .gloss = numberOf(element["gloss"]),
                               .metal = numberOf(element["metal"]),
                               .clear = numberOf(element["clear"])}};
    for (const xml::Element& child : element.children()) {
        for (std::size_t kind = 0; kind < detailNames.size(); ++kind) {
            if (child.is(detailNames[kind])) {
                material.details.push_back(readDetail(child, static_cast<Detail::Kind>(kind)));
            }
        }
    }
    if (material.details.size() > detailLimit) {
        element.error(fmt::format("this material is past the limit of {} details", detailLimit));
    }
    return material;
}

}  // namespace cresset::bake::shape
