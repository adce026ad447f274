// Finds the definitions that a command line names.
#pragma once

#include <span>
#include <vector>

#include <fmt/format.h>

#include "base/problems.hpp"
#include "content/name_hints.hpp"

namespace cresset::cli {

/// Gives none, with an error, if there is no `noun` by that name.
template <class T>
Id<T> findNamed(const Catalogue<T>& catalogue, std::string_view name, std::string_view noun, Problems& problems) {
    const Id<T> id = catalogue.find(trimmed(name));
    if (!id) problems.error({}, fmt::format("no {} {}{}", noun, inQuotes(name), hintAmong(catalogue, name)));
    return id;
}

/// Has none in the place of each that is unknown, with an error.
template <class T>
std::vector<Id<T>> findAllNamed(const Catalogue<T>& catalogue, std::span<const std::string> names,
                                std::string_view noun, Problems& problems) {
    std::vector<Id<T>> ids;
    ids.reserve(names.size());
    for (const std::string& name : names) ids.push_back(findNamed(catalogue, name, noun, problems));
    return ids;
}

}  // namespace cresset::cli
