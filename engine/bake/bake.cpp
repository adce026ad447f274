#include "bake/bake.hpp"

#include "bake/shape/bake_shape.hpp"
#include "bake/surface/bake_surface.hpp"
#include "base/text.hpp"
#include "xml/document.hpp"

namespace cresset {

std::optional<std::vector<BakedImage>> bakeModel(const std::filesystem::path& file, Workers& workers,
                                                 Problems& problems, BakeQuality quality) {
    const auto document = xml::Document::load(file, problems);
    if (!document || !document->root().hasReadableFormat(modelFormat)) return std::nullopt;
    const xml::Element& root = document->root();
    const std::string stem = file.stem();
    if (root.is("model")) return bake::bakeShape(root, stem, quality, workers, problems);
    if (root.is("materials")) return bake::bakeMaterials(root, problems);
    if (root.is("surface")) return bake::bakeSurface(root, stem, workers, problems);
    if (root.is("library")) return bake::bakeLibrary(root, problems);
    if (root.is("flame")) return bake::bakeFlame(root, stem, workers, problems);
    if (root.is("sky")) return bake::bakeSky(root, stem, workers, problems);
    root.error(fmt::format("a model starts with <model>, <materials>, <surface>, <library>, <flame> or <sky>, not {}",
                           inQuotes(root.name())));
    return std::nullopt;
}

}  // namespace cresset
