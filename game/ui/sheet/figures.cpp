#include "ui/sheet/figures.hpp"

#include <fmt/format.h>

#include "ui/paint/look.hpp"
#include "ui/parts/pieces.hpp"

namespace cresset::ui {
namespace {

constexpr std::array shownTraits{Trait::Strength, Trait::Accuracy, Trait::Dexterity, Trait::Evasion,
                                 Trait::Wits,     Trait::Armour,   Trait::Speed,     Trait::Stealth};

/// True if it has the focus.
bool figureRow(Ui& ui, const std::string& name, std::string_view label, std::string_view figure, const Rect& rect) {
    const Touch touch = ui.box(name, rect);
    if (touch.isFocused) paintFocus(ui.canvas, rect.inset(2));
    Rect line = rect.inset(6, 0).cutTop(26);
    const TextStyle style{19, ink::parchment, Align::Right, Weight::Bold};
    ui.canvas.text(figure, line.cutRight(ui.canvas.widthOf(figure, style), 4), style);
    ui.canvas.text(label, line, {18, touch.isFocused ? ink::gold : ink::muted});
    return touch.isFocused;
}

float progressOf(const Content& content, const Champion& champion, Id<Skill> skill) {
    const int level = levelOf(content, champion, skill);
    if (level >= skillLevelLimit) return 1;
    const int start = experienceFor(content.rules, level);
    return shareOf(champion.experience[skill.index] - start, experienceFor(content.rules, level + 1) - start);
}

}  // namespace

std::optional<Card> runFigures(const Play& play, const Champion& champion, Rect rect) {
    const Content& content = play.content();
    Ui& ui = play.ui;
    std::optional<Card> card;
    const Boons boons = boonsOf(content, champion);
    paintSubheading(ui.canvas, "Attributes", rect.cutTop(26, 4));
    const Rect grid = rect.cutTop(104, 8);
    for (int i = 0; i < std::ssize(shownTraits); ++i) {
        const Trait trait = shownTraits[i];
        const std::string label = capitalised(nameOf(trait));
        if (figureRow(ui, label, label, std::to_string(boons.traits[trait]), grid.row(i / 2, 4).column(i % 2, 2, 6))) {
            card = traitCard(content, boons, trait);
        }
    }
    paintSubheading(ui.canvas, "Skills", rect.cutTop(26, 4));
    ui.list("skills", rect, content.skills.size(), 36, [&](int index, Rect row) {
        const Id<Skill> skill{index};
        if (figureRow(ui, fmt::format("skill {}", index + 1), content.skills[skill].title,
                      std::to_string(levelOf(content, champion, skill)), row)) {
            card = skillCard(content, champion, skill);
        }
        paintBar(ui.canvas, row.inset(7, 5).cutBottom(5), progressOf(content, champion, skill), ink::brass);
    });
    return card;
}

void paintLoad(const Play& play, const Champion& champion, Rect rect) {
    const int load = loadOf(play.content(), champion);
    const int most = mostLoadOf(play.content(), champion);
    const Rect line = rect.cutTop(24, 3);
    play.ui.canvas.text(load > most ? "Overloaded: slow" : "Load", line,
                        {18, load > most ? colourOf(Tone::Bad) : ink::muted});
    play.ui.canvas.text(fmt::format("{:.1f} / {}", load / 1000.0, weightText(most)), line,
                        {18, ink::parchment, Align::Right, Weight::Bold});
    paintBar(play.ui.canvas, rect.cutTop(8), shareOf(load, most), load > most ? ink::blood : ink::brass);
}

}  // namespace cresset::ui
