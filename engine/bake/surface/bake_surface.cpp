#include "bake/surface/bake_surface.hpp"

#include "bake/surface/lighting.hpp"
#include "bake/surface/plan.hpp"
#include "bake/surface/read_surface.hpp"

namespace cresset::bake {

std::optional<std::vector<BakedImage>> bakeSurface(const xml::Element& root, const std::string& stem, Workers& workers,
                                                   Problems& problems) {
    const std::size_t errorsBefore = problems.errorCount();
    const surface::Surface model = surface::readSurface(root, problems);
    if (problems.errorCount() > errorsBefore) return std::nullopt;

    const auto plans = surface::plansOf(model);
    if (!plans) {
        root.error(plans.error());
        return std::nullopt;
    }
    std::vector<BakedImage> images;
    for (const surface::Plan& plan : *plans) {
        const surface::Relief relief = surface::reliefOf(plan, model.sheet, workers);
        images.push_back({stem + plan.suffix + ".png", surface::lit(relief, model.sheet, model.light, workers)});
    }
    return images;
}

std::optional<std::vector<BakedImage>> bakeLibrary(const xml::Element& root, Problems& problems) {
    const std::size_t errorsBefore = problems.errorCount();
    surface::checkLibrary(root);
    if (problems.errorCount() > errorsBefore) return std::nullopt;
    return std::vector<BakedImage>{};
}

}  // namespace cresset::bake
