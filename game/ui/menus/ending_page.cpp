// Death and victory.
#include "base/text.hpp"
#include "ui/menus/logo.hpp"
#include "ui/menus/menus.hpp"
#include "ui/menus/save_words.hpp"
#include "ui/menus/shell.hpp"
#include "ui/paint/look.hpp"

namespace cresset::ui {
namespace {

std::string tallyOf(const Playthrough& game) {
    const World& world = game.world;
    std::size_t kills = 0;
    for (const Lore& lore : world.bestiary) kills += lore.kills;
    return fmt::format("{} played   ·   {} slain   ·   {} known", playTimeOf(game.played()), counted(kills, "monster"),
                       counted(world.party.spells.size(), "spell"));
}

void paintPartyRow(Canvas& canvas, Shell& shell, const World& world, const Rect& row) {
    const auto count = static_cast<int>(world.party.champions.size());
    const Rect all = Rect::around(row.middle(), 150 * static_cast<float>(count), row.height);
    for (int i = 0; i < count; ++i) {
        const Champion& champion = world.party.champions[i];
        const ChampionKind& kind = world.content->champions[champion.kind];
        Rect place = all.column(i, count, 10);
        canvas.text(kind.name, place.cutBottom(30),
                    {20, champion.isAlive() ? ink::parchment : ink::muted, Align::Centre});
        const Rect frame = Rect::around(place.middle(), place.height, place.height);
        paintPanel(canvas, frame, Panel::Iron);
        shell.gallery.paint(canvas, kind.portrait, frame.inset(4), champion.isAlive() ? ink::white : Rgba{130, 84, 80});
    }
}

class EndingPage final : public Page {
public:
    float shade() const override { return 0.62F; }

    void run(Ui& ui, Shell& shell) override {
        const World& world = shell.game()->world();
        const bool isWon = world.outcome == Outcome::Won;
        Rect rest = Rect::around(ui.canvas.bounds().middle(), 900, 560);
        const Rect banner = rest.cutTop(110);
        ui.canvas.glow(Rect::around(banner.middle(), 1200, 380),
                       isWon ? Rgba{255, 150, 40, 110} : Rgba{170, 14, 8, 140});
        if (isWon) paintSparks(ui.canvas, ui.canvas.bounds(), 0);
        ui.canvas.text(isWon ? "Victory" : "The light goes out", banner,
                       {76,
                        {255, 238, 200},
                        Align::Centre,
                        Weight::Bold,
                        0.03F,
                        true,
                        isWon ? Rgba{214, 140, 50} : Rgba{200, 50, 34}});
        paintRule(ui.canvas, rest.cutTop(20).middle(), 640);
        ui.canvas.text(
            isWon ? "The party's task is done." : fmt::format("The party has fallen in {}.", world.level->name),
            rest.cutTop(44, 10), {24, ink::parchment, Align::Centre});
        paintPartyRow(ui.canvas, shell, world, rest.cutTop(150, 4));
        ui.canvas.text(tallyOf(shell.game()->playthrough()), rest.cutTop(36, 20), {19, ink::muted, Align::Centre});

        const auto entry = [&](std::string_view label, std::string_view shortcut = {}) {
            return button(ui, label, rest.cutTop(46, 10).inset(270, 0), {shortcut});
        };
        const std::string_view again = shell.session.lastSave().empty() ? "Start again" : "Load the last save";
        if (!isWon && (entry(again, shell.keys()[Action::QuickLoad]) || ui.pressed(Action::QuickLoad))) shell.retry();
        if (!isWon && entry("Load another")) shell.pages.open(loadPage());
        if (entry("Leave for the title")) shell.showTitle();
        if (isWon && entry("Quit")) shell.quit();
    }
};

}  // namespace

std::unique_ptr<Page> endingPage() { return std::make_unique<EndingPage>(); }

}  // namespace cresset::ui
