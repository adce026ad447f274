// The whole program that a player meets, with no window and no clock: input and time go in, and frames come out.
#pragma once

#include "ui/input/gestures.hpp"
#include "ui/menus/shell.hpp"

namespace cresset::ui {

struct AppOptions {
    Settings settings;
    std::filesystem::path settingsFile;  ///< Where they are written when they change.
    std::filesystem::path saveFolder;
    NewGame newGame;  ///< The map and the seed of a game that is started from the title.
    bool records = false;
};

/// It opens on the title.
class App {
public:
    /// The content and the workers must outlive it.
    App(const Content& content, Font font, Workers& workers, AppOptions options);

    /// Skips the title. `file` is the save that the game came from, if any.
    Result<void> play(Playthrough played, const std::filesystem::path& file = {});

    /// The title shows its level, from the first named place that has a facing.
    void setBackdrop(Playthrough scene);
    /// Loads its pictures now, and not when the title is first painted. False if one is bad.
    bool loadBackdrop(Problems& problems);

    void resize(Size size);
    void handle(const Input& input);
    void advance(std::chrono::nanoseconds elapsed);
    /// Good until the next call.
    const Image& paint();

    /// The game being played; null at the title.
    const Game* game() const { return shell_.game(); }
    /// What happened in it up to the last `advance`, since the one before.
    const Events& events() const { return events_; }
    /// Whether its time is stopped by a page, or by another window having the focus.
    bool isPaused() const;
    /// Whether the picture stays as it is until there is input.
    bool isStill() const;
    bool isOver() const { return shell_.isOver; }
    const Settings& settings() const { return shell_.settings; }
    const Session& session() const { return shell_.session; }
    /// Of the page in front, or else of the HUD.
    const UiState& boxes() const;

private:
    void onWindow(WindowEvent event);
    void onGesture(const Gesture& gesture);
    void perform(Action action, std::optional<Key> held);
    /// Runs what is in front without painting it.
    void offer(const Gesture& gesture);
    /// Lays out whatever has come to the front.
    void settle();
    void runPage(const Canvas& canvas, const Gesture& gesture);
    Requests runHud(const Rect& clip, const Gesture& gesture);
    void advanceGame(Game& game, std::chrono::nanoseconds elapsed);
    void paintBackdrop();
    void keepSettings();

    Easel easel_;
    Image frame_{defaultSize};
    ViewPainter view_;
    Shell shell_;
    GestureReader gestures_;
    std::filesystem::path settingsFile_;
    Settings keptSettings_;
    std::optional<Playthrough> backdrop_;  ///< The title's.

    std::weak_ptr<Page> front_;
    Events events_;
    Seconds sinceEnding_{};
    bool hasFocus_ = true;
    bool wasClosed_ = false;  ///< And nothing has been pressed since.
};

/// The screen of a game as it is now, with the default settings.
std::optional<Image> screenshotOf(const World& world, Size size, Workers& workers, Problems& problems);

}  // namespace cresset::ui
