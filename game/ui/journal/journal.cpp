#include "ui/journal/journal.hpp"

#include <fmt/format.h>

#include "sim/mechanisms.hpp"
#include "ui/paint/look.hpp"
#include "ui/parts/pieces.hpp"
#include "ui/widgets/controls.hpp"

namespace cresset::ui {
namespace {

constexpr Spot journalSize{1240, 672};
constexpr std::array<std::string_view, 3> tabTitles{"Map", "Bestiary", "Log"};
constexpr std::array tabActions{Action::Map, Action::Bestiary, Action::Log};

std::string clockText(Ticks time) {
    const auto seconds = std::chrono::floor<std::chrono::seconds>(time).count();
    return fmt::format("{}:{:02}:{:02}", seconds / 3600, seconds / 60 % 60, seconds % 60);
}

void paintGoal(Canvas& canvas, const std::string& goal, Rect rect) {
    if (goal.empty()) return;
    paintEmblem(canvas, Emblem::Star, Rect::around(rect.cutLeft(20, 8).middle(), 20, 20), ink::ember);
    canvas.text("Goal", rect.cutLeft(48, 6), {19, ink::gold, Align::Left, Weight::Bold});
    const bool isLong = canvas.wrapped(goal, rect.width, {18}).size() > 2;
    const TextStyle style{isLong ? 15.5F : 18};
    const float height = std::min(canvas.heightOf(goal, rect.width, style), 3 * style.lineHeight());
    canvas.paragraph(goal, Rect::around(rect.middle(), rect.width, height), style);
}

void paintMonster(const Play& play, const MonsterKind& kind, Rect rect) {
    Canvas& canvas = play.ui.canvas;
    paintPanel(canvas, rect, Panel::Parchment);
    rect = rect.inset(24, 18);
    constexpr TextStyle style{.size = 19, .colour = ink::sepia, .hasShadow = false};
    const float height = std::min(canvas.heightOf(kind.about, rect.width, style), rect.height / 2);
    canvas.paragraph(kind.about, rect.cutBottom(height, 12), style);
    canvas.glow(rect, faded(ink::sepia, 0.45F));
    play.gallery.paint(canvas, kind.art[View::Front].picture, rect);
}

}  // namespace

void Journal::open(const World& world, Tab tab) {
    tab_ = tab;
    map_.open(world);
    monster_ = std::max(static_cast<int>(world.bestiary.size()) - 1, 0);
    lines_.clear();
}

bool Journal::run(const Play& play, const MessageLog& log) {
    const bool wasWriting = map_.isWriting();
    const Sheet page = sheet(play.ui, "Journal", journalSize);
    Rect body = page.body;
    runTabs(play, body.cutTop(38, 12));
    switch (tab_) {
        case Tab::Map: map_.run(play, body); break;
        case Tab::Bestiary: runBestiary(play, body); break;
        case Tab::Log: runLog(play, log, body); break;
    }
    return !page.isClosed || (wasWriting && play.ui.pressed(Nav::Back));
}

Action Journal::action() const { return tabActions[static_cast<std::size_t>(tab_)]; }

void Journal::runTabs(const Play& play, Rect row) {
    constexpr int count = tabTitles.size();
    if (!map_.isWriting()) tab_ = static_cast<Tab>((static_cast<int>(tab_) + pageStep(play.ui) + count) % count);
    for (int i = 0; i < count; ++i) {
        const auto tab = static_cast<Tab>(i);
        const ButtonStyle style{play.keys.bindings.keyFor(tabActions[i], Device::Keyboard), !map_.isWriting(),
                                tab == tab_, Reach::MouseOnly};
        if (button(play.ui, tabTitles[i], row.cutLeft(148, 8), style)) tab_ = tab;
    }
    row.cutLeft(14);
    if (const SecretCount secrets = secretsOf(play.world); secrets.found > 0) {
        play.ui.canvas.text(fmt::format("Secrets found: {}", secrets.found), row.cutRight(140, 10),
                            {18, ink::muted, Align::Right});
    }
    paintGoal(play.ui.canvas, play.world.goal, row);
}

void Journal::runBestiary(const Play& play, Rect rect) {
    Ui& ui = play.ui;
    const std::vector<Lore>& bestiary = play.world.bestiary;
    if (bestiary.empty()) {
        paintPanel(ui.canvas, rect, Panel::Well);
        return ui.canvas.text("Each monster that you see gets a page here.", rect, {21, ink::muted, Align::Centre});
    }
    const auto boxOf = [](int index) { return fmt::format("monster {}", index + 1); };
    if (!ui.focused().starts_with("monster")) {
        ui.focus(boxOf(monster_));
        ui.scrollTo("monsters", monster_);
    }
    const Rect names = rect.cutLeft(310, 16);
    paintPanel(ui.canvas, names, Panel::Well);
    ui.list("monsters", names.inset(6), static_cast<int>(bestiary.size()), 55, [&](int index, Rect row) {
        const MonsterKind& kind = play.content().monsters[bestiary[index].kind];
        const Touch touch = ui.box(boxOf(index), row);
        if (touch.isFocused) monster_ = index;
        if (index == monster_) {
            ui.canvas.gradient(row, faded(ink::ember, 0.2F), faded(ink::ember, 0.06F), 3);
            paintFocus(ui.canvas, row.inset(2));
        }
        Rect rest = row.inset(8, 4);
        play.gallery.paint(ui.canvas, kind.art[View::Front].picture, rest.cutLeft(52, 10));
        if (bestiary[index].kills > 0)
            paintEmblem(ui.canvas, Emblem::Skull, Rect::around(rest.cutRight(18, 4).middle(), 18, 18), ink::muted);
        ui.canvas.text(kind.title, rest, {20});
    });
    const Lore& lore = bestiary[monster_];
    paintMonster(play, play.content().monsters[lore.kind], rect.cutLeft(460, 16));
    Card card = loreCard(play.content(), lore);
    card.about.clear();
    paintPanel(ui.canvas, rect, Panel::Well);
    paintCard(ui.canvas, card, rect.inset(18, 14));
}

void Journal::runLog(const Play& play, const MessageLog& log, const Rect& rect) {
    constexpr float timeWidth = 84;
    Ui& ui = play.ui;
    const Rect rows = rect.inset(14, 8);
    if (lines_.empty()) {
        for (const Message& message : log.messages()) {
            std::string time = clockText(message.at);
            for (std::string& line : ui.canvas.wrapped(message.line(), rows.width - timeWidth - 30, {19})) {
                lines_.push_back({std::exchange(time, {}), std::move(line), message.tone});
            }
        }
        ui.scrollTo("log", static_cast<int>(lines_.size()));
    }
    paintPanel(ui.canvas, rect, Panel::Well);
    if (lines_.empty()) ui.canvas.text("Nothing has happened yet.", rect, {21, ink::muted, Align::Centre});
    ui.list("log", rows, static_cast<int>(lines_.size()), 27, [&](int index, Rect row) {
        ui.canvas.text(lines_[index].time, row.cutLeft(timeWidth), {17, ink::dim});
        ui.canvas.text(lines_[index].text, row, {19, colourOf(lines_[index].tone)});
    });
}

}  // namespace cresset::ui
