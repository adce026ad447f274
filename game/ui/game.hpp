// A game being played: turns input and real time into commands and ticks. It needs no window and no clock.
#pragma once

#include <chrono>

#include "ui/move_buffer.hpp"
#include "ui/presentation.hpp"

namespace cresset::ui {

class Game {
public:
    explicit Game(const World& start, LensKind lens = LensKind::Default, bool isFullscreen = false);

    void handle(const Input& input);
    void advance(std::chrono::nanoseconds elapsed);

    const World& world() const { return world_; }
    const Presentation& presentation() const { return shown_; }
    bool isPaused() const { return shown_.pause != Pause::None; }
    bool isFullscreen() const { return isFullscreen_; }
    bool isOver() const { return isOver_; }

private:
    void on(const Pressed& pressed);
    void on(Released released);
    void on(Focus focus);
    void on(Shortcut shortcut);
    void restart();
    void obey();
    void announce();

    World start_;
    World world_;
    MoveBuffer moves_;
    Events events_;
    std::common_type_t<Ticks, std::chrono::nanoseconds> unspent_{};
    Presentation shown_;
    int moveCount_ = 0;
    const Place* place_ = nullptr;  ///< Whose area the party is in.
    bool isFullscreen_;
    bool isOver_ = false;
};

}  // namespace cresset::ui
