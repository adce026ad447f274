// The element <game>, which is the whole of a playthrough in a save, and its start in a recording.
#pragma once

#include <functional>

#include "saves/playthrough.hpp"
#include "xml/element.hpp"

namespace cresset {

/// `file` is the one that it will be in, if any.
std::string gameText(const Playthrough& game, const std::filesystem::path& file);

std::optional<Playthrough> readGame(const Content& content, const xml::Element& element, Problems& problems);

/// Changes a level that has just been read for what has been edited in its file since it was written.
using LevelAmender = std::function<void(const Level& level, LevelState& state)>;

/// As `readGame`, into a game that is new, and so has its levels open already. Without `amend`, a level only gains the
/// items that are new in its file.
void readGameInto(Playthrough& game, const xml::Element& element, Problems& problems, const LevelAmender& amend = {});

}  // namespace cresset
