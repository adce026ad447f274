// The menu in a game. It stands to one side, and leaves the view as it was.
#include "ui/menus/menus.hpp"
#include "ui/menus/save_words.hpp"
#include "ui/menus/shell.hpp"
#include "ui/paint/look.hpp"

namespace cresset::ui {
namespace {

void paintGoal(Canvas& canvas, const Playthrough& game, Rect rect) {
    const World& world = game.world;
    constexpr TextStyle style{20, ink::parchment, Align::Centre};
    const float height = std::min(canvas.heightOf(world.goal, rect.width - 40, style), 4 * style.lineHeight());
    rect.height = height + 76;
    paintPanel(canvas, rect, Panel::Smoke);
    Rect rest = rect.inset(20, 10);
    canvas.text(world.level->name, rest.cutTop(32), {23, ink::gold, Align::Centre, Weight::Bold});
    canvas.paragraph(world.goal, rest.cutTop(height), style);
    canvas.text(playTimeOf(game.played()) + " played", rest, {17, ink::muted, Align::Centre});
}

class PausePage final : public Page {
public:
    float shade() const override { return 0.15F; }

    void run(Ui& ui, Shell& shell) override {
        const Rect screen = ui.canvas.bounds();
        const Rect whole{40, screen.middle().y - 290, 330, 580};
        const World& world = shell.game()->world();
        paintGoal(ui.canvas, shell.game()->playthrough(), {screen.middle().x - 220, whole.y + 10, 440, 0});
        paintPanel(ui.canvas, whole, Panel::Stone);
        Rect rest = whole.inset(32, 22);
        paintHeading(ui.canvas, "Paused", rest.cutTop(56, 14));

        const auto entry = [&](std::string_view label, std::optional<Action> action = std::nullopt) {
            const bool isPressed = button(ui, label, rest.cutTop(43, 8), {action ? shell.keys()[*action] : ""});
            return isPressed || (action && ui.pressed(*action));
        };
        if (entry("Resume", Action::Pause) || ui.pressed(Nav::Back)) return shell.pages.close();
        if (entry("Quick save", Action::QuickSave)) shell.save(SaveKind::Quick);
        if (entry("Quick load", Action::QuickLoad)) return shell.quickLoad();
        if (entry("Save"))
            shell.pages.open(
                savePage(fmt::format("{}, {}", world.level->name, playTimeOf(shell.game()->playthrough().played()))));
        if (entry("Load")) shell.pages.open(loadPage());
        if (entry("Options")) shell.pages.open(optionsPage());
        if (entry("Help", Action::Help)) shell.pages.open(helpPage());
        if (entry("Leave for the title")) shell.leaveForTitle();
        if (entry("Save and quit")) shell.quit();
    }
};

}  // namespace

std::unique_ptr<Page> pausePage() { return std::make_unique<PausePage>(); }

}  // namespace cresset::ui
