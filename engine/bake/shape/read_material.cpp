#include "bake/shape/read_material.hpp"

#include <array>

#include "bake/shape/attributes.hpp"

namespace cresset::bake::shape {

namespace {

constexpr std::size_t detailLimit = 12;
constexpr Range patternSizes{0.05, 1000};

/// In the order of Detail::Kind.
constexpr std::array<std::string_view, 9> detailNames{"mottle", "spots", "veins", "cracks", "warts",
                                                      "edges",  "grime", "dust",  "belly"};

std::optional<float> shareIfGiven(const xml::Value& value) {
    return value ? std::optional(numberOf(value, shares)) : std::nullopt;
}

Detail readDetail(const xml::Element& element, Detail::Kind kind) {
    element.allow({"size", "share", "opacity", "height", "colour", "glow", "gloss", "metal"});
    const Detail usual;
    return {.kind = kind,
            .size = extentOf(element["size"], patternSizes),
            .share = numberOf(element["share"], shares, usual.share),
            .opacity = numberOf(element["opacity"], shares, usual.opacity),
            .height = numberOf(element["height"], {-10, 10}),
            .colour = colourOf(element["colour"]),
            .glow = colourOf(element["glow"]),
            .gloss = shareIfGiven(element["gloss"]),
            .metal = shareIfGiven(element["metal"])};
}

}  // namespace

Material readMaterial(const xml::Element& element) {
    element.allow({"name", "colour", "glow", "gloss", "metal", "clear"}, detailNames);
    Material material{.coat = {.colour = colourOf(element.required("colour")).value_or(Vec3{}),
                               .glow = colourOf(element["glow"]).value_or(Vec3{}),
                               .gloss = numberOf(element["gloss"], shares),
                               .metal = numberOf(element["metal"], shares),
                               .clear = numberOf(element["clear"], margins)}};
    for (const xml::Element& child : element.children()) {
        for (std::size_t kind = 0; kind < detailNames.size(); ++kind) {
            if (child.is(detailNames[kind]))
                material.details.push_back(readDetail(child, static_cast<Detail::Kind>(kind)));
        }
    }
    if (material.details.size() > detailLimit) {
        element.error(fmt::format("this material is past the limit of {} details", detailLimit));
    }
    return material;
}

}  // namespace cresset::bake::shape
