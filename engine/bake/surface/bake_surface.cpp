#include "bake/surface/bake_surface.hpp"

#include "bake/surface/glow.hpp"
#include "bake/surface/lighting.hpp"
#include "bake/surface/plan.hpp"
#include "bake/surface/read_surface.hpp"
#include "base/text.hpp"
#include "image/encode.hpp"

namespace cresset::bake {
namespace {

/// How many pixels each way one of a draft stands for. It divides both sides, so that the draft still tiles.
int draftSideOf(Size size) {
    constexpr int fewestPixels = 128;
    int side = 1;
    while (size.width % (2 * side) == 0 && size.height % (2 * side) == 0 && size.width / (2 * side) >= fewestPixels) {
        side *= 2;
    }
    return side;
}

Image enlarged(const Image& small, int side) {
    Image image({small.width() * side, small.height() * side});
    for (int y = 0; y < image.height(); ++y) {
        for (int x = 0; x < image.width(); ++x) image.at(x, y) = small.at(x / side, y / side);
    }
    return image;
}

}  // namespace

std::optional<std::vector<BakedImage>> bakeSurface(const xml::Element& root, const std::string& stem, Crew& crew,
                                                   Problems& problems) {
    surface::Surface model = surface::readSurface(root, problems);
    if (problems.hasErrors()) return std::nullopt;

    const int side = crew.quality() == BakeQuality::Draft ? draftSideOf(model.sheet.size) : 1;
    model.sheet.size = {model.sheet.size.width / side, model.sheet.size.height / side};
    model.sheet.pixel *= static_cast<float>(side);
    const auto plans = surface::plansOf(model);
    if (!plans) {
        root.error(plans.error());
        return std::nullopt;
    }
    std::vector<BakedImage> images;
    const auto add = [&](const std::string& suffix, const Image& image) {
        const auto jpegQuality = isOpaque(image) ? model.jpegQuality : std::nullopt;
        images.push_back({stem + suffix + (jpegQuality ? ".jpg" : ".png"), enlarged(image, side), jpegQuality});
    };
    crew.expectPasses(2 * plans->size());
    for (const surface::Plan& plan : *plans) {
        const surface::Relief relief = surface::reliefOf(plan, model.sheet, crew);
        const Image picture = surface::lit(relief, model.sheet, model.light, crew);
        add(plan.suffix, picture);
        const auto glow = surface::glowOf(relief, picture, model.sheet);
        if (!glow) continue;
        const std::string glowSuffix = plan.suffix + "_glow";
        if (std::ranges::find(*plans, glowSuffix, &surface::Plan::suffix) != plans->end()) {
            root.error(fmt::format("{} would be both a variant and the glow of what is luminous; rename the variant",
                                   inQuotes(stem + glowSuffix)));
            return std::nullopt;
        }
        add(glowSuffix, *glow);
    }
    return images;
}

}  // namespace cresset::bake
