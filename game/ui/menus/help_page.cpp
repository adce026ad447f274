// The keys as they are bound, and the rules in brief with the numbers that are in force.
#include "ui/menus/menus.hpp"
#include "ui/menus/shell.hpp"
#include "ui/paint/look.hpp"

namespace cresset::ui {
namespace {

constexpr std::array<std::string_view, 4> helpTabs{"Keys", "Fighting", "Light and stealth", "Exploring"};

struct Lesson {
    std::string_view heading;
    std::string words;
};
using Lessons = std::array<Lesson, 4>;

Lessons fightingLessons(const Rules& rules, const KeyNames& keys) {
    const auto& percent = rules.combat.exposure;
    return {
        {{"Strike",
          fmt::format("{} attacks with whoever is ready, or click a champion's hand. The back row needs a long "
                      "weapon, a missile or a spell.",
                      keys[Action::Attack])},
         {"Facing decides",
          fmt::format("A blow from the side does {}% damage, one from behind {}%, and one on an unaware monster "
                      "{}%. Your own flanks and back are as soft.",
                      percent[Exposure::Flank], percent[Exposure::Rear], percent[Exposure::Unaware])},
         {"Dodge the wind-up",
          "Stepping away from a ready monster draws a parting blow. Wait until it rears to strike: then a step "
          "aside is free, and opens its flank."},
         {"Cast", fmt::format("{} opens the spellbook. Two or three runes make a spell; learn them from scrolls, or by "
                              "trying. {} casts the last one again.",
                              keys[Action::Spellbook], keys[Action::Recast])}}};
}

Lessons stealthLessons(const KeyNames& keys) {
    return {
        {{"Monsters see and hear",
          "A monster sees in a cone ahead of it, and further when you are lit. It hears steps, doors and fights "
          "round corners. The sign over it shows what it knows."},
         {"Hood the torch",
          fmt::format("{} hoods it. You then see only a little way, step slowly and quietly, and fight badly. "
                      "Taking the hood off takes a moment.",
                      keys[Action::Hood])},
         {"Cressets",
          "The iron baskets on the walls can be lit and doused. A lit one renews your torch and revives the fallen."},
         {"Break away",
          "A monster that loses you searches for a while, and goes home. Once hurt, it is never unaware again."}}};
}

Lessons exploringLessons(const KeyNames& keys) {
    return {{{"Use and take",
              fmt::format("{} works the door, lever or cresset ahead, and {} picks things up. A click on them does the "
                          "same. Look closely at the walls.",
                          keys[Action::Use], keys[Action::Take])},
             {"Packs and map",
              fmt::format("{} opens the packs, and {} the map, which takes your notes. Time stands still while they "
                          "are open.",
                          keys[Action::Sheet], keys[Action::Map])},
             {"Rest", fmt::format("{} rests until the party is whole, unless something is hunting you. There is no "
                                  "hunger, so take your time.",
                                  keys[Action::Rest])},
             {"Saves",
              fmt::format("{} saves and {} loads. The game also saves on each new level or goal, after a rest, at a "
                          "lit cresset and when you quit.",
                          keys[Action::QuickSave], keys[Action::QuickLoad])}}};
}

void paintLessons(Canvas& canvas, const Lessons& lessons, const Rect& rect) {
    for (int i = 0; i < static_cast<int>(lessons.size()); ++i) {
        const Rect leaf = rect.row(i / 2, 2, 16).column(i % 2, 2, 16);
        paintPanel(canvas, leaf, Panel::Parchment);
        Rect rest = leaf.inset(26, 18);
        canvas.text(lessons[i].heading, rest.cutTop(36, 6), {25, {128, 40, 20}, Align::Left, Weight::Bold, 0, false});
        canvas.paragraph(lessons[i].words, rest, {.size = 22, .colour = ink::sepia, .hasShadow = false});
    }
}

void paintKeyTable(Canvas& canvas, const KeyNames& keys, const Rect& rect) {
    constexpr int columnCount = 3;
    constexpr int rowCount = (allActions.size() + columnCount - 1) / columnCount;
    paintPanel(canvas, rect, Panel::Well);
    for (int i = 0; i < static_cast<int>(allActions.size()); ++i) {
        Rect row = rect.inset(20, 10).column(i / rowCount, columnCount, 26).row(i % rowCount, rowCount);
        canvas.fill({row.x, row.bottom(), row.width, 1}, faded(ink::brass, 0.16F));
        if (const std::string_view bound = keys[allActions[i]]; !bound.empty())
            paintKeycap(canvas, bound, {row.cutRight(keycapWidth(canvas, bound), 6).x, row.middle().y});
        canvas.text(titleOf(allActions[i]), row, {19});
    }
}

class HelpPage final : public Page {
public:
    void run(Ui& ui, Shell& shell) override {
        Sheet page = sheet(ui, "Help", {1120, 640});
        if (page.isClosed || ui.pressed(Action::Help)) return shell.pages.close();
        tabs(ui, page.body.cutTop(42, 18), tab_, helpTabs);
        const KeyNames keys = shell.keys();
        if (tab_ == 0) return paintKeyTable(ui.canvas, keys, page.body);
        const std::array lessons{fightingLessons(shell.content->rules, keys), stealthLessons(keys),
                                 exploringLessons(keys)};
        paintLessons(ui.canvas, lessons.at(tab_ - 1), page.body);
    }

private:
    int tab_ = 0;
};

}  // namespace

std::unique_ptr<Page> helpPage() { return std::make_unique<HelpPage>(); }

}  // namespace cresset::ui
