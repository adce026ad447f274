#include "bake/library.hpp"

#include <algorithm>

#include <fmt/core.h>

#include "bake/bake.hpp"
#include "base/files.hpp"

namespace cresset::bake {

bool checkPlainName(const xml::Value& value) {
    constexpr std::size_t nameLengthLimit = 40;
    const auto isPlain = [](char c) { return (c >= 'a' && c <= 'z') || (c >= '0' && c <= '9') || c == '_'; };
    const std::string_view name = value.text();
    if (!name.empty() && name.size() <= nameLengthLimit && std::ranges::all_of(name, isPlain)) return true;
    value.mustBe(fmt::format("1 to {} small letters, digits and underscores", nameLengthLimit));
    return false;
}

std::optional<xml::Document> loadLibrary(const xml::Value& name, std::string_view rootName, Problems& problems) {
    if (!checkPlainName(name)) return std::nullopt;
    const std::string fileName = fmt::format("{}.xml", name.text());
    const std::filesystem::path file = name.location().file.replace_filename(fileName);
    if (!isFile(file)) {
        name.error(fmt::format("there is no {} beside this file", fileName));
        return std::nullopt;
    }
    if (std::error_code ignored; std::filesystem::is_symlink(file, ignored)) {
        name.error(fmt::format("{} is a link, which could lead out of the mod; copy the file here", fileName));
        return std::nullopt;
    }
    auto library = xml::Document::load(file, problems);
    if (!library || !library->root().hasReadableFormat(modelFormat)) return std::nullopt;
    if (library->root().is(rootName)) return library;
    name.error(fmt::format("{} doesn't start with <{}>", fileName, rootName));
    return std::nullopt;
}

}  // namespace cresset::bake
