// A game being played: turns requests and real time into commands and ticks. It needs no window and no clock.
#pragma once

#include <chrono>

#include "saves/recording.hpp"
#include "ui/app/command_buffer.hpp"
#include "ui/hud/hud.hpp"

namespace cresset::ui {

class Game {
public:
    explicit Game(Playthrough start, bool records = false);

    /// Time then passes only while the party acts.
    bool isTurnBased = false;

    /// Does it at once if it can, and else soon.
    void ask(const Command& command);
    /// One of the six moves. With a key, it repeats until that is released.
    void move(Action action, std::optional<Key> held = std::nullopt);
    void release(Key released) { buffer_.release(released); }
    void forgetMoves() { buffer_.forgetMoves(); }
    /// Lets as long pass as a step takes.
    void waitTurn();

    /// Goes on with the same game on other content. A recording starts afresh.
    void carryOn(Playthrough carried);

    void advance(std::chrono::nanoseconds elapsed);
    /// All that has happened since the last call.
    Events takeEvents() { return std::exchange(events_, {}); }

    /// Whether any command was refused since the last call.
    bool takeRefusal() { return std::exchange(wasRefused_, false); }

    const Playthrough& playthrough() const { return played_; }
    /// The same with the log, which is the HUD's while the game goes on.
    Playthrough forSaving() const;
    const World& world() const { return played_.world; }
    /// The share of the next tick that has passed.
    Fixed intoTick() const;
    /// Grows with every command and tick.
    std::uint64_t changeCount() const { return changeCount_; }
    const std::optional<Recorder>& recorder() const { return recorder_; }
    /// Shows a line of the program's own, such as "Saved".
    void say(std::string words) { hud_.say(world(), std::move(words)); }
    Hud& hud() { return hud_; }
    const Hud& hud() const { return hud_; }

private:
    bool timePasses() const;
    void runTick();
    void obey();
    void gatherMissiles();
    void carryOut(const Command& command);
    void announce(const Events& events);

    Playthrough played_;
    std::optional<Recorder> recorder_;
    Hud hud_;
    CommandBuffer buffer_;
    Events events_;
    std::common_type_t<Ticks, std::chrono::nanoseconds> unspent_{};
    Ticks turnEnd_{};
    bool wasRefused_ = false;
    std::uint64_t changeCount_ = 0;
};

}  // namespace cresset::ui
