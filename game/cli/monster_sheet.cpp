#include "cli/monster_sheet.hpp"

#include <fmt/format.h>

#include "ui/paint/look.hpp"
#include "ui/parts/pieces.hpp"

namespace cresset::cli {
namespace {

using ui::Align;
using ui::Panel;
using ui::Rect;
namespace ink = ui::ink;

/// 1280 by 1080 units.
constexpr Size sheetSize{1920, 1620};
constexpr float tileGap = 10;
constexpr float headingHeight = 26;

std::string lootText(const Content& content, const Loot& loot) {
    std::vector<std::string> choices;
    for (const Loot::Choice& choice : loot.choices) {
        const std::string& title = content.items[choice.item].title;
        choices.push_back(choice.count.most == 1 ? title : fmt::format("{} × {}", title, ui::amountText(choice.count)));
    }
    return fmt::format("Drops {} ({}%)", fmt::join(choices, " or "), loot.chance);
}

/// The rows that every monster's card starts with, which are short enough for two columns.
constexpr int commonRows = 12;

/// The player's card from the bestiary, and what only its maker needs.
std::vector<ui::CardRow> makersRows(const Content& content, Id<MonsterKind> id) {
    const MonsterKind& kind = content.monsters[id];
    std::vector<ui::CardRow> rows = ui::loreCard(content, {id, 1}).rows;
    const auto isSentence = [](const ui::CardRow& row) { return row.value.empty(); };
    rows.insert(std::ranges::find_if(rows, isSentence) - std::ssize(kind.resistances),
                {{"Recovery", ui::timeText(kind.stats.recoverTime)},
                 {"Rest", ui::timeText(kind.stats.restTime)},
                 {"Memory", ui::timeText(kind.stats.memory)},
                 {"Experience", std::to_string(kind.stats.experience)}});
    if (kind.lamp) rows.push_back({"Gives off light"});
    for (const Loot& loot : kind.loot) rows.push_back({lootText(content, loot)});
    return rows;
}

class SheetPainter {
public:
    SheetPainter(const SheetSubject& subject, ui::Canvas canvas)
        : subject_(subject), kind_(subject.content.monsters[subject.monster]), canvas_(canvas) {}

    void paint() {
        Rect page = canvas_.bounds().inset(10);
        ui::paintPanel(canvas_, page, Panel::Stone);
        page = page.inset(30, 22);
        const Rect head = page.cutTop(60, 8);
        ui::paintHeading(canvas_, kind_.title, head.inset(290, 0));
        canvas_.text(kind_.name, Rect(head).cutRight(280).inset(14, 0), {17, ink::muted, Align::Right});
        page.cutBottom(8);
        paintFacts(page.cutLeft(300, 22));
        paintViews(section(page, "Each view, at one, two and three cells", 490));
        paintGroups(section(page, "In groups", 186));
        paintOtherSights(section(page, "Through the classic lens, and with the torch hooded",
                                 page.height - headingHeight - tileGap));
    }

private:
    Rect section(Rect& page, std::string_view heading, float height) {
        ui::paintSubheading(canvas_, heading, page.cutTop(headingHeight, tileGap));
        return page.cutTop(height, tileGap);
    }

    void paintTile(const Sitting& sitting, const Rect& rect, std::string_view caption) {
        ui::paintPanel(canvas_, rect, Panel::Well);
        const Rect inner = rect.inset(2);
        const float unit = canvas_.pixelsPerUnit();
        const Image picture =
            subject_.photograph(sitting, {static_cast<int>(inner.width * unit), static_cast<int>(inner.height * unit)});
        // No filter: the sheet shows the game's own pixels.
        canvas_.shade(inner, [&](ui::Spot spot) {
            const int x = static_cast<int>(std::floor((spot.x - inner.middle().x) * unit)) + picture.width() / 2;
            const int y = static_cast<int>(std::floor((spot.y - inner.middle().y) * unit)) + picture.height() / 2;
            const bool isInside = x >= 0 && y >= 0 && x < picture.width() && y < picture.height();
            return isInside ? picture.at(x, y) : ink::clear;
        });
        if (caption.empty()) return;
        const Rect strip = Rect(inner).cutBottom(24);
        canvas_.gradient(strip, ui::faded(ink::soot, 0), ui::faded(ink::soot, 0.9F));
        canvas_.text(caption, strip.inset(8, 0), {15, ink::parchment});
    }

    void paintViews(Rect rect) {
        constexpr std::array<float, 3> heights{210, 145, 115};
        for (int distance = 1; distance <= std::ssize(heights); ++distance) {
            const Rect row = rect.cutTop(heights[distance - 1], tileGap);
            for (const View view : allViews) {
                const std::string caption =
                    ui::capitalised(nameOf(view)) + (kind_.art[view].picture ? "" : ": uses the front");
                paintTile({view, distance}, row.column(static_cast<int>(view), allViews.size(), tileGap),
                          distance == 1 ? caption : "");
            }
        }
    }

    void paintGroups(const Rect& row) {
        constexpr std::array<std::string_view, groupSizeLimit> captions{"One", "Two", "Three", "Four"};
        for (int index = 0; index < groupSizeLimit; ++index) {
            paintTile({.count = index + 1, .manner = Sitting::Manner::InGroup},
                      row.column(index, groupSizeLimit, tileGap), captions[index]);
        }
    }

    void paintOtherSights(const Rect& row) {
        constexpr int columns = 4;
        for (int distance = 1; distance < columns; ++distance) {
            paintTile({.distance = distance, .manner = Sitting::Manner::Classic},
                      row.column(distance - 1, columns, tileGap), "Classic, " + counted(distance, "cell"));
        }
        paintTile({.manner = Sitting::Manner::Dark}, row.column(columns - 1, columns, tileGap), "In the dark");
    }

    void paintFacts(Rect column) {
        if (!kind_.about.empty()) {
            constexpr ui::TextStyle style{.size = 17, .colour = ink::sepia, .hasShadow = false};
            const float height =
                std::min(canvas_.heightOf(kind_.about, column.width - 32, style), 7 * style.lineHeight());
            const Rect scroll = column.cutTop(height + 28, 14);
            ui::paintPanel(canvas_, scroll, Panel::Parchment);
            canvas_.paragraph(kind_.about, scroll.inset(16, 13), style);
        }
        paintDuels(column.cutBottom(262, tileGap));
        ui::paintSubheading(canvas_, "Stats", column.cutTop(headingHeight, tileGap));
        ui::paintPanel(canvas_, column, Panel::Well);
        paintStats(column.inset(14, 10));
    }

    void paintStats(Rect rect) {
        const std::vector<ui::CardRow> rows = makersRows(subject_.content, subject_.monster);
        constexpr int lines = commonRows / 2;
        const Rect grid = rect.cutTop(lines * 24, 2);
        for (int index = 0; index < commonRows; ++index) {
            Rect cell = grid.column(index / lines, 2, 18).row(index % lines, lines);
            constexpr ui::TextStyle figure{17, ink::parchment, Align::Right, ui::Weight::Bold};
            canvas_.text(rows[index].value, cell.cutRight(canvas_.widthOf(rows[index].value, figure) + 1, 4), figure);
            canvas_.text(rows[index].label, cell, {16, ink::muted});
        }
        ui::Card card{.rows = {rows.begin() + commonRows, rows.end()}};
        ui::Canvas unseen = canvas_.clipped({});
        for (int leftOut = 1; ui::paintCard(unseen, card, {0, 0, rect.width, 2 * rect.height}) > rect.height;
             ++leftOut) {
            card.rows.pop_back();
            card.footnote = fmt::format("And {} more: see monster show", leftOut);
        }
        ui::paintCard(canvas_, card, rect);
    }

    void paintDuels(Rect rect) {
        ui::paintSubheading(canvas_, "Against a new party", rect.cutTop(headingHeight, tileGap));
        ui::paintPanel(canvas_, rect, Panel::Well);
        rect = rect.inset(14, 10);
        canvas_.text(fmt::format("Of the party’s health, over {} fights", subject_.fights), rect.cutBottom(20, 4),
                     {15, ink::brass});
        const int count = static_cast<int>(subject_.duels.size());
        for (int index = 0; index < count; ++index) {
            const DuelResult& duel = subject_.duels[index];
            const float lost = ui::shareOf(duel.opponent.damage, std::int64_t{duel.opponent.life} * subject_.fights);
            Rect row = rect.row(index, count, 8);
            const Rect words = row.cutTop(22, 1);
            std::string label = fmt::format("Group of {}", index + 1);
            if (duel.monster.wins > 0) label += fmt::format(", wins {}%", 100 * duel.monster.wins / subject_.fights);
            canvas_.text(label, words, {17, ink::muted});
            canvas_.text(fmt::format("costs {:.0f}%", 100 * lost), words,
                         {17, ink::parchment, Align::Right, ui::Weight::Bold});
            ui::paintBar(canvas_, row.cutTop(9), lost, ink::blood);
        }
    }

    const SheetSubject& subject_;
    const MonsterKind& kind_;
    ui::Canvas canvas_;
};

}  // namespace

Image paintMonsterSheet(const SheetSubject& subject, ui::Easel& easel) {
    Image sheet(sheetSize, ink::soot);
    SheetPainter(subject, ui::Canvas(sheet, easel)).paint();
    return sheet;
}

}  // namespace cresset::cli
