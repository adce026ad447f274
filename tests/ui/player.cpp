#include "player.hpp"

#include <thread>

#include "base/text.hpp"

namespace cresset::ui {
namespace {

/// A quarter of a pixel to a unit.
constexpr Size playerScreen{320, 180};

}  // namespace

Font testFont() {
    Problems problems;
    return loadedOrThrow(Font::load(problems), problems);
}

const Content& menuContent() {
    static const GameFolder folder;
    static const Content content = [] {
        std::string champions = "<champion name='Æthelflæd of the Nine Long Valleys, 三番目の娘'/>";
        for (int number = 1; number <= 12; ++number) champions += fmt::format("<champion name='Extra {}'/>", number);
        folder.write("databases/more.xml", "<more>" + champions + "</more>");
        Problems problems;
        Content loaded = loadContent({folder.path()}, problems);
        if (problems.hasErrors()) throw std::runtime_error(linesOf(problems));
        return loaded;
    }();
    return content;
}

Player::Player(const Content& content) : content_(content) { relaunch(); }

void Player::relaunch() {
    static const Font font = testFont();
    Problems problems;
    const std::filesystem::path file = home / "config/settings.xml";
    app_ = std::make_unique<App>(
        content_, font, workers_,
        AppOptions{loadSettings(file, problems), file, home / "saves", {}, false, false, home / "mods"});
    app_->resize(playerScreen);
}

void Player::play(std::string_view drawing, const Details& details) {
    Problems problems;
    const std::filesystem::path map = home.write("drawn.xml", levelText(drawing, details));
    const Result<void> begun = app().play(loadedOrThrow(startPlaythrough(content_, {map}, problems), problems));
    if (!begun) throw std::runtime_error(begun.error());
}

void Player::tap(std::string_view keys) {
    for (const std::string_view name : split(keys, ",")) {
        const auto* found = std::ranges::find(keyNames, name);
        if (found == keyNames.end()) throw std::runtime_error(fmt::format("no key {}", name));
        app().handle(KeyDown{static_cast<Key>(found - keyNames.begin())});
        app().handle(KeyUp{static_cast<Key>(found - keyNames.begin())});
        app().advance({});
    }
}

void Player::type(std::u32string_view text) {
    for (const char32_t character : text) app().handle(Typed{character});
}

void Player::click(std::string_view box, float across, MouseButton button) {
    const UiState::Target* target = app().boxes().find(box);
    if (target == nullptr) throw std::runtime_error(fmt::format("no box {}", box));
    const Spot spot = Spot{target->rect.x + target->rect.width * across, target->rect.middle().y} * 0.25F;
    const Cell pixel{static_cast<int>(spot.x), static_cast<int>(spot.y)};
    app().handle(MouseMoved{pixel});
    app().handle(MouseDown{pixel, button});
    app().handle(MouseUp{pixel, button});
    app().advance({});
}

void Player::goTo(std::string_view box) {
    constexpr std::array<std::string_view, 4> arrows{"Up", "Down", "Left", "Right"};
    Random chance;
    for (int tries = 0; app().boxes().focus != box; ++tries) {
        const UiState::Target* from = app().boxes().find(app().boxes().focus);
        const UiState::Target* to = app().boxes().find(box);
        if (from == nullptr || to == nullptr || tries > 200) throw std::runtime_error(fmt::format("no way to {}", box));
        // Towards it, with a stumble now and then to get round corners. Left and right would change a slider.
        const Spot way = to->rect.middle() - from->rect.middle();
        const bool mayGoSideways = from->reach != Reach::Sideways;
        int arrow = way.y < 0 ? 0 : 1;
        if (mayGoSideways && std::abs(way.y) < from->rect.height / 2) arrow = way.x < 0 ? 2 : 3;
        tap(arrows[tries > 12 && tries % 3 == 0 ? chance.between(0, mayGoSideways ? 3 : 1) : arrow]);
    }
}

void Player::pass(Ticks time) {
    for (Ticks gone{}; gone < time; ++gone) {
        app().advance(std::chrono::ceil<std::chrono::nanoseconds>(Ticks{1}));
        while (app().isLoading() && !app().isPaused()) {
            std::this_thread::yield();
            app().advance({});
        }
    }
}

}  // namespace cresset::ui
