// What happened, in words: a line for each event that is worth one, and the log that keeps them.
#pragma once

#include <deque>

#include "sim/command.hpp"
#include "ui/words/phrases.hpp"

namespace cresset::ui {

struct Message {
    std::string text;
    Tone tone = Tone::Plain;
    /// The view shows it in some other way, as with each blow of a fight, so it is only for the log.
    bool isQuiet = false;
    Ticks at{};
    int repeats = 1;

    /// With "(× 3)" after it, if it came again and again.
    std::string line() const;
};

std::optional<Message> messageFor(const World& world, const Event& event);
/// What an inscription or a wire has to say. Null for any other event.
const std::string* wordsRead(const World& world, const Event& event);
/// Why the command can't be done, as a sentence.
std::string refusalFor(const World& world, const Command& command, Verdict verdict);

class MessageLog {
public:
    static constexpr std::size_t limit = 500;

    void add(Message message, Ticks now);
    /// The oldest first.
    const std::deque<Message>& messages() const { return messages_; }

private:
    std::deque<Message> messages_;
};

}  // namespace cresset::ui
