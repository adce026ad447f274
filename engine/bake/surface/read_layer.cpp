#include "bake/surface/read_layer.hpp"

#include <array>

#include "bake/surface/attributes.hpp"
#include "bake/surface/read_material.hpp"
#include "bake/surface/read_region.hpp"

namespace cresset::bake::surface {

namespace {

constexpr std::array<std::string_view, 6> actionNames{"lay", "heap", "emboss", "paint", "stain", "cut"};

int countOf(const xml::Value& value, int fewest = 1) { return value.integer().value_or(fewest); }

Bond readCourses(const xml::Element& element) {
    return Courses{countOf(element["rows"]), countOf(element["blocks"]), numberOf(element["uneven"]),
                   numberOf(element["split"]), element["upright"].flag().value_or(false)};
}

Bond readFlagstones(const xml::Element& element) { return Flagstones{countOf(element["count"])}; }

Bond readCobbles(const xml::Element& element) { return Cobbles{countOf(element["columns"]), countOf(element["rows"])}; }

Bond readWedges(const xml::Element& element) {
    const float from = numberOf(element["from"]);
    const float to = numberOf(element["to"], from + 360);
    if (to <= from || to > from + 360) element["to"].mustBe("more than \"from\", by at most 360");
    constexpr float up = -90;
    return Wedges{pointOf(element["centre"]), countOf(element["count"], 2), (from + up) * degree, (to + up) * degree};
}

std::optional<Bond> readBond(const xml::Element& element) {
    if (element.is("courses")) return readCourses(element);
    if (element.is("flagstones")) return readFlagstones(element);
    if (element.is("cobbles")) return readCobbles(element);
    if (element.is("wedges")) return readWedges(element);
    return std::nullopt;
}

std::optional<Masonry> readMasonry(const xml::Element& layer) {
    std::optional<Masonry> masonry;
    for (const xml::Element& child : layer.children()) {
        const auto bond = readBond(child);
        if (!bond) continue;
        if (masonry) child.error("a layer can be divided into blocks in only one way");
        masonry = Masonry{.bond = *bond,
                          .gap = numberOf(child["gap"], 0.5F),
                          .skew = numberOf(child["skew"]),
                          .corners = numberOf(child["corners"]),
                          .jut = numberOf(child["jut"]),
                          .tilt = numberOf(child["tilt"]),
                          .cracked = numberOf(child["cracked"])};
    }
    return masonry;
}

std::optional<Patches> readPatches(const xml::Element& layer, Vec2 extent) {
    const xml::Element* element = layer.child("patches");
    if (element == nullptr) return std::nullopt;
    return Patches{readGrain(*element, extent), readThreshold(*element), numberOf((*element)["hollows"]),
                   numberOf((*element)["level"])};
}

/// A reach, and perhaps the size of the noise's features.
Wear readWear(const xml::Value& value, Vec2 extent, int octaves) {
    constexpr float usualSizeToReach = 5;
    constexpr float finest = 0.05F;
    const auto numbers = floatsOf(value.numbers());
    if (numbers.empty()) return {};
    const float asked = numbers.size() == 2 ? numbers[1] : usualSizeToReach * numbers[0];
    const float size = std::max(asked, finest);
    return {numbers[0], grainOf({size, size}, extent, octaves)};
}

Edge readEdge(const xml::Element& element, Vec2 extent) {
    const Vec2 bevel = pairOf(element["bevel"]);
    return {.bevelWidth = bevel.x,
            .bevelDrop = bevel.y,
            .profile = element["profile"].choice<Profile>({"round", "straight"}).value_or(Profile::Round),
            .fade = numberOf(element["fade"]),
            .wobble = readWear(element["wobble"], extent, 4),
            .ragged = readWear(element["ragged"], extent, 4),
            .chips = readWear(element["chips"], extent, 3)};
}

}  // namespace

std::optional<Action> actionOf(const xml::Element& element) {
    const auto* name = std::ranges::find_if(actionNames, [&](std::string_view known) { return element.is(known); });
    return name == actionNames.end() ? std::nullopt : std::optional(static_cast<Action>(name - actionNames.begin()));
}

Layer readLayer(const xml::Element& element, Action action, Vec2 extent) {
    return {.action = action,
            .region = readRegion(element, extent),
            .edge = readEdge(element, extent),
            .height = numberOf(element["height"]),
            .slope = pointOf(element["slope"]),
            .opacity = numberOf(element["opacity"], 1),
            .masonry = readMasonry(element),
            .patches = readPatches(element, extent),
            .seed = seedOf(element["seed"]).branch(seedOfName(element["material"].text()).bits)};
}

}  // namespace cresset::bake::surface
