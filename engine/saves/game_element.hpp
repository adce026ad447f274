// The element <game>, which is the whole of a playthrough in a save, and its start in a recording.
#pragma once

#include "saves/playthrough.hpp"
#include "xml/element.hpp"

namespace cresset {

/// `file` is the one that it will be in, if any.
std::string gameText(const Playthrough& game, const std::filesystem::path& file);

std::optional<Playthrough> readGame(const Content& content, const xml::Element& element, Problems& problems);

}  // namespace cresset
