#include "ui/app/app.hpp"

#include "ui/menus/menus.hpp"
#include "ui/overlay/overlay.hpp"
#include "ui/paint/look.hpp"

namespace cresset::ui {
namespace {

/// Long enough to see what happened, and for a key that was being mashed to come to rest.
constexpr Seconds endingDelay{1.2F};

void paintPausedSign(Canvas& canvas) {
    const Rect plate = Rect::around(canvas.bounds().middle(), 240, 84);
    paintPanel(canvas, plate, Panel::Smoke);
    paintHeading(canvas, "Paused", plate.inset(20, 13));
}

}  // namespace

App::App(const Content& content, Font font, Workers& workers, AppOptions options)
    : easel_{std::move(font)},
      view_(workers),
      shell_{&content,
             options.settings,
             Session(content, view_, std::move(options.saveFolder), options.records),
             Gallery(content.pictures),
             std::move(options.newGame),
             std::move(options.modFolder)},
      settingsFile_(std::move(options.settingsFile)),
      keptSettings_(std::move(options.settings)),
      isLensImposed_(options.startsClassic),
      isFullscreenImposed_(options.startsFullscreen),
      showsOverlay_(options.showsOverlay) {
    if (isLensImposed_) shell_.settings.lens = LensKind::Classic;
    if (isFullscreenImposed_) shell_.settings.isFullscreen = true;
    shell_.showTitle();
    settle();
}

Result<void> App::play(Playthrough played, const std::filesystem::path& file) {
    return shell_.session.adopt(std::move(played), file).map([this] {
        shell_.enterGame();
        settle();
    });
}

void App::setBackdrop(Playthrough scene) {
    const std::vector<Place>& places = scene.world.level->places;
    const auto vista = std::ranges::find_if(
        places, [&](const Place& place) { return place.facing && !scene.world.here().occupants[place.cell]; });
    if (vista != places.end()) scene.world.party.at = {vista->cell, vista->facing.value_or(Direction::North)};
    backdrop_ = std::move(scene);
}

Result<void> App::open(Stage first, const std::filesystem::path& file) {
    setBackdrop(std::move(*first.backdrop));
    view_.adopt((first.game ? first.game : backdrop_)->world, std::move(first.textures));
    return first.game ? play(std::move(*first.game), file) : Result<void>();
}

Stage App::stage() const {
    return {shell_.content, game() != nullptr ? std::optional(game()->playthrough()) : std::nullopt, backdrop_,
            view_.textures()};
}

void App::restage(Stage fresh, std::string news) {
    shell_.content = fresh.content;
    shell_.session.setContent(*fresh.content);
    shell_.pages.followContent(shell_);
    easel_.layers = {};
    events_.clear();
    setBackdrop(std::move(*fresh.backdrop));
    if (fresh.game) {
        if (!news.empty()) shell_.game()->say(std::move(news));
        shell_.session.carryOver(*fresh.game);
    }
    shell_.resetGallery();
    view_.adopt(fresh.game ? game()->world() : backdrop_->world, std::move(fresh.textures));
    isWatchedFromEditor_ = true;
    settle();
}

void App::resize(Size size) {
    if (frame_.size() == size) return;
    frame_ = Image(size);
    settle();
}

void App::handle(const Input& input) {
    for (const Input& each : gestures_.asKeys(input)) {
        const auto* press = std::get_if<KeyDown>(&each);
        const auto* release = std::get_if<KeyUp>(&each);
        const std::optional<Gesture> gesture = gestures_.read(each, shell_.settings.bindings, boxes().isTyping());
        shell_.device = gestures_.device();
        const Front before = front();
        if (release != nullptr && shell_.game() != nullptr) shell_.game()->release(release->key);
        if (const auto* event = std::get_if<WindowEvent>(&each)) {
            onWindow(*event);
        } else if (press != nullptr && press->control && gesture && gesture->key == key("Q")) {
            onWindow(WindowEvent::Closed);
        } else if (gesture) {
            onGesture(*gesture);
        }
        settle();
        chimes_.notice(before, front());
    }
}

void App::onWindow(WindowEvent event) {
    if (Game* game = shell_.game()) game->forgetMoves();
    if (event == WindowEvent::PadUnplugged) return;
    if (event != WindowEvent::Closed) {
        hasFocus_ = event == WindowEvent::GainedFocus;
        isWatchedFromEditor_ = false;
    } else if (std::exchange(wasClosed_, true)) {
        shell_.isOver = true;
    } else {
        shell_.quit();
    }
}

void App::onGesture(const Gesture& gesture) {
    if (gesture.key || gesture.click) wasClosed_ = false;
    // A gamepad is heard even while another window has the focus.
    if (!hasFocus_ && gesture.key && deviceOf(*gesture.key) == Device::Gamepad) return;
    const std::shared_ptr<Page> page = shell_.pages.top();
    if (gesture.action == Action::Fullscreen && !(page && page->takesEveryKey()))
        return perform(Action::Fullscreen, {});
    offer(gesture);
}

void App::offer(const Gesture& gesture) {
    if (shell_.pages.top()) return runPage(Canvas(frame_, easel_).clipped({}), gesture);
    const Requests requests = runHud({}, gesture);
    for (const Command& command : requests.commands) shell_.game()->ask(command);
    if (requests.action) perform(*requests.action, requests.action == gesture.action ? gesture.key : std::nullopt);
}

void App::perform(Action action, std::optional<Key> held) {
    Settings& settings = shell_.settings;
    if (isMove(action)) return shell_.game()->move(action, held);
    switch (action) {
        case Action::Wait: return shell_.game()->waitTurn();
        case Action::Pause: return shell_.pages.open(pausePage());
        case Action::Help: return shell_.pages.open(helpPage());
        case Action::QuickSave: return shell_.save(SaveKind::Quick);
        case Action::QuickLoad: return shell_.quickLoad();
        case Action::Lens:
            settings.lens = settings.lens == LensKind::Classic ? LensKind::Default : LensKind::Classic;
            break;
        case Action::Overlay: showsOverlay_ = !showsOverlay_; break;
        case Action::Fullscreen: settings.isFullscreen = !settings.isFullscreen; break;
        default: break;
    }
}

void App::settle() {
    if (Game* game = shell_.game()) {
        game->isTurnBased = shell_.settings.isTurnBased;
        if (isPaused()) game->forgetMoves();
    }
    isLensImposed_ = isLensImposed_ && shell_.settings.lens == LensKind::Classic;
    isFullscreenImposed_ = isFullscreenImposed_ && shell_.settings.isFullscreen;
    const std::shared_ptr<Page> page = shell_.pages.top();
    if (page != front_.lock() || !page || isOver()) keepSettings();
    if (const std::shared_ptr<Page> top = shell_.pages.top(); top && top != front_.lock()) top->refresh(shell_);
    front_ = shell_.pages.top();
    offer(gestures_.idle());
}

void App::keepSettings() {
    Settings chosen = shell_.settings;
    if (isLensImposed_) chosen.lens = keptSettings_.lens;
    if (isFullscreenImposed_) chosen.isFullscreen = keptSettings_.isFullscreen;
    if (chosen == keptSettings_) return;
    keptSettings_ = std::move(chosen);
    const Result<void> saved = saveSettings(settingsFile_, keptSettings_);
    if (saved) return;
    if (shell_.pages.top()) return shell_.pages.open(questionPage("The settings could not be saved", saved.error()));
    shell_.game()->say(fmt::format("The settings could not be saved: {}", saved.error()));
}

void App::runPage(const Canvas& canvas, const Gesture& gesture) {
    const std::shared_ptr<Page> page = shell_.pages.top();
    Ui ui(canvas, page->state, gesture);
    page->run(ui, shell_);
    ui.finish();
}

Requests App::runHud(const Rect& clip, const Gesture& gesture) {
    const Canvas scaled(frame_, easel_, static_cast<float>(shell_.settings.hudScale) / 100);
    const Canvas whole(frame_, easel_);
    const bool shows = whole.shows(clip);
    return shell_.game()->hud().run(shows ? scaled : scaled.clipped({}), whole.clipped(clip), gesture,
                                    {shell_.game()->world(), shell_.gallery, shell_.keys(), view_.sighting()});
}

void App::advance(std::chrono::nanoseconds elapsed) {
    shell_.now += elapsed;
    chimes_.advance(shell_.now, shell_.game() != nullptr && shell_.game()->takeRefusal());
    events_.clear();
    if (Game* game = shell_.game(); game != nullptr && hasFocus_ && !shell_.pages.top()) advanceGame(*game, elapsed);
}

void App::advanceGame(Game& game, std::chrono::nanoseconds elapsed) {
    lacksPictures_ = lacksPictures_ && !view_.hasLoaded(game.world());
    if (lacksPictures_) return;
    if (!game.hud().hasPageOpen() && !isLoading()) game.advance(elapsed);
    game.hud().advance(game.world(), elapsed, shell_.settings.showsHints ? &shell_.settings.learntHints : nullptr);
    events_ = game.takeEvents();
    sinceEnding_ = game.world().outcome == Outcome::Playing ? Seconds{} : sinceEnding_ + Seconds(elapsed);
    if (const Result<void> followed = shell_.session.follow(events_); !followed) {
        lacksPictures_ = std::ranges::count(shell_.bulletin.problems, Severity::Error, &Problem::severity) > 0;
        if (lacksPictures_) return;
        shell_.leaveForTitle();
        shell_.pages.open(questionPage("This level can't be shown", followed.error()));
    } else if (sinceEnding_ >= endingDelay) {
        shell_.pages.open(endingPage());
    }
    if (shell_.pages.top()) settle();
}

const Image& App::paint() {
    Canvas canvas(frame_, easel_);
    const std::shared_ptr<Page> page = shell_.pages.top();
    if (const Game* game = shell_.game()) {
        view_.paint(game->world(), game->intoTick(), shell_.settings, frame_);
        // Behind a menu, the HUD is there only to judge its scale by.
        if (!page || page->shade() == 0) runHud(canvas.bounds(), page ? Gesture{} : gestures_.idle());
        if (showsOverlay_ && !page && !game->hud().hasPageOpen()) paintOverlay(canvas, game->world(), view_.sighting());
        if (!page && !hasFocus_ && !isWatchedFromEditor_) paintPausedSign(canvas);
    } else {
        paintBackdrop();
    }
    if (page) {
        canvas.fill(canvas.bounds(), faded(ink::soot, page->shade()));
        runPage(canvas, gestures_.idle());
    }
    paintBulletin(canvas, shell_.bulletin);
    easel_.layers.endFrame();
    return frame_;
}

void App::paintBackdrop() {
    // Whatever is wrong with the level is told when a game starts on it.
    Problems unused;
    if (backdrop_ && !view_.follow(backdrop_->world, unused)) backdrop_.reset();
    if (!backdrop_) {
        std::ranges::fill(frame_.pixels(), ink::soot);
        return;
    }
    // No tick is run, so only the flames move.
    backdrop_->world.now = std::chrono::floor<Ticks>(shell_.now);
    view_.paint(backdrop_->world, {}, shell_.settings, frame_);
}

const World* App::shownWorld() const {
    if (game() != nullptr) return &game()->world();
    return backdrop_ ? &backdrop_->world : nullptr;
}

bool App::isPaused() const { return !hasFocus_ || shell_.pages.top() || game()->hud().hasPageOpen(); }

bool App::isStill() const { return !hasFocus_ || (!shell_.isAtTitle && shell_.pages.top()); }

Front App::front() const {
    if (!shell_.pages.top() && !game()->hud().hasPageOpen()) return {};
    return {&boxes(), boxes().focus, boxes().pressCount};
}

const UiState& App::boxes() const {
    const std::shared_ptr<Page> page = shell_.pages.top();
    return page ? page->state : game()->hud().boxes();
}

}  // namespace cresset::ui
