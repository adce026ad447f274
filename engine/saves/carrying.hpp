// Takes a game in progress over to content that has been edited since it began.
#pragma once

#include "saves/playthrough.hpp"

namespace cresset {

/// The game as it would be if it were saved, and loaded with `content`. This reads its levels, and so is the slow half.
std::optional<Playthrough> reopened(const Playthrough& game, const Content& content, Problems& problems);

/// The game on the content and the levels of `onto`, whose own state doesn't count. Unlike a save it knows both
/// versions of each level, so an edited group starts afresh, and an item that was moved or taken out follows suit.
/// Warns of what it moves or sets aside.
Playthrough carriedOver(const Playthrough& game, const Playthrough& onto, Problems& problems);

}  // namespace cresset
