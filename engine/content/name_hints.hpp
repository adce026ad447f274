// Guesses which definition was meant by a name that none has.
#pragma once

#include "content/catalogue.hpp"

namespace cresset {

struct NameAndTitle {
    std::string_view name;
    std::string_view title;  ///< May be empty.
};

/// The end of a message, or empty: the nearest name, or else a few whose names or titles have part of `word` in them.
std::string hintAmong(std::span<const NameAndTitle> known, std::string_view word);

template <class T>
NameAndTitle nameAndTitleOf(const T& definition) {
    if constexpr (requires { definition.title; }) {
        return {definition.name, definition.title};
    } else {
        return {definition.name};
    }
}

template <class T>
std::string hintAmong(const Catalogue<T>& catalogue, std::string_view word) {
    std::vector<NameAndTitle> known;
    known.reserve(catalogue.size());
    for (const T& each : catalogue) known.push_back(nameAndTitleOf(each));
    return hintAmong(known, word);
}

}  // namespace cresset
