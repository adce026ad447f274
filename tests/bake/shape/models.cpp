#include "models.hpp"

#include <stdexcept>

#include "formats/formats.hpp"
#include "xml/document.hpp"

namespace cresset::recipes {

namespace {

constexpr Vec3 lift{0, 100, 0};

/// Without culling, which is exact only near the surface.
bake::shape::Field fieldOf(const bake::shape::Solid& solid) {
    return {solid, bake::shape::anySubstance, bake::shape::Culling::None};
}

}  // namespace

std::string modelText(std::string_view body, std::string_view attributes) {
    constexpr std::string_view materials =
        "<material name='red' colour='#f00'/><material name='blue' colour='#00f'/>"
        "<material name='lamp' colour='#000' glow='#0f0'/><material name='jelly' colour='#888' clear='30'/>";
    return fmt::format("<model {}>{}\n{}</model>", attributes, materials, body);
}

bake::shape::Model modelFrom(std::string_view text, const std::filesystem::path& file) {
    Problems problems;
    auto document = xml::Document::parse(text, file, problems);
    const bool isModel = document && document->conformTo(formats::named("model"));
    auto model = isModel ? bake::shape::readModel(document->root(), problems) : std::nullopt;
    if (!model || !problems.sorted().empty()) throw std::runtime_error(linesOf(problems));
    return std::move(*model);
}

Shape::Shape(std::string_view parts, std::string_view declarations)
    : solid_(modelFrom(modelText(fmt::format("{}<group at='0 {} 0'>{}</group>", declarations, lift.y, parts)))
                 .shots.back()
                 .solid) {}

float Shape::distance(Vec3 at) const {
    constexpr float reach = 50;
    return fieldOf(*solid_).distance(at + lift, reach);
}

bake::shape::Coat Shape::coat(Vec3 at, Vec3 normal) const {
    return fieldOf(*solid_).coat({.at = at + lift, .normal = normal});
}

}  // namespace cresset::recipes
