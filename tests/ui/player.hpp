// Someone at the keys and the mouse of the whole app, with no display, and with folders of their own.
#pragma once

#include "support/drawing.hpp"
#include "ui/app/app.hpp"

namespace cresset::ui {

Font testFont();

/// The test game, with a name too long for any box and more champions than fit on a page.
const Content& menuContent();

class Player {
public:
    /// At the title.
    explicit Player(const Content& content = menuContent());

    /// Closes the app without a word, and opens it again with the same folders.
    void relaunch();
    /// Skips the title.
    void play(std::string_view drawing = "..... .@... .....", const Details& details = {});

    /// Each of these lets one frame pass.
    void tap(std::string_view keys);  ///< Their names, parted by commas.
    void type(std::u32string_view text);
    /// `across` is from 0 at the box's left to 1 at its right. Throws if there is no such box.
    void click(std::string_view box, float across = 0.5F, MouseButton button = MouseButton::Left);
    /// With the arrows alone. Throws if they can't get there.
    void goTo(std::string_view box);
    void choose(std::string_view box) {
        goTo(box);
        tap("Enter");
    }
    /// Of the game's own, which stands still while a level loads.
    void pass(Ticks time);

    bool sees(std::string_view box) const { return app().boxes().find(box) != nullptr; }
    App& app() { return *app_; }
    const App& app() const { return *app_; }
    const World& world() const { return app().session().game()->world(); }
    std::vector<SaveEntry> saves() const { return app().session().saves(); }

    Scratch home;

private:
    const Content& content_;
    Workers workers_{1};
    std::unique_ptr<App> app_;
};

}  // namespace cresset::ui
