#include "ui/sheet/character_sheet.hpp"

#include <fmt/format.h>

#include "sim/inventory.hpp"
#include "ui/paint/look.hpp"
#include "ui/parts/pieces.hpp"
#include "ui/sheet/figures.hpp"
#include "ui/widgets/controls.hpp"
#include "ui/words/prompts.hpp"

namespace cresset::ui {
namespace {

constexpr Spot sheetSize{1240, 672};
constexpr float pocketSide = 66;
constexpr int packColumns = 4;

struct DollPocket {
    Emblem emblem{};
    Spot at;  ///< From the middle of the doll, in pockets.
};

constexpr std::array<DollPocket, wornPocketNames.size()> dollPockets{{
    {Emblem::Sword, {-1.35F, 0}},
    {Emblem::Shield, {1.35F, 0}},
    {Emblem::Helm, {0, -2.1F}},
    {Emblem::Mail, {0, -0.55F}},
    {Emblem::Boot, {0, 2.1F}},
    {Emblem::Amulet, {1.35F, -1.55F}},
    {Emblem::Ring, {-1.35F, 1.2F}},
    {Emblem::Ring, {1.35F, 1.2F}},
}};

std::string boxNameOf(Pocket pocket) {
    const auto index = static_cast<std::size_t>(pocket);
    if (index < wornPocketNames.size()) return std::string(wornPocketNames[index]);
    return fmt::format("pack {}", index - wornPocketNames.size() + 1);
}

/// A standing figure, for the pockets to be laid over.
void paintMannequin(Canvas& canvas, const Rect& rect) {
    canvas.cached(keyOf("mannequin"), rect, [&](Canvas& layer) {
        layer.glow(rect, faded(ink::brass, 0.22F));
        const Spot middle = rect.middle();
        for (const auto& [colour, grown] : {std::pair{Rgba{84, 66, 42}, 3.0F}, std::pair{Rgba{40, 35, 31}, 0.0F}}) {
            layer.disc(middle + Spot{0, -134}, 27 + grown / 2, colour);
            layer.line(middle + Spot{0, -120}, middle + Spot{0, -80}, colour, 24 + grown);
            for (const float side : {-1.0F, 1.0F}) {
                const auto at = [&](float x, float y) { return middle + Spot{side * x, y}; };
                layer.line(at(0, -80), at(38, -76), colour, 32 + grown);
                layer.line(at(18, -70), at(10, 14), colour, 44 + grown);
                layer.line(at(42, -76), at(64, -34), colour, 26 + grown);
                layer.line(at(64, -34), at(86, 0), colour, 20 + grown);
                layer.line(at(16, 20), at(22, 80), colour, 34 + grown);
                layer.line(at(22, 80), at(22, 146), colour, 25 + grown);
            }
        }
    });
}

void paintPocket(const Play& play, Pocket pocket, Item item, const Rect& rect) {
    Canvas& canvas = play.ui.canvas;
    const Item held = play.world.party.held;
    const bool isOnDoll = pocket < Pocket::FirstOfPack;
    const bool wantsHeld = held && isOnDoll && isWorn(play.content().items[held.kind], pocket);
    paintPanel(canvas, rect, Panel::Well);
    if (isOnDoll) canvas.outline(rect, wantsHeld ? ink::ember : faded(ink::brass, 0.55F), wantsHeld ? 3 : 1, 3);
    if (item) {
        canvas.glow(rect.inset(2), faded(ink::brass, 0.3F));
        paintItem(canvas, play, item, rect.inset(2));
    } else if (isOnDoll) {
        paintEmblem(canvas, dollPockets[static_cast<std::size_t>(pocket)].emblem, rect.inset(16), {66, 58, 50});
    }
}

/// What the keys carry, over the pocket that has the focus.
void paintLifted(const Play& play, const Rect& pocket) {
    play.ui.onTop([&play, lifted = pocket.moved({18, -22})](Canvas& top) {
        paintPanel(top, lifted.inset(6), Panel::HotIron);
        paintItem(top, play, play.world.party.held, lifted.inset(8));
    });
}

}  // namespace

void CharacterSheet::open(std::optional<Seat> seat) {
    const Seat shown = seat.value_or(seat_);
    *this = {};
    seat_ = shown;
}

bool CharacterSheet::run(const Play& play) {
    Ui& ui = play.ui;
    const Party& party = play.world.party;
    const auto count = static_cast<int>(party.champions.size());
    if (count == 0) return false;
    card_.reset();
    focus_.reset();
    if (std::exchange(isNew_, false)) ui.focus(boxNameOf(Pocket::FirstOfPack));
    seat_ = static_cast<Seat>((digitPressed(ui).value_or(indexOf(seat_) + pageStep(ui)) + count) % count);

    const Touch outside = ui.box("Outside", ui.canvas.bounds(), Reach::MouseOnly);
    ui.box("Page", Rect::around(ui.canvas.bounds().middle(), sheetSize.x, sheetSize.y), Reach::MouseOnly);
    const Sheet page = sheet(ui, "Champions", sheetSize);
    Rect body = page.body;
    const Rect tabs = body.cutTop(88, 14);
    const Rect foot = body.cutBottom(28, 10);
    for (int i = 0; i < count; ++i) runChampionTab(play, static_cast<Seat>(i), tabs.column(i, partySizeLimit, 10));
    card_ = runFigures(play, party[seat_], body.cutLeft(262, 16));
    runDoll(play, body.cutLeft(270, 16));
    runPack(play, body.cutLeft(packColumns * (pocketSide + 4) - 4, 16));
    paintDetails(play, body);
    paintKeyUses(ui.canvas,
                 std::array<KeyUse, 7>{{{ui.pointer() ? "Click" : play.keys[Nav::Confirm], "Lift or place"},
                                        {ui.pointer() ? "Right-click" : play.keys[Nav::Alternate], "Use or wear"},
                                        {play.keys[Nav::Erase], dropLabel(play.world)},
                                        {play.keys[Action::Throw], "Throw"},
                                        {play.keys[Action::TurnLeft], ""},
                                        {play.keys[Action::TurnRight], "Other champions"},
                                        {play.keys[Nav::Back], "Close"}}},
                 foot);
    paintHeldOnPointer(play);

    if (ui.pressed(Nav::Erase) || ((outside.isPressed || outside.isDropped) && party.held))
        letGo(play, command::Drop{});
    if (ui.pressed(Action::Throw)) isClosing_ = letGo(play, command::Throw{});
    if (ui.gesture().isRelease) {
        draggedChampion_.reset();
        draggedFrom_.reset();
    }
    if (ui.pressed(Nav::Back) && moving_) {
        moving_.reset();
        return true;
    }
    return !page.isClosed && !isClosing_;
}

void CharacterSheet::runChampionTab(const Play& play, Seat seat, const Rect& rect) {
    Canvas& canvas = play.ui.canvas;
    const Champion& champion = play.world.party[seat];
    const Touch touch = play.ui.box(fmt::format("champion {}", indexOf(seat) + 1), rect);
    paintPanel(canvas, rect, seat == seat_ ? Panel::HotIron : Panel::Iron);
    if (seat == seat_) paintArrow(canvas, {rect.middle().x, rect.bottom() + 4}, {0, 8}, ink::gold);
    if (touch.isFocused) paintFocus(canvas, rect);
    Rect rest = rect.inset(7);
    paintPortrait(play, champion, rest.cutLeft(rest.height, 8));
    canvas.text(nameAt(play.world, seat), rest.cutTop(20), {20, ink::gold, Align::Left, Weight::Bold});
    const bool isOffered =
        (moving_ && moving_ != seat) || (draggedChampion_ && draggedChampion_ != seat && touch.isFocused);
    canvas.text(isOffered ? "Change places with this one" : seatTitles[indexOf(seat)], rest.cutTop(20, 2),
                {16, isOffered ? ink::ember : ink::muted});
    paintPool(play, champion, Pool::Health, rest.cutTop(15, 3));
    paintPool(play, champion, Pool::Stamina, rest.column(0, 2, 4));
    paintPool(play, champion, Pool::Mana, rest.column(1, 2, 4));

    if (play.world.party.held && (touch.isPressed || (touch.isDropped && draggedFrom_))) {
        play.ask(command::Stow{seat});
    } else if (touch.isDropped && draggedChampion_) {
        changePlaces(play, *draggedChampion_, seat);
    } else if (touch.isPressed && moving_) {
        changePlaces(play, *moving_, seat);
    } else if (touch.isPressed) {
        seat_ = seat;
        if (play.ui.gesture().click) draggedChampion_ = seat;
    }
}

void CharacterSheet::changePlaces(const Play& play, Seat first, Seat second) {
    if (first != second) play.ask(command::Reorder{first, second});
    seat_ = second;
    moving_.reset();
}

void CharacterSheet::runDoll(const Play& play, const Rect& rect) {
    paintPanel(play.ui.canvas, rect, Panel::Well);
    paintMannequin(play.ui.canvas, rect.inset(4));
    for (std::size_t i = 0; i < dollPockets.size(); ++i) {
        runPocket(play, static_cast<Pocket>(i),
                  Rect::around(rect.middle() + dollPockets[i].at * pocketSide, pocketSide, pocketSide));
    }
}

void CharacterSheet::runPack(const Play& play, Rect rect) {
    constexpr int rows = packSize / packColumns;
    Ui& ui = play.ui;
    paintSubheading(ui.canvas, "Pack", rect.cutTop(26, 6));
    const Rect grid = rect.cutTop(rows * (pocketSide + 4) - 4, 12);
    for (int i = 0; i < packSize; ++i) {
        runPocket(play, packPocket(i), grid.row(i / packColumns, rows, 4).column(i % packColumns, packColumns, 4));
    }
    paintLoad(play, play.world.party[seat_], rect.cutTop(36));
    const Rect pair = rect.cutBottom(40, 8);
    if (button(ui, "Change places", rect.cutBottom(40), {.isChosen = moving_.has_value()})) {
        moving_ = moving_ ? std::nullopt : std::optional(seat_);
        if (moving_) ui.focus(fmt::format("champion {}", indexOf(seat_) + 1));
    }
    const bool isHolding = static_cast<bool>(play.world.party.held);
    if (button(ui, dropLabel(play.world), pair.column(0, 2, 8), {.isEnabled = isHolding})) letGo(play, command::Drop{});
    if (button(ui, "Throw", pair.column(1, 2, 8), {.isEnabled = isHolding})) isClosing_ = letGo(play, command::Throw{});
}

void CharacterSheet::runPocket(const Play& play, Pocket pocket, const Rect& rect) {
    Canvas& canvas = play.ui.canvas;
    const Champion& champion = play.world.party[seat_];
    const Item item = champion.pockets[pocket];
    const Item held = play.world.party.held;
    const Touch touch = play.ui.box(boxNameOf(pocket), rect);
    const bool isOnDoll = pocket < Pocket::FirstOfPack;
    paintPocket(play, pocket, item, rect);
    if (touch.isFocused) {
        focus_ = pocket;
        paintFocus(canvas, rect);
        if (item) card_ = itemCard(play.world, item, champion, pocket);
        if (!item && isOnDoll) card_ = Card{std::string(titleOf(pocket)), "Empty"};
        if (held && !play.ui.pointer()) paintLifted(play, rect);
    }
    if (touch.isPressed && (item || held)) {
        play.ask(command::Swap{seat_, pocket});
        if (!held && play.ui.gesture().click) draggedFrom_ = {seat_, pocket};
    }
    if (touch.isDropped && held) dropInto(play, pocket);
    if (touch.isAlternate && held) {
        useHeld(play);
    } else if (touch.isAlternate && item) {
        play.ask(command::Apply{seat_, pocket});
    }
}

void CharacterSheet::useHeld(const Play& play) {
    const std::optional<Pocket> room = roomInPack(play.content(), play.world.party[seat_], play.world.party.held);
    if (!room) {
        play.ask(command::Stow{seat_});  // for its refusal
        return;
    }
    play.ask(command::Swap{seat_, *room});
    play.ask(command::Apply{seat_, *room});
}

void CharacterSheet::dropInto(const Play& play, Pocket pocket) {
    if (!draggedFrom_) return;
    const command::Swap swap{seat_, pocket};
    const Item there = play.world.party[seat_].pockets[pocket];
    play.ask(swap);
    // What it displaces, or else the thing itself if it is refused, goes to where it came from.
    const bool joins = there.kind == play.world.party.held.kind && play.content().items[there.kind].stacks;
    const bool isDisplaced = there && !joins && fits(play.content().items[there.kind], draggedFrom_->pocket);
    if (isDisplaced || isRefusal(judge(play.world, swap)))
        play.ask(command::Swap{draggedFrom_->seat, draggedFrom_->pocket});
}

bool CharacterSheet::letGo(const Play& play, const Command& how) {
    const bool isThrow = std::holds_alternative<command::Throw>(how);
    if (const Item held = play.world.party.held) {
        play.ask(how);
        if (isThrow && held.count > 1) play.ask(command::Stow{seat_});
        return true;
    }
    const Item item = focus_ ? play.world.party[seat_].pockets[*focus_] : Item{};
    if (!item) return false;
    const command::Swap swap{seat_, *focus_};
    play.ask(swap);
    play.ask(isThrow ? how : command::Drop{.isJustOne = true});
    if (item.count > 1) play.ask(swap);
    return true;
}

void CharacterSheet::paintDetails(const Play& play, const Rect& rect) const {
    const Champion& champion = play.world.party[seat_];
    const ChampionKind& kind = play.content().champions[champion.kind];
    Card card = card_.value_or(Card{.title = kind.name, .subtitle = kind.calling, .about = kind.about});
    if (const Item held = play.world.party.held) {
        card = itemCard(play.world, held, champion, std::nullopt);
    } else if (!card_) {
        for (const Condition& each : champion.conditions) {
            // All that its badge on the HUD tells the mouse.
            const Card told = conditionCard(play.world, each);
            card.rows.push_back({told.title, told.subtitle});
            card.rows.insert(card.rows.end(), told.rows.begin(), told.rows.end());
        }
    }
    paintPanel(play.ui.canvas, rect, Panel::Well);
    paintCard(play.ui.canvas, card, rect.inset(16, 12));
}

}  // namespace cresset::ui
