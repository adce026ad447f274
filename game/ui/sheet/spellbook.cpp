#include "ui/sheet/spellbook.hpp"

#include <fmt/format.h>

#include "sim/magic.hpp"
#include "ui/paint/look.hpp"
#include "ui/parts/pieces.hpp"
#include "ui/widgets/controls.hpp"

namespace cresset::ui {
namespace {

constexpr Spot bookSize{1120, 640};
constexpr int digitCount = 9;
constexpr std::string_view spellBoxPrefix = "spell ";

std::string spellBox(int index) { return fmt::format("{}{}", spellBoxPrefix, index + 1); }

bool isPastSkill(const Content& content, const Champion& champion, const Spell& spell) {
    return levelOf(content, champion, spell.skill) < spell.level;
}

bool isAble(const Content& content, const Champion& champion, const Spell& spell) {
    return champion.isAlive() && !isPastSkill(content, champion, spell) && champion.pools[Pool::Mana] >= spell.mana;
}

}  // namespace

void Spellbook::open(Seat caster, bool isChosen) {
    *this = {};
    caster_ = caster;
    isChosen_ = isChosen;
}

bool Spellbook::run(const Play& play) {
    Ui& ui = play.ui;
    const Party& party = play.world.party;
    const auto count = static_cast<int>(party.champions.size());
    const auto known = static_cast<int>(party.spells.size());
    if (count == 0) return false;
    card_.reset();
    caster_ = static_cast<Seat>((indexOf(caster_) + pageStep(ui) + count) % count);
    isChosen_ = isChosen_ || pageStep(ui) != 0;
    if (std::exchange(isNew_, false)) ui.focus(known > 0 ? spellBox(0) : "rune 1");

    // The digit keys belong to the half that has the focus.
    const bool isOnSpells = ui.focused().starts_with(spellBoxPrefix);
    const Sheet page = sheet(ui, "Spellbook", bookSize);
    Rect body = page.body;
    runCasters(play, body.cutTop(62, 14));
    const Rect foot = body.cutBottom(28, 10);
    Rect spells = body.cutLeft(404, 20);
    paintSubheading(ui.canvas, "Known spells", spells.cutTop(26, 6));
    paintPanel(ui.canvas, spells, Panel::Well);
    if (known == 0) {
        ui.canvas.paragraph("None yet. Read a scroll, or try two or three runes.", spells.inset(24), {19, ink::muted});
    }
    ui.list("known", spells.inset(6), known, (spells.height - 12) / digitCount,
            [&](int index, Rect row) { runSpell(play, index, row, isOnSpells); });
    if (const std::optional<int> digit = digitPressed(ui); digit && isOnSpells && *digit < known) {
        const Spell& spell = play.content().spells[party.spells[*digit]];
        cast(play, casterOf(play.world, spell), spell.runes);
    }
    runRunes(play, body.cutLeft(300, 20), !isOnSpells);
    paintPanel(ui.canvas, body, Panel::Well);
    const Card advice{.title = "Trying runes",
                      .about = "Runes that make a spell teach it to the whole party. Their order counts."};
    paintCard(ui.canvas, card_.value_or(advice), body.inset(16, 12));
    paintKeyUses(
        ui.canvas,
        std::array<KeyUse, 6>{{{play.keys[Nav::Confirm], isOnSpells ? "Cast" : "Choose"},
                               {play.keys[isOnSpells ? Nav::Right : Nav::Left], isOnSpells ? "Runes" : "Spells"},
                               {isOnSpells ? "" : play.keys[Nav::Erase], "Take a rune back"},
                               {play.keys[Action::TurnLeft], ""},
                               {play.keys[Action::TurnRight], "Other casters"},
                               {play.keys[Nav::Back], "Close"}}},
        foot);
    return !page.isClosed && !isClosing_;
}

void Spellbook::runCasters(const Play& play, const Rect& row) {
    Canvas& canvas = play.ui.canvas;
    for (const Seat seat : allSeats) {
        if (!play.world.party.has(seat)) break;
        const Rect rect = row.column(indexOf(seat), partySizeLimit, 10);
        const Touch touch = play.ui.box(fmt::format("caster {}", indexOf(seat) + 1), rect, Reach::MouseOnly);
        if (touch.isPressed) {
            caster_ = seat;
            isChosen_ = true;
        }
        paintPanel(canvas, rect, seat == caster_ ? Panel::HotIron : Panel::Iron);
        if (seat == caster_) paintArrow(canvas, {rect.middle().x, rect.bottom() + 4}, {0, 8}, ink::gold);
        if (touch.isFocused) paintFocus(canvas, rect);
        Rect rest = rect.inset(6);
        paintPortrait(play, play.world.party[seat], rest.cutLeft(rest.height, 8));
        canvas.text(nameAt(play.world, seat), rest.cutTop(26, 4), {20, ink::gold, Align::Left, Weight::Bold});
        paintPool(play, play.world.party[seat], Pool::Mana, rest.cutTop(17));
    }
}

void Spellbook::runSpell(const Play& play, int index, const Rect& row, bool hasDigits) {
    Canvas& canvas = play.ui.canvas;

    const Spell& spell = play.content().spells[play.world.party.spells[index]];
    const Seat seat = casterOf(play.world, spell);
    const Champion& caster = play.world.party[seat];
    const Touch touch = play.ui.box(spellBox(index), row);
    const bool lacksSkill = isPastSkill(play.content(), caster, spell);
    const bool canCast = isAble(play.content(), caster, spell);
    if (touch.isFocused) {
        canvas.gradient(row, faded(ink::ember, 0.2F), faded(ink::ember, 0.06F), 3);
        paintFocus(canvas, row.inset(2));
        card_ = spellCard(play.content(), spell, caster);
    }
    Rect rest = row.inset(8, 2);
    const Rect cap = rest.cutLeft(keycapHeight, 4);
    if (hasDigits && index < digitCount) paintKeycap(canvas, std::to_string(index + 1), {cap.x, cap.middle().y});
    paintRunes(canvas, play.content(), spell.runes, rest.cutLeft(76, 6).inset(0, 2), canCast ? ink::azure : ink::dim);
    std::string cost = fmt::format("{}{} mana", canCast ? "" : "needs ", spell.mana);
    if (lacksSkill) cost = "needs skill";
    if (!caster.isAlive()) cost = "fallen";
    const TextStyle costStyle{17, canCast ? ink::muted : colourOf(Tone::Bad), Align::Right};
    canvas.text(cost, rest.cutRight(canvas.widthOf(cost, costStyle), 8), costStyle);
    if (seat != caster_) paintPortrait(play, caster, rest.cutRight(rest.height, 4));
    canvas.text(spell.title, rest, {20, canCast ? ink::parchment : ink::dim});
    if (touch.isPressed) cast(play, seat, spell.runes);
}

void Spellbook::runRunes(const Play& play, Rect rect, bool hasDigits) {
    Ui& ui = play.ui;
    paintSubheading(ui.canvas, "Runes", rect.cutTop(26, 6));
    const int rows = std::max((play.content().runes.size() + 2) / 3, 2);
    const Rect pad = rect.cutTop(rows > 2 ? 252 : 226, 10);
    for (Id<Rune> id{0}; id.index < play.content().runes.size(); ++id.index) {
        const Rune& rune = play.content().runes[id];
        const Rect tile = pad.row(id.index / 3, rows, 6).column(id.index % 3, 3, 6);
        const Touch touch = plateButton(ui, fmt::format("rune {}", id.index + 1), tile);
        if (touch.isFocused) card_ = Card{.title = rune.title, .subtitle = "Rune", .about = rune.meaning};
        paintRune(ui.canvas, rune, Rect::around(tile.middle() - Spot{0, 9}, tile.height * 0.66F, tile.height * 0.66F),
                  ink::ember);
        ui.canvas.text(rune.title, tile.inset(4, 5).cutBottom(18), {16, ink::parchment, Align::Centre});
        if (hasDigits) {
            ui.canvas.text(std::to_string(id.index + 1), Spot{tile.x + 7, tile.y + 19},
                           {17, ink::gold, Align::Left, Weight::Bold});
        }
        const bool isTyped = hasDigits && digitPressed(ui) == id.index;
        if (touch.isPressed || isTyped) speak(id);
        // So that "2 5 Enter" casts.
        if (isTyped && spoken_.size() >= fewestRunes) ui.focus("Cast");
    }
    runSpoken(play, rect);
}

void Spellbook::runSpoken(const Play& play, Rect rect) {
    Ui& ui = play.ui;
    if (ui.pressed(Nav::Erase) && !spoken_.empty()) spoken_.pop_back();
    const Rect buttons = rect.cutBottom(40, 8);
    paintPanel(ui.canvas, rect, Panel::Well);
    if (spoken_.empty()) ui.canvas.text("Choose two or three", rect, {18, ink::dim, Align::Centre});
    paintRunes(ui.canvas, play.content(), spoken_, rect.inset(4), ink::azure);
    // Only a spell that is known is named: the others are for finding out.
    if (const Id<Spell> spell = spellOf(play.content(), spoken_); spell && knows(play.world.party, spell)) {
        card_ = spellCard(play.content(), play.content().spells[spell], play.world.party[caster_]);
    }
    const bool isWhole = spoken_.size() >= fewestRunes;
    const bool isCast =
        button(ui, "Cast", buttons.column(0, 2, 8), {.key = play.keys[Nav::Alternate], .isEnabled = isWhole});
    if (isWhole && (isCast || ui.pressed(Nav::Alternate))) cast(play, caster_, spoken_);
    if (button(ui, "Clear", buttons.column(1, 2, 8), {.isEnabled = !spoken_.empty()})) spoken_.clear();
    if ((ui.focused() == "Cast" && spoken_.size() < fewestRunes) || (ui.focused() == "Clear" && spoken_.empty())) {
        ui.focus("rune 1");
    }
}

void Spellbook::speak(Id<Rune> rune) {
    if (spoken_.size() < mostRunes) spoken_.push_back(rune);
}

Seat Spellbook::casterOf(const World& world, const Spell& spell) const {
    if (isChosen_ || isAble(*world.content, world.party[caster_], spell)) return caster_;
    const auto able = std::ranges::find_if(world.party.champions,
                                           [&](const Champion& each) { return isAble(*world.content, each, spell); });
    return able == world.party.champions.end() ? caster_ : static_cast<Seat>(able - world.party.champions.begin());
}

void Spellbook::cast(const Play& play, Seat caster, const Runes& runes) {
    const command::Cast command{caster, runes};
    play.ask(command);
    // After a refusal the book stays open, for another caster or spell.
    isClosing_ = !isRefusal(judge(play.world, command));
}

}  // namespace cresset::ui
