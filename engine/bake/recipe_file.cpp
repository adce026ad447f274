#include "bake/recipe_file.hpp"

#include <algorithm>

#include <fmt/core.h>

#include "base/files.hpp"
#include "formats/formats.hpp"

namespace cresset::bake {

bool checkPlainName(const xml::Value& value) {
    constexpr std::size_t nameLengthLimit = 40;
    const auto isPlain = [](char c) { return (c >= 'a' && c <= 'z') || (c >= '0' && c <= '9') || c == '_'; };
    const std::string_view name = value.text();
    if (!name.empty() && name.size() <= nameLengthLimit && std::ranges::all_of(name, isPlain)) return true;
    value.mustBe(fmt::format("1 to {} small letters, digits and underscores", nameLengthLimit));
    return false;
}

std::optional<std::filesystem::path> libraryFile(const xml::Value& name) {
    if (!checkPlainName(name)) return std::nullopt;
    const std::string fileName = fmt::format("{}.xml", name.text());
    std::filesystem::path file = name.location().file.replace_filename(fileName);
    if (!isFile(file)) {
        name.error(fmt::format("there is no {} beside this file", fileName));
        return std::nullopt;
    }
    if (std::error_code ignored; std::filesystem::is_symlink(file, ignored)) {
        name.error(fmt::format("{} is a link, which could lead out of the mod; copy the file here", fileName));
        return std::nullopt;
    }
    return file;
}

std::optional<xml::Document> loadRecipe(const std::filesystem::path& file, Problems& problems) {
    std::optional<xml::Document> document = xml::Document::load(file, problems);
    if (!document) return std::nullopt;
    const xml::Element& root = document->root();
    for (const std::string_view name : {"model", "surface"}) {
        const xml::Format& format = formats::named(name);
        const auto isRoot = [&](const xml::Form* form) { return form->isNamed(root.name()); };
        if (!std::ranges::any_of(format.roots, isRoot)) continue;
        return document->conformTo(format) ? std::move(document) : std::nullopt;
    }
    root.error(fmt::format("a model starts with <model>, <materials>, <surface>, <library>, <flame> or <sky>, not {}",
                           inQuotes(root.name())));
    return std::nullopt;
}

std::optional<xml::Document> loadLibrary(const xml::Value& name, std::string_view rootName, Problems& problems) {
    const auto file = libraryFile(name);
    auto library = file ? loadRecipe(*file, problems) : std::nullopt;
    if (!library || library->root().is(rootName)) return library;
    name.error(fmt::format("{} doesn't start with <{}>", file->filename().native(), rootName));
    return std::nullopt;
}

}  // namespace cresset::bake
