#include "platform/window.hpp"

#include <thread>

#include <SFML/Graphics.hpp>

#include "platform/display.hpp"
#include "platform/events.hpp"

namespace cresset::platform {
namespace {

using Clock = std::chrono::steady_clock;
using namespace std::chrono_literals;

/// 16:9, and about two thirds of the desktop.
Size sizeForDesktop() {
    const sf::VideoMode desktop = sf::VideoMode::getDesktopMode();
    if (desktop.width == 0) return {960, 540};  // a display with no RandR
    const auto unit = static_cast<int>(std::min(desktop.width / 20, desktop.height * 2 / 27));
    return {unit * 16, unit * 9};
}

class SfmlWindow final : public Window {
public:
    SfmlWindow(std::string title, Size size, bool isFullscreen, Clock::duration refresh)
        : title_(std::move(title)), windowedSize_(size), isFullscreen_(isFullscreen), refresh_(refresh) {
        create();
    }

    Size size() const override {
        const auto side = [](unsigned pixels) {
            return static_cast<int>(std::clamp(pixels, 1U, sf::Texture::getMaximumSize()));
        };
        return {side(window_.getSize().x), side(window_.getSize().y)};
    }

    void setFullscreen(bool isFullscreen) override {
        if (isFullscreen == isFullscreen_) return;
        // A new window would take the repeats of the key that asked for it for presses.
        if (lastKey_ != sf::Keyboard::Unknown && sf::Keyboard::isKeyPressed(lastKey_)) return;
        if (isFullscreen) windowedSize_ = size();
        isFullscreen_ = isFullscreen;
        create();
    }

    std::optional<ui::Input> nextInput() override {
        if (waiting_) return std::exchange(waiting_, std::nullopt);
        for (sf::Event event{}; window_.pollEvent(event);) {
            if (event.type == sf::Event::KeyPressed) lastKey_ = event.key.code;
            if (const auto input = inputOf(event)) return input;
        }
        return std::nullopt;
    }

    void waitForInput(const std::function<bool()>& hasNews) override {
        // SFML doesn't say when a window is uncovered, so the last frame is shown again now and then.
        const sf::Vector2u size = window_.getSize();
        for (auto shownAt = Clock::now(); !(waiting_ = nextInput()) && window_.getSize() == size && !hasNews();) {
            std::this_thread::sleep_for(20ms);
            if (Clock::now() - shownAt < 1s) continue;
            present();
            shownAt = Clock::now();
        }
    }

    void show(const Image& frame) override {
        const sf::Vector2u size(frame.width(), frame.height());
        if (texture_.getSize() != size) texture_.create(size.x, size.y);
        texture_.update(reinterpret_cast<const sf::Uint8*>(frame.pixels().data()));
        present();
        // Not every driver waits for the display.
        nextFrame_ = std::max(nextFrame_ + refresh_, Clock::now());
        std::this_thread::sleep_until(nextFrame_);
    }

private:
    void create() {
        // SFML complains if the driver has no vertical sync, which `show` makes up for.
        std::streambuf* const complaints = sf::err().rdbuf(nullptr);
        // With no modes to choose from, SFML would take the first.
        if (isFullscreen_ && !sf::VideoMode::getFullscreenModes().empty()) {
            window_.create(sf::VideoMode::getDesktopMode(), title_, sf::Style::Fullscreen);
        } else {
            window_.create(sf::VideoMode(windowedSize_.width, windowedSize_.height), title_);
        }
        window_.setVerticalSyncEnabled(true);
        sf::err().rdbuf(complaints);
    }

    void present() {
        window_.setView(sf::View(sf::FloatRect({}, sf::Vector2f(texture_.getSize()))));
        window_.draw(sf::Sprite(texture_), sf::BlendNone);
        window_.display();
    }

    std::string title_;
    Size windowedSize_;
    bool isFullscreen_;
    Clock::duration refresh_;
    Clock::time_point nextFrame_;
    std::optional<ui::Input> waiting_;
    sf::Keyboard::Key lastKey_ = sf::Keyboard::Unknown;
    sf::RenderWindow window_;
    sf::Texture texture_;
};

}  // namespace

Result<std::unique_ptr<Window>> Window::open(const std::string& title, std::optional<Size> size, bool isFullscreen) {
    return probeDisplay().map([&](Clock::duration refresh) -> std::unique_ptr<Window> {
        return std::make_unique<SfmlWindow>(title, size.value_or(sizeForDesktop()), isFullscreen, refresh);
    });
}

}  // namespace cresset::platform
