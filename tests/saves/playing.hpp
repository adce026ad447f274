// Games of the frozen content, for tests that save and record them.
#pragma once

#include "saves/recording.hpp"
#include "saves/save_file.hpp"
#include "support/random_game.hpp"

namespace cresset {

/// Throws at a word that can't be done.
void playWords(Playthrough& game, std::string_view words, Recorder* recorder = nullptr);

/// Throws at any problem.
Playthrough gameAfter(std::string_view words, const NewGame& start = {}, const Content& content = frozenContent());

/// Throws if there is no `old`.
std::string withReplaced(std::string text, std::string_view old, std::string_view with);

/// A save as one would prepare it for editing by hand.
std::string withoutChecksum(std::string save);

}  // namespace cresset
