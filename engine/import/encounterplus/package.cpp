#include "import/encounterplus/package.hpp"

#include "archive/zip.hpp"
#include "base/text.hpp"
#include "import/encounterplus/fields.hpp"

namespace cresset::foreign::encounterplus {

namespace fs = std::filesystem;

namespace {

constexpr std::string_view jsonRefusal = "this is the newer JSON export of Encounter+; only its XML export can be read";

std::optional<FileHandle> indexOf(const FileTree& tree) {
    const std::optional<FileHandle> module = tree.file("module.xml");
    return module ? module : tree.file("campaign.xml");
}

bool hasJsonIndex(const FileTree& tree) {
    return tree.file("module.json") || tree.file("campaign.json") || tree.file("maps.json");
}

/// The tree itself, or the folder in it that a person zipped.
Result<FileTree> moduleIn(const FileTree& tree) {
    if (indexOf(tree)) return tree;
    std::vector<FileTree> inside = tree.branches();
    const bool isJson = hasJsonIndex(tree) || std::ranges::any_of(inside, hasJsonIndex);
    std::erase_if(inside, [](const FileTree& branch) { return !indexOf(branch); });
    if (inside.size() == 1) return inside.front();
    if (!inside.empty()) return failure("it holds {} modules; give one at a time", inside.size());
    if (isJson) return failure(jsonRefusal);
    return failure("it has no module.xml or campaign.xml, so it is no Encounter+ module; a mod goes after --mod");
}

}  // namespace

std::optional<Package> Package::open(const fs::path& path, Problems& problems, const xml::Element* parsed) {
    const bool isModule = isFolder(path) || isZip(path);
    Result<FileTree> tree = FileTree(isModule ? path : path.has_parent_path() ? path.parent_path() : ".");
    if (isZip(path)) tree = openZip(path);
    if (isModule) tree = tree.and_then(moduleIn);
    if (!isModule && parsed == nullptr && isJson(readFile(path, xml::fileLimit).value_or("")))
        tree = failure(jsonRefusal);
    if (!tree) {
        problems.error({path}, tree.error());
        return std::nullopt;
    }
    if (parsed != nullptr) return Package(*tree, std::nullopt, parsed);
    std::optional<xml::Document> document = xml::Document::load(isModule ? *indexOf(*tree) : path, problems);
    if (!document) return std::nullopt;
    return Package(*tree, std::move(document), nullptr);
}

bool Package::isUnpacked(const fs::path& path) {
    return isFolder(path) && (indexOf(FileTree(path)) || hasJsonIndex(FileTree(path)));
}

bool Package::isJson(std::string_view head) {
    const std::size_t first = head.find_first_not_of(" \t\r\n\xef\xbb\xbf");
    if (first == std::string_view::npos || (head[first] != '{' && head[first] != '[')) return false;
    return head.find("\"gridSize\"") != std::string_view::npos || head.find("\"slug\"") != std::string_view::npos;
}

std::vector<const xml::Element*> Package::all(std::string_view name) const {
    return root().is(name) ? std::vector{&root()} : childrenNamed(root(), name);
}

std::optional<FileHandle> Package::file(const xml::Value& name) const {
    if (!name) return std::nullopt;
    const fs::path relative = pathFromText(name.text());
    const bool leaves = leadsOut(relative);
    std::optional<FileHandle> found = leaves ? std::nullopt : files_.file(relative);
    if (found) return found;
    name.warning(leaves ? fmt::format("the {} {} leads out of the map's folder, and is not read", name.name(),
                                      inQuotes(name.text()))
                        : fmt::format("the {} {} is missing", name.name(), inQuotes(name.text())));
    return std::nullopt;
}

}  // namespace cresset::foreign::encounterplus
