// Keeps what is asked for a moment too early, and repeats a move whose key is held.
#pragma once

#include <vector>

#include "sim/command.hpp"
#include "ui/input/keys.hpp"

namespace cresset::ui {

class CommandBuffer {
public:
    /// Of moves. More would carry the party on long after the player has stopped.
    static constexpr std::size_t capacity = 2;

    /// Moves wait their turn, and so does reaching for what will be ahead after them. All else, an attack above all,
    /// goes as soon as it can, or is forgotten at `deadline`.
    void add(const Command& command, Ticks deadline);
    void hold(Key held, const Command& move);
    void release(Key released);
    void forgetMoves();

    /// The next command that need not wait. It may be one that the rules refuse.
    std::optional<Command> take(const World& world);
    /// Whether any command needs time to pass.
    bool isWaiting(const World& world) const;

private:
    struct Held {
        Key key{};
        Command move;
    };
    struct Deed {
        Command command;
        Ticks deadline{};
        bool hasWaited = false;
    };

    std::vector<Command> moves_;
    std::vector<Held> held_;  ///< In the order of pressing.
    std::vector<Deed> deeds_;
};

}  // namespace cresset::ui
