#include "bake/bake.hpp"

#include "bake/recipe_file.hpp"
#include "bake/shape/bake_shape.hpp"
#include "bake/shape/read_model.hpp"
#include "bake/surface/bake_surface.hpp"
#include "bake/surface/read_surface.hpp"

namespace cresset {
namespace {

/// A library only serves other files, so it has no pictures.
std::optional<std::vector<BakedImage>> checkLibrary(const xml::Element& root, const Problems& problems) {
    if (root.is("materials")) {
        bake::shape::readMaterials(root);
    } else {
        bake::surface::checkLibrary(root);
    }
    if (problems.hasErrors()) return std::nullopt;
    return std::vector<BakedImage>{};
}

std::optional<std::vector<BakedImage>> bakeRoot(const xml::Element& root, const std::string& stem, bake::Crew& crew,
                                                Problems& problems) {
    if (root.is("model")) return bake::bakeShape(root, stem, crew, problems);
    if (root.is("surface")) return bake::bakeSurface(root, stem, crew, problems);
    if (root.is("flame")) return bake::bakeFlame(root, stem, crew, problems);
    if (root.is("sky")) return bake::bakeSky(root, stem, crew, problems);
    return checkLibrary(root, problems);
}

/// `problems` starts empty, so that any error in it is this file's.
std::optional<std::vector<BakedImage>> bakeFile(const std::filesystem::path& file, bake::Crew& crew,
                                                Problems& problems) {
    const auto document = bake::loadRecipe(file, problems);
    if (!document) return std::nullopt;
    try {
        return bakeRoot(document->root(), file.stem(), crew, problems);
    } catch (const bake::Stopped&) {
        return std::nullopt;
    }
}

}  // namespace

std::optional<std::vector<BakedImage>> bakeModel(const std::filesystem::path& file, Workers& workers,
                                                 Problems& problems, const BakeOrder& order) {
    bake::Crew crew(workers, order);
    Problems own;
    auto images = bakeFile(file, crew, own);
    for (Problem& problem : own.sorted()) problems.add(std::move(problem));
    return images;
}

}  // namespace cresset
