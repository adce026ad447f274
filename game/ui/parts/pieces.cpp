#include "ui/parts/pieces.hpp"

#include <fmt/format.h>

#include "base/random.hpp"
#include "sim/champions.hpp"
#include "ui/paint/look.hpp"
#include "ui/widgets/controls.hpp"

namespace cresset::ui {
namespace {

constexpr float cardRowHeight = 23;
constexpr float tooltipCardWidth = 270;

void paintCardRow(Canvas& canvas, const CardRow& row, Rect line) {
    if (!row.change.empty()) {
        // The arrow says better or worse, whichever way the number goes.
        const TextStyle style{17, colourOf(row.tone), Align::Right};
        Rect change = line.cutRight(std::max(canvas.widthOf(row.change, style) + 18, 54.0F), 6);
        paintArrow(canvas, change.cutRight(12, 4).middle(), {0, row.tone == Tone::Good ? -6.0F : 6.0F}, style.colour);
        canvas.text(row.change, change, style);
    }
    const TextStyle style{18, ink::parchment, Align::Right, Weight::Bold};
    canvas.text(row.value, line.cutRight(std::min(canvas.widthOf(row.value, style), line.width * 0.65F), 8), style);
    canvas.text(row.label, line, {17, ink::muted});
}

}  // namespace

Rgba colourOf(Tone tone) {
    return std::array{ink::parchment, ink::moss, Rgba{255, 124, 104}, ink::gold}[static_cast<std::size_t>(tone)];
}

float shareOf(std::int64_t part, std::int64_t whole) {
    return whole > 0 ? std::clamp(static_cast<float>(part) / static_cast<float>(whole), 0.0F, 1.0F) : 0;
}

void paintSubheading(Canvas& canvas, std::string_view words, const Rect& rect) {
    canvas.text(words, rect, {19, ink::gold, Align::Left, Weight::Bold, 0.03F});
    canvas.fill(Rect(rect).cutBottom(1), faded(ink::brass, 0.6F));
}

float paintCard(Canvas& canvas, const Card& card, const Rect& rect) {
    Rect rest = rect;
    const auto write = [&](std::string_view words, const TextStyle& style, float gap, float most = 1000) {
        if (words.empty() || rest.height < style.lineHeight() + gap) return;
        rest.cutTop(gap);
        rest.cutTop(canvas.paragraph(words, {rest.x, rest.y, rest.width, std::min(rest.height, most)}, style));
    };
    write(card.title, {21, ink::gold, Align::Left, Weight::Bold}, 0, 56);
    write(card.subtitle, {16, ink::muted}, 0, 44);
    if (!card.rows.empty()) canvas.fill(rest.cutTop(11).inset(0, 5), faded(ink::brass, 0.6F));
    for (const CardRow& row : card.rows) {
        if (row.value.empty()) {
            write(row.label, {17, ink::parchment}, 1);
        } else if (rest.height >= cardRowHeight) {
            paintCardRow(canvas, row, rest.cutTop(cardRowHeight));
        }
    }
    write(card.footnote, {16, ink::brass}, 4, 44);
    write(card.about, {17, mixed(ink::muted, ink::parchment, 0.4F)}, 8);
    return rest.y - rect.y;
}

void showCard(Ui& ui, const Rect& about, Card card) {
    Canvas unseen = ui.canvas.clipped({});
    const float height = paintCard(unseen, card, {0, 0, tooltipCardWidth, ui.canvas.bounds().height - 40});
    tooltip(ui, about, {tooltipCardWidth, height + 1},
            [shown = std::move(card)](Canvas& canvas, Rect rect) { paintCard(canvas, shown, rect); });
}

void paintItem(Canvas& canvas, const Play& play, Item item, const Rect& square, Rgba tint) {
    const ItemKind& kind = play.content().items[item.kind];
    play.gallery.paint(canvas, kind.icon ? kind.icon : kind.art[View::Front].picture, square.inset(2), tint);
    if (item.count > 1) paintCount(canvas, item.count, square);
}

void paintCount(Canvas& canvas, int count, const Rect& square) {
    const TextStyle style{15, ink::white, Align::Centre, Weight::Bold};
    const std::string figure = std::to_string(count);
    const Rect tag = square.inset(2).cutBottom(15).cutRight(canvas.widthOf(figure, style) + 5);
    canvas.fill(tag, faded(ink::soot, 0.75F), 3);
    canvas.text(figure, tag, style);
}

void paintHeldOnPointer(const Play& play) {
    const std::optional<Spot> at = play.ui.pointer();
    if (!at || !play.world.party.held) return;
    play.ui.onTop([&play, square = Rect::around(*at, 60, 60)](Canvas& canvas) {
        canvas.glow(square.inset(-14), faded(ink::soot, 0.8F));
        paintItem(canvas, play, play.world.party.held, square);
    });
}

void paintPortrait(const Play& play, const Champion& champion, const Rect& frame) {
    Canvas& canvas = play.ui.canvas;
    paintPanel(canvas, frame, Panel::Well);
    const Rect inside = frame.inset(2);
    Canvas within = canvas.clipped(inside);
    within.glow(inside.inset(-inside.width * 0.2F),
                champion.isAlive() ? Rgba{150, 104, 60, 190} : Rgba{120, 20, 16, 160});
    const float side = std::max(inside.width, inside.height);
    const Rect square{inside.middle().x - side / 2, inside.y, side, side};
    if (const Id<Picture> portrait = play.content().champions[champion.kind].portrait) {
        play.gallery.paint(within, portrait, square, champion.isAlive() ? ink::white : Rgba{70, 60, 60});
    } else if (champion.isAlive()) {
        paintEmblem(within, Emblem::Helm, square.inset(side * 0.2F), ink::muted);
    }
    if (!champion.isAlive()) paintEmblem(within, Emblem::Skull, square.inset(side * 0.24F), ink::parchment);
}

void paintPool(const Play& play, const Champion& champion, Pool pool, const Rect& rect) {
    constexpr PerKey<Pool, Emblem, 3> signs{{Emblem::Heart, Emblem::Bolt, Emblem::Drop}};
    constexpr PerKey<Pool, Rgba, 3> colours{{Rgba{204, 44, 36}, Rgba{112, 150, 50}, Rgba{58, 108, 208}}};
    constexpr float widthForMost = 100;
    const int left = champion.pools[pool];
    const int most = mostOf(play.content(), champion, pool);
    play.ui.canvas.cached(hashOf(keyOf("pool"), pool, left, most), rect.inset(-2), [&](Canvas& canvas) {
        paintBar(canvas, rect, shareOf(left, most), colours[pool]);
        Rect words = rect.inset(3, 0);
        paintEmblem(canvas, signs[pool], words.cutLeft(rect.height - 3).inset(0, 1.5F), ink::parchment);
        canvas.text(rect.width < widthForMost ? std::to_string(left) : fmt::format("{} / {}", left, most), words,
                    {rect.height + 1, ink::white, Align::Right, Weight::Bold});
    });
}

void paintRunes(Canvas& canvas, const Content& content, const Runes& runes, const Rect& rect, Rgba colour) {
    // Runes are narrower than their squares, so the squares overlap.
    constexpr float pitch = 0.72F;
    const float span = 1 + pitch * (static_cast<float>(runes.size()) - 1);
    const float side = std::min(rect.height, rect.width / span);
    Rect square{rect.middle().x - side * span / 2, rect.middle().y - side / 2, side, side};
    for (const Id<Rune> rune : runes) {
        paintRune(canvas, content.runes[rune], square, colour);
        square.x += side * pitch;
    }
}

Touch emblemButton(Ui& ui, std::string_view name, Emblem emblem, const Rect& rect, std::string_view key, bool isOn) {
    const Touch touch = ui.box(name, rect, Reach::MouseOnly);
    paintPanel(ui.canvas, rect, touch.isFocused || isOn ? Panel::HotIron : Panel::Iron);
    const float side = std::min(rect.width, rect.height) * 0.62F;
    paintEmblem(ui.canvas, emblem, Rect::around(rect.middle(), side, side),
                touch.isFocused ? ink::gold : Rgba{206, 176, 122});
    if (isOn) ui.canvas.diamond({rect.middle().x, rect.bottom()}, 4, ink::gold);
    if (touch.isFocused && !touch.isHeld) {
        // Clear of the row of buttons that it is in.
        const float aside = rect.y < ui.canvas.bounds().height / 2 ? rect.height + 8 : -rect.height - 22;
        tooltip(ui, {rect.x - 10, rect.y + aside, 0, 0},
                key.empty() ? std::string(name) : fmt::format("{}  ({})", name, key));
    }
    return touch;
}

void paintKeyUses(Canvas& canvas, std::span<const KeyUse> uses, const Rect& rect) {
    constexpr TextStyle style{17, ink::muted};
    Rect rest = rect;
    for (const KeyUse& use : uses) {
        if (use.key.empty()) continue;
        const float width = canvas.widthOf(use.does, style);
        if (keycapWidth(canvas, use.key) + 7 + width > rest.width) return;
        rest.cutLeft(paintKeycap(canvas, use.key, {rest.x, rest.middle().y}), 7);
        canvas.text(use.does, rest.cutLeft(width, use.does.empty() ? 0 : 20), style);
    }
}

}  // namespace cresset::ui
