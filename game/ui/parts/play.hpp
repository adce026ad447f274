// What every part of the play screen is given each time that it runs, and what it may ask for.
#pragma once

#include <algorithm>
#include <vector>

#include "sim/champions.hpp"
#include "sim/command.hpp"
#include "sim/world.hpp"
#include "ui/widgets/gallery.hpp"
#include "ui/widgets/ui.hpp"

namespace cresset::ui {

/// Real time, so that what floats and fades does so while the world waits for the player.
using Seconds = std::chrono::duration<float>;

/// Names keys as the player has bound them, on the device that was last used.
struct KeyNames {
    const Bindings& bindings;
    Device device = Device::Keyboard;

    std::string_view operator[](Action action) const { return bindings.keyFor(action, device); }
    std::string_view operator[](Nav nav) const { return keyFor(nav, device); }
};

struct Requests {
    std::vector<Command> commands;  ///< To be done at once and in order, even while time is stopped.
    /// What is not the HUD's to do: a move, `Wait`, `Pause`, `QuickSave` ... whether from a key or from a button.
    std::optional<Action> action;
};

/// When something began to be shown.
struct Stamp {
    Seconds real{};
    Ticks game{};

    /// By whichever clock has gone further: the game's stands still between turns, and races in a rest.
    Seconds since(Stamp earlier) const { return std::max<Seconds>(real - earlier.real, game - earlier.game); }
};

struct Play {
    Ui& ui;
    const World& world;
    Gallery& gallery;
    KeyNames keys;
    Requests& requests;
    Stamp now;
    /// Tooltips and headings keep out of the way while it is. Asked once a run, as it looks at every group.
    bool isFighting = isHunted(world);

    const Content& content() const { return *world.content; }
    void ask(Command command) const { requests.commands.push_back(std::move(command)); }
    /// As if its key were pressed.
    void ask(Action action) const { requests.action = action; }

    /// 1 until the last half second of `lasts`, and 0 after it.
    float opacityOf(Stamp shown, Seconds lasts) const {
        return std::clamp((lasts - now.since(shown)).count() * 2, 0.0F, 1.0F);
    }
};

}  // namespace cresset::ui
