#include "ui/hud/party_panel.hpp"

#include <fmt/format.h>
#include <utf8.h>

#include "base/random.hpp"
#include "sim/combat.hpp"
#include "ui/paint/look.hpp"
#include "ui/parts/pieces.hpp"
#include "ui/widgets/controls.hpp"
#include "ui/words/messages.hpp"

namespace cresset::ui {
namespace {

// The panel is one narrow column, so that it keeps clear of all that is in the party's cell and the one ahead.
constexpr Spot seatSize{222, 112};
constexpr float seatGap = 2;
constexpr float captionHeight = 20;
constexpr float badgeSide = 19;

/// With its caption.
Rect rankRect(const Rect& screen, int rank) { return partyRect(screen).row(rank, 2, seatGap); }

void paintRankCaption(Canvas& canvas, int rank) {
    const Rect caption = rankRect(canvas.bounds(), rank).cutTop(captionHeight);
    canvas.cached(hashOf(keyOf("rank"), rank), caption, [&](Canvas& layer) {
        paintPanel(layer, caption, Panel::Smoke);
        layer.text(rank == 0 ? "Front row" : "Back row", caption, {15, ink::gold, Align::Centre, Weight::Bold, 0.08F});
        for (const float way : {-1.0F, 1.0F}) {
            const Spot inner = caption.middle() + Spot{way * 54, 0};
            layer.line(inner, inner + Spot{way * 44, 0}, faded(ink::brass, 0.7F), 1);
            layer.diamond(inner, 3, ink::brass);
        }
    });
}

/// A word that fits on a hand. The tooltip has the whole reason.
std::string_view briefReason(Verdict verdict) {
    switch (verdict) {
        case Verdict::OutOfReach: return "too far";
        case Verdict::NoAmmunition: return "ammo";
        case Verdict::NoMana: return "mana";
        default: return {};
    }
}

std::string initialOf(const std::string& title) {
    return utf8::utf32to8(utf8::utf8to32(utf8::replace_invalid(title)).substr(0, 1));
}

/// In steps, so that each is painted once.
void paintSweep(Canvas& canvas, const Rect& square, float share) {
    constexpr float steps = 48;
    const float step = std::ceil(share * steps);
    canvas.cached(hashOf(keyOf("sweep"), static_cast<int>(step)), square, [&](Canvas& layer) {
        layer.ring(square.middle(), square.width * 0.75F, square.width, {84, 26, 14, 170}, step / steps);
    });
}

class SeatPanel {
public:
    SeatPanel(const Play& play, Seat seat)
        : play_(play), canvas_(play.ui.canvas), seat_(seat), champion_(play.world.party[seat]) {}

    std::optional<Opening> run(bool recasts) {
        const Rect whole = seatRect(canvas_.bounds(), seat_);
        const Rect portrait = portraitRect(canvas_.bounds(), seat_);
        paintPanel(canvas_, whole, Panel::Iron);
        runPortrait(whole, portrait);
        Rect rest = whole.inset(6);
        runConditions(rest.cutLeft(portrait.width, 5).cutBottom(badgeSide));
        canvas_.text(nameAt(play_.world, seat_), rest.cutTop(17, 2),
                     {17, champion_.isAlive() ? ink::gold : ink::dim, Align::Left, Weight::Bold});
        paintPool(play_, champion_, Pool::Health, rest.cutTop(15, 3));
        const Rect lesser = rest.cutTop(14, 4);
        paintPool(play_, champion_, Pool::Stamina, lesser.column(0, 2, 3));
        paintPool(play_, champion_, Pool::Mana, lesser.column(1, 2, 3));
        runHand(Pocket::MainHand, rest.column(0, 3, 2), play_.keys[attackBy(indexOf(seat_))]);
        runHand(Pocket::OffHand, rest.column(1, 3, 2), play_.keys[offHandBy(indexOf(seat_))]);
        runSpell(rest.column(2, 3, 2), recasts ? play_.keys[Action::Recast] : "");
        canvas_.fill({rest.x, rest.bottom(), rest.width * cooldownLeft(), 3}, ink::ember, 1.5F);
        return opening_;
    }

private:
    Touch box(std::string_view part, const Rect& rect) {
        return play_.ui.box(fmt::format("{} {}", part, indexOf(seat_) + 1), rect, Reach::MouseOnly);
    }

    void explain(Card card) { showCard(play_.ui, seatRect(canvas_.bounds(), seat_), std::move(card)); }

    void runPortrait(const Rect& whole, const Rect& portrait) {
        const Touch touch = box("portrait", whole);
        paintPortrait(play_, champion_, portrait);
        if (touch.isFocused) paintFocus(canvas_, portrait.inset(2));
        if ((touch.isPressed || touch.isDropped) && play_.world.party.held) {
            play_.ask(command::Stow{seat_});
        } else if (touch.isPressed || touch.isAlternate) {
            opening_ = {Action::Sheet, seat_};
        }
    }

    /// Each is a badge with its initial and the time left. Past three, they take turns.
    void runConditions(Rect row) {
        constexpr std::size_t room = 3;
        const std::vector<Condition>& conditions = champion_.conditions;
        const std::size_t first = conditions.size() > room ? static_cast<std::size_t>(play_.now.real.count() / 2) : 0;
        for (std::size_t i = 0; i < std::min(conditions.size(), room); ++i) {
            const Condition& condition = conditions[(first + i) % conditions.size()];
            const ConditionKind& kind = play_.content().conditions[condition.kind];
            const Rect badge = row.cutLeft(conditions.size() == 1 ? row.width : badgeSide + 3, 2);
            paintBar(canvas_, badge,
                     shareOf((condition.time.end() - play_.world.now).count(), condition.time.length.count()),
                     lit(kind.colour, 0.7F));
            canvas_.text(conditions.size() == 1 ? kind.title : initialOf(kind.title), badge,
                         {15, ink::white, Align::Centre, Weight::Bold});
            if (box(fmt::format("condition {} of", i + 1), badge).isFocused)
                explain(conditionCard(play_.world, condition));
        }
    }

    float cooldownLeft() const {
        return shareOf((champion_.cooldown.end() - play_.world.now).count(), champion_.cooldown.length.count());
    }

    /// The cooldown, why it can't be used, and its key.
    void paintState(const Rect& slot, const Touch& touch, Verdict verdict, std::string_view key) {
        const Rect inside = slot.inset(2);
        if (!isRefusal(verdict)) paintSweep(canvas_, inside, cooldownLeft());
        if (const std::string_view reason = briefReason(verdict); !reason.empty()) {
            canvas_.line(inside.middle() - Spot{10, 13}, inside.middle() + Spot{10, 5}, faded(ink::blood, 0.7F), 2);
            const Rect band = Rect(inside).cutBottom(14);
            canvas_.fill(band, faded(ink::soot, 0.85F));
            canvas_.text(reason, band.inset(-3, 0), {14, ink::parchment, Align::Centre});
        }
        if (key.size() <= 2)
            canvas_.text(key, Spot{slot.x + 4, slot.y + 13}, {14, ink::gold, Align::Left, Weight::Bold});
        if (touch.isFocused) paintFocus(canvas_, inside);
    }

    void explainUse(Card card, const Command& command, Verdict verdict, std::string_view how) {
        card.about.clear();
        card.footnote = isRefusal(verdict) ? refusalFor(play_.world, command, verdict) : std::string(how);
        explain(std::move(card));
    }

    int countOf(Id<ItemKind> kind) const {
        int count = 0;
        for (const Item& each : champion_.pockets.values) count += each.kind == kind ? each.count : 0;
        return count;
    }

    void runHand(Pocket hand, const Rect& slot, std::string_view key) {
        const Touch touch = box(hand == Pocket::MainHand ? "main hand" : "off hand", slot);
        const Item item = champion_.pockets[hand];
        const command::Attack attack{seat_, hand};
        const Verdict verdict = judge(play_.world, attack);
        const Rgba tint = isRefusal(verdict) ? Rgba{130, 120, 115} : ink::white;
        paintPanel(canvas_, slot, Panel::Well);
        if (item) {
            paintItem(canvas_, play_, item, slot, tint);
        } else {
            paintEmblem(canvas_, Emblem::Fist, slot.inset(9), lit(ink::dim, isRefusal(verdict) ? 0.6F : 1));
        }
        const Id<ItemKind> ammunition = weaponIn(play_.content(), champion_, hand).ammunition;
        if (ammunition) paintCount(canvas_, countOf(ammunition), slot);
        // That a bare hand in the back row can't reach goes without saying.
        paintState(slot, touch, !item && isRefusal(verdict) ? Verdict::Pointless : verdict, key);

        const bool isHolding = static_cast<bool>(play_.world.party.held);
        if (touch.isAlternate || (isHolding && (touch.isPressed || touch.isDropped))) {
            play_.ask(command::Swap{seat_, hand});
        } else if (touch.isPressed) {
            play_.ask(attack);
        }
        if (!touch.isFocused || isHolding || play_.isFighting) return;
        explainUse(item ? itemCard(play_.world, item, champion_, hand) : fistCard(play_.world, champion_), attack,
                   verdict, item ? "Click to use. Right-click to pick up." : "Click to strike.");
    }

    void runSpell(const Rect& slot, std::string_view key) {
        const Touch touch = box("spell", slot);
        const command::Cast recast{seat_};
        const Verdict verdict = judge(play_.world, recast);
        paintPanel(canvas_, slot, Panel::Well);
        if (champion_.lastSpell) {
            paintRunes(canvas_, play_.content(), play_.content().spells[champion_.lastSpell].runes, slot.inset(1),
                       isRefusal(verdict) ? ink::dim : ink::azure);
        } else {
            paintEmblem(canvas_, Emblem::Book, slot.inset(11), lit(ink::dim, 0.7F));
        }
        paintState(slot, touch, champion_.lastSpell ? verdict : Verdict::Allowed, key);

        if (touch.isPressed && champion_.lastSpell) {
            play_.ask(recast);
        } else if (touch.isPressed || touch.isAlternate) {
            opening_ = {Action::Spellbook, seat_};
        }
        if (!touch.isFocused || play_.isFighting) return;
        if (!champion_.lastSpell) return explain({"Spellbook", "The last spell cast waits here."});
        explainUse(spellCard(play_.content(), play_.content().spells[champion_.lastSpell], champion_), recast, verdict,
                   "Click to cast. Right-click for the spellbook.");
    }

    const Play& play_;
    Canvas& canvas_;
    Seat seat_;
    const Champion& champion_;
    std::optional<Opening> opening_;
};

}  // namespace

Rect partyRect(const Rect& screen) {
    return screen.inset(6).cutRight(seatSize.x).cutBottom(4 * seatSize.y + 2 * captionHeight + 3 * seatGap);
}

Rect seatRect(const Rect& screen, Seat seat) {
    Rect rank = rankRect(screen, indexOf(seat) / 2);
    rank.cutTop(captionHeight);
    return rank.row(indexOf(seat) % 2, 2, seatGap);
}

Rect portraitRect(const Rect& screen, Seat seat) { return seatRect(screen, seat).inset(6).cutLeft(72).cutTop(78); }

std::optional<Opening> runPartyPanel(const Play& play, std::optional<Seat> recaster) {
    std::optional<Opening> opening;
    for (const Seat seat : allSeats) {
        if (!play.world.party.has(seat)) break;
        if (indexOf(seat) % 2 == 0) paintRankCaption(play.ui.canvas, indexOf(seat) / 2);
        if (const std::optional<Opening> asked = SeatPanel(play, seat).run(seat == recaster)) opening = asked;
    }
    return opening;
}

}  // namespace cresset::ui
