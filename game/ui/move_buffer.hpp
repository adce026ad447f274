// Keeps the keys that are pressed while the party is still moving, and repeats one that is held.
#pragma once

#include <vector>

#include "ui/input.hpp"

namespace cresset::ui {

class MoveBuffer {
public:
    /// More would carry the party on long after the player has stopped.
    static constexpr std::size_t capacity = 2;

    void press(Key key, Command command);
    void release(Key key);
    void clear();

    /// The next command, if the party is ready for it.
    std::optional<Command> take(const World& world);

private:
    struct Held {
        Key key{};
        Command command{};
    };

    std::vector<Command> waiting_;
    std::vector<Held> held_;  ///< In the order of pressing.
};

}  // namespace cresset::ui
