// The first screen.
#include "base/text.hpp"
#include "ui/menus/logo.hpp"
#include "ui/menus/menus.hpp"
#include "ui/menus/save_words.hpp"
#include "ui/menus/shell.hpp"
#include "ui/paint/look.hpp"

namespace cresset::ui {
namespace {

bool continueCard(Ui& ui, const SaveEntry& save, const Rect& rect) {
    const Touch touch = plateButton(ui, "Continue", rect);
    Rect rest = rect.inset(10);
    paintThumbnail(ui.canvas, save, rest.cutLeft(rest.height * 16 / 9, 14));
    Rect first = rest.cutTop(30);
    ui.canvas.text("Continue", first.cutLeft(116), {24, ink::gold, Align::Left, Weight::Bold});
    ui.canvas.text(save.summary.level, first, {18, ink::muted, Align::Right});
    const std::string& aim = save.summary.goal.empty() ? dateOf(save.summary.label.time) : save.summary.goal;
    ui.canvas.paragraph(save.fault.empty() ? aim : save.fault, rest, {18});
    return touch.isPressed;
}

void paintLeftOutMods(Canvas& canvas, const Bulletin& bulletin) {
    if (bulletin.leftOutMods.empty()) return;
    const Rect plate{16, canvas.bounds().bottom() - 84, 340, 68};
    paintPanel(canvas, plate, Panel::Smoke);
    const Rect lines = plate.inset(16, 8);
    canvas.text(counted(bulletin.leftOutMods.size(), "mod") + " could not be loaded", lines.row(0, 2),
                {19, lit(ink::blood, 1.3F), Align::Left, Weight::Bold});
    canvas.text("The Mods screen says why.", lines.row(1, 2), {17, ink::muted});
}

class TitlePage final : public Page {
public:
    void refresh(Shell& shell) override { saves_ = shell.session.saves(); }
    float shade() const override { return 0.3F; }

    void run(Ui& ui, Shell& shell) override {
        const Rect screen = ui.canvas.bounds();
        const Rect stage = Rect::around(screen.middle(), 520, 680);
        const bool isCalm = shell.settings.reducesMotion || shell.settings.reducesFlicker;
        if (!isCalm) paintSparks(ui.canvas, screen, shell.now.count());
        paintLogo(ui.canvas, {stage.middle().x, stage.y + (saves_.empty() ? 30.0F : 0.0F)},
                  isCalm ? 0 : shell.now.count());

        Rect rest = stage;
        rest.cutTop(saves_.empty() ? 360 : 304);
        if (!saves_.empty() && continueCard(ui, saves_.front(), rest.cutTop(100, 14).inset(-90, 0)))
            shell.load(saves_.front().file);
        const auto entry = [&](std::string_view label) { return button(ui, label, rest.cutTop(43, 8).inset(110, 0)); };
        if (entry("New game")) shell.pages.open(partyPage(shell.content->rules.party));
        if (!saves_.empty() && entry("Load")) shell.pages.open(loadPage());
        const Rect others = rest.cutTop(43, 8).inset(110, 0);
        if (button(ui, "Open a map", others.column(0, 2, 8))) shell.pages.open(mapBrowserPage());
        if (button(ui, "Mods", others.column(1, 2, 8))) shell.pages.open(modsPage());
        const Rect aids = rest.cutTop(43, 8).inset(110, 0);
        if (button(ui, "Options", aids.column(0, 2, 8))) shell.pages.open(optionsPage());
        if (button(ui, "Help", aids.column(1, 2, 8)) || ui.pressed(Action::Help)) shell.pages.open(helpPage());
        if (entry("Quit")) shell.quit();
        paintLeftOutMods(ui.canvas, shell.bulletin);
    }

private:
    std::vector<SaveEntry> saves_;
};

}  // namespace

std::unique_ptr<Page> titlePage() { return std::make_unique<TitlePage>(); }

}  // namespace cresset::ui
