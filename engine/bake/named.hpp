// Things that a model's file names once and then uses: materials, definitions, poses and motifs.
#pragma once

#include <map>
#include <string>
#include <vector>

#include "base/text.hpp"
#include "xml/element.hpp"

namespace cresset::bake {

template <class T>
using Named = std::map<std::string, T, std::less<>>;

/// The end of an error about a name that isn't known. Empty if nothing is like it, or if the error won't be shown.
template <class T>
std::string suggestionFor(const xml::Value& name, const Named<T>& known) {
    if (!name.hasRoomForError()) return {};
    std::vector<std::string_view> names;
    names.reserve(known.size());
    for (const auto& entry : known) names.emplace_back(entry.first);
    return didYouMean(name.text(), names);
}

}  // namespace cresset::bake
