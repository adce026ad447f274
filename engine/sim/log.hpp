// What the player has been told. It is saved beside the world, and has no bearing on it.
#pragma once

#include <array>
#include <cstdint>
#include <deque>
#include <string>
#include <string_view>

#include "sim/interval.hpp"

namespace cresset {

/// Whether news is good or bad. The words say so too: colour only repeats it.
enum class Tone : std::uint8_t { Plain, Good, Bad, Notable };
inline constexpr std::array<std::string_view, 4> toneNames{"plain", "good", "bad", "notable"};

struct Message {
    std::string text;
    Tone tone = Tone::Plain;
    /// The view shows it in some other way, as with each blow of a fight, so it is only for the log.
    bool isQuiet = false;
    Ticks at{};
    int repeats = 1;

    /// With "(×3)" after it, if it came again and again.
    std::string line() const;
};

class MessageLog {
public:
    static constexpr std::size_t limit = 500;
    static constexpr int repeatLimit = 1'000'000;

    void add(Message message, Ticks now);
    /// The oldest first.
    const std::deque<Message>& messages() const { return messages_; }

private:
    std::deque<Message> messages_;
};

}  // namespace cresset
