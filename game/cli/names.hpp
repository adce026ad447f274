// Finds the definitions that a command line names.
#pragma once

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

}  // namespace cresset::cli
