// What happened, in words: a line for each event that is worth one.
#pragma once

#include <span>

#include "sim/command.hpp"
#include "ui/words/phrases.hpp"

namespace cresset::ui {

std::optional<Message> messageFor(const World& world, const Event& event);
/// For the events of one command, if it was an attack that met nothing.
std::optional<Message> vainBlowIn(std::span<const Event> events);
/// What an inscription or a wire has to say. Null for any other event.
const std::string* wordsRead(const World& world, const Event& event);
/// Why the command can't be done, as a sentence.
std::string refusalFor(const World& world, const Command& command, Verdict verdict);

}  // namespace cresset::ui
