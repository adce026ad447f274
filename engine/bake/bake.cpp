#include "bake/bake.hpp"

#include "bake/shape/bake_shape.hpp"
#include "bake/surface/bake_surface.hpp"
#include "base/text.hpp"
#include "xml/document.hpp"

namespace cresset {
namespace {

std::optional<std::vector<BakedImage>> bakeRoot(const xml::Element& root, const std::string& stem, bake::Crew& crew,
                                                Problems& problems) {
    if (root.is("model")) return bake::bakeShape(root, stem, crew, problems);
    if (root.is("materials")) return bake::bakeMaterials(root, problems);
    if (root.is("surface")) return bake::bakeSurface(root, stem, crew, problems);
    if (root.is("library")) return bake::bakeLibrary(root, problems);
    if (root.is("flame")) return bake::bakeFlame(root, stem, crew, problems);
    if (root.is("sky")) return bake::bakeSky(root, stem, crew, problems);
    root.error(fmt::format("a model starts with <model>, <materials>, <surface>, <library>, <flame> or <sky>, not {}",
                           inQuotes(root.name())));
    return std::nullopt;
}

}  // namespace

std::optional<std::vector<BakedImage>> bakeModel(const std::filesystem::path& file, Workers& workers,
                                                 Problems& problems, const BakeOrder& order) {
    const auto document = xml::Document::load(file, problems);
    if (!document || !document->root().hasReadableFormat(modelFormat)) return std::nullopt;
    bake::Crew crew(workers, order);
    try {
        return bakeRoot(document->root(), file.stem(), crew, problems);
    } catch (const bake::Stopped&) {
        return std::nullopt;
    }
}

}  // namespace cresset
