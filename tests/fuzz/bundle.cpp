#include "bundle.hpp"

#include <algorithm>
#include <cctype>

#include <fmt/core.h>

namespace cresset::fuzz {

namespace {

constexpr std::string_view headingStart = "\n==> ";
constexpr std::string_view headingEnd = " <==\n";

/// Only the file's own name has a dot, so it can't be "..", nor the name of another's folder.
bool isPlainPath(std::string_view name) {
    constexpr std::size_t longest = 60;
    const auto isPlain = [](unsigned char c) { return std::isalnum(c) != 0 || c == '/' || c == '_' || c == '-'; };
    const std::size_t dot = name.find('.');
    return name.size() <= longest && !name.starts_with('/') &&
           (name.ends_with(".xml") || name.ends_with(".svg") || name.ends_with(".lv") || name.ends_with(".atlas")) &&
           dot == name.rfind('.') && std::ranges::all_of(name.substr(0, dot), isPlain);
}

}  // namespace

std::vector<BundledFile> unbundled(std::string_view input) {
    std::vector<BundledFile> files(1);
    for (std::size_t start = input.find(headingStart); start != std::string_view::npos;
         start = input.find(headingStart)) {
        files.back().bytes += input.substr(0, start);
        input.remove_prefix(start + headingStart.size());
        const std::size_t end = input.find(headingEnd);
        if (end == std::string_view::npos || !isPlainPath(input.substr(0, end))) continue;
        files.push_back({std::string(input.substr(0, end))});
        input.remove_prefix(end + headingEnd.size());
    }
    files.back().bytes += input;
    return files;
}

std::string bundled(const std::vector<BundledFile>& files) {
    std::string input;
    for (const BundledFile& file : files) {
        if (!file.name.empty()) input += fmt::format("{}{}{}", headingStart, file.name, headingEnd);
        input += file.bytes;
    }
    return input;
}

}  // namespace cresset::fuzz
