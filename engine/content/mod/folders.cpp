#include "content/mod/folders.hpp"

#include <algorithm>

#include "base/files.hpp"
#include "content/mod/manifest.hpp"
#include "formats/formats.hpp"
#include "xml/document.hpp"

namespace cresset {

std::string nameOfFolder(const FileTree& tree) { return ownNameOf(tree.root()); }

bool isInnerFolder(const FileTree& tree) { return tree.isOnDisk() && xml::Names(modFolders).has(nameOfFolder(tree)); }

std::string_view homeOf(const FileTree& tree, const std::filesystem::path& file) {
    if (!tree.holds(file) || sameWord(file.filename().native(), manifestName)) return {};
    const auto isRootOf = [](std::string_view format, std::string_view name) {
        return std::ranges::any_of(formats::named(format).roots, [&](const auto* root) { return root->isNamed(name); });
    };
    Problems ignored;
    const std::optional<xml::Document> document = xml::Document::load(tree.open(file), ignored);
    if (!document) return isRootOf("database", file.stem().native()) ? "databases" : "";
    const xml::Element& root = document->root();
    if (root.is("level")) return "maps";
    if (isRootOf("model", root.name()) || isRootOf("surface", root.name())) return "gfx/models";
    // A name is asked for too, as other programs' files have elements called <item> or <sound>.
    const auto isDefinition = [](const xml::Element& element) {
        return element["name"] && formats::named("database").roots.front()->child(element.name()) != nullptr;
    };
    const bool isDatabase =
        isRootOf("database", root.name()) || isDefinition(root) || std::ranges::any_of(root.children(), isDefinition);
    return isDatabase ? "databases" : "";
}

}  // namespace cresset
