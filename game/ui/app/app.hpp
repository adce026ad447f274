// The whole program that a player meets, with no window and no clock: input and time go in, and frames come out.
#pragma once

#include "ui/app/chimes.hpp"
#include "ui/input/gestures.hpp"
#include "ui/menus/shell.hpp"

namespace cresset::ui {

struct AppOptions {
    Settings settings;
    std::filesystem::path settingsFile;  ///< Where they are written when they change.
    std::filesystem::path saveFolder;
    NewGame newGame;  ///< The map and the seed of a game that is started from the title.
    bool records = false;
    bool showsOverlay = false;
    std::filesystem::path modFolder;  ///< The player's own.
    /// These two last one run: the file keeps the player's own choice until they make another.
    bool startsClassic = false;
    bool startsFullscreen = false;
};

/// All that the app shows which is made from content.
struct Stage {
    const Content* content = nullptr;
    std::optional<Playthrough> game;  ///< None at the title.
    std::optional<Playthrough> backdrop;
    std::shared_ptr<const Textures> textures;  ///< Of the game's level, or else of the backdrop's.
};

/// It opens on the title.
class App {
public:
    /// The content and the workers must outlive it.
    App(const Content& content, Font font, Workers& workers, AppOptions options);

    /// Skips the title. `file` is the save that the game came from, if any.
    Result<void> play(Playthrough played, const std::filesystem::path& file = {});
    /// Gives the title its backdrop, and plays the stage's game if it has one. The pictures are loaded already.
    Result<void> open(Stage first, const std::filesystem::path& file = {});

    /// A copy, which another thread may make again from other content.
    Stage stage() const;
    /// Takes that up. The game goes on from where it is by now. The content must last until it is replaced again, and
    /// for as long as the session's game refers to it. `news` is told to the player.
    void restage(Stage fresh, std::string news);
    void post(Bulletin bulletin) { shell_.bulletin = std::move(bulletin); }

    void resize(Size size);
    void handle(const Input& input);
    void advance(std::chrono::nanoseconds elapsed);
    /// Good until the next call.
    const Image& paint();

    /// The game being played; null at the title.
    const Game* game() const { return shell_.game(); }
    /// The game's, or else the title's backdrop; null if there is neither.
    const World* shownWorld() const;
    /// What happened in it up to the last `advance`, since the one before.
    const Events& events() const { return events_; }
    /// The same for the screens' own sound.
    std::optional<Cue> chime() const { return chimes_.due(); }
    /// Whether its time is stopped by a page, or by another window having the focus.
    bool isPaused() const;
    /// Whether the picture stays as it is until there is input.
    bool isStill() const;
    /// Whether the game is waiting for the pictures of a level that the party has entered.
    bool isLoading() const { return view_.isLoading(); }
    bool isOver() const { return shell_.isOver; }
    const Content& content() const { return *shell_.content; }
    const NewGame& newGame() const { return shell_.newGame; }
    const Bulletin& bulletin() const { return shell_.bulletin; }
    const Settings& settings() const { return shell_.settings; }
    const Session& session() const { return shell_.session; }
    /// Of the page in front, or else of the HUD.
    const UiState& boxes() const;

private:
    /// The title shows its level, from the first named place that has a facing.
    void setBackdrop(Playthrough scene);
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
    Front front() const;

    Easel easel_;
    Image frame_{defaultSize};
    ViewPainter view_;
    Shell shell_;
    GestureReader gestures_;
    std::filesystem::path settingsFile_;
    Settings keptSettings_;  ///< As the file has them.
    bool isLensImposed_;
    bool isFullscreenImposed_;
    std::optional<Playthrough> backdrop_;  ///< The title's.

    std::weak_ptr<Page> front_;
    Events events_;
    Chimes chimes_;
    Seconds sinceEnding_{};
    bool showsOverlay_;
    bool lacksPictures_ = false;  ///< Those of the party's new level are being edited, and it waits for a reload.
    bool hasFocus_ = true;
    bool isWatchedFromEditor_ = false;  ///< It has been restaged since it lost the focus, so no sign may hide the view.
    bool wasClosed_ = false;            ///< And nothing has been pressed since.
};

}  // namespace cresset::ui
