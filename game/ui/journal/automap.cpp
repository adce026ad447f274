#include "ui/journal/automap.hpp"

#include <fmt/format.h>

#include "base/text.hpp"
#include "ui/paint/look.hpp"
#include "ui/parts/pieces.hpp"
#include "ui/widgets/controls.hpp"

namespace cresset::ui {
namespace {

/// Units to a cell.
constexpr std::array<float, 6> zoomSides{10, 14, 19, 26, 34, 44};
/// The least that a level is fitted to: below it, marks are hard to tell apart.
constexpr int leastFittedZoom = 3;
/// Cells between the cursor and the window's edge, past which the window follows.
constexpr int cursorMargin = 2;
constexpr std::string_view noteBox = "Note";
/// For those who have no keyboard to hand.
constexpr std::array<std::string_view, 4> readyNotes{"Come back", "Danger", "Puzzle", "Treasure"};

/// The middle nearest to `middle` from which `cursor` is well inside a window of this many cells.
int following(int middle, int cursor, int cells) {
    const int reach = std::max((cells - 1) / 2 - cursorMargin, 0);
    return std::clamp(middle, cursor - reach, cursor + reach);
}

int zoomStepOf(const Gesture& gesture) {
    if (!gesture.key) return gesture.wheel;
    constexpr std::array nearer{key("="), key("Num +"), key("Pad RT")};
    constexpr std::array further{key("-"), key("Num -"), key("Pad LT")};
    return static_cast<int>(std::ranges::count(nearer, *gesture.key) - std::ranges::count(further, *gesture.key));
}

std::string marksText(const ChartCell& cell) {
    std::string words;
    for (const ChartMark& mark : cell.marks) {
        const std::string_view title = landmarkTitles[static_cast<std::size_t>(mark.landmark)];
        const std::string one = mark.detail.empty() ? std::string(title) : fmt::format("{}: {}", title, mark.detail);
        // The last, which is the note if there is one, is read first.
        words = words.empty() ? one : fmt::format("{}  ·  {}", one, words);
    }
    return words;
}

/// Words on a slip of paper, in the top left of `room`.
void paintSlip(Canvas& canvas, std::string_view words, const Rect& room, Weight weight) {
    if (words.empty()) return;
    const TextStyle pen{.size = 19, .colour = ink::sepia, .weight = weight, .hasShadow = false};
    Rect lines = room.inset(10, 2);
    lines.height = std::min(canvas.heightOf(words, lines.width, pen), 2 * pen.lineHeight());
    lines.width = std::min(canvas.widthOf(words, pen), lines.width);
    canvas.fill(lines.inset(-10, -2), {246, 234, 204, 235}, 3);
    canvas.outline(lines.inset(-10, -2), faded(ink::sepia, 0.6F), 1, 3);
    canvas.paragraph(words, lines, pen);
}

}  // namespace

void Automap::open(const World& world) {
    levels_ = chartedLevels(world);
    draft_.reset();
    showLevel(world, world.levelId());
}

void Automap::showLevel(const World& world, Id<Level> level) {
    level_ = level;
    charted_ = chartedArea(world.states[level.index]);
    if (charted_.width == 0) charted_ = {world.party.at.cell, 1, 1};
    middle_ = charted_.corner + Cell{charted_.width / 2, charted_.height / 2};
    cursor_ = level == world.levelId() ? world.party.at.cell : middle_;
    zoom_.reset();
}

void Automap::run(const Play& play, Rect rect) {
    const bool wasWriting = isWriting();
    paintLegend(play.ui.canvas, rect.cutRight(214, 14));
    runToolbar(play, rect.cutBottom(36, 10));
    runChart(play, rect);
    // The key that starts a note is not for the note.
    if (draft_ && (wasWriting || !play.ui.gesture().key)) runNote(play, rect, *draft_);
}

void Automap::runToolbar(const Play& play, Rect row) {
    Ui& ui = play.ui;
    const auto tool = [&](std::string_view label, const Rect& rect, std::optional<Nav> nav, bool isEnabled = true) {
        const bool isLive = isEnabled && !isWriting();
        const bool isClicked = button(ui, label, rect, {nav ? play.keys[*nav] : "", isLive, false, Reach::MouseOnly});
        return isLive && (isClicked || (nav && ui.pressed(*nav)));
    };
    if (tool("Next level", row.cutLeft(190, 8), Nav::Alternate, levels_.size() > 1)) {
        const auto next = std::ranges::find(levels_, level_) + 1;
        showLevel(play.world, next == levels_.end() ? levels_.front() : *next);
    }
    if (tool("Write a note", row.cutLeft(220, 8), Nav::Confirm)) startNote(play);
    const bool hasNote = !noteAt(play.world.states[level_.index], cursor_).empty();
    if (tool("Rub out", row.cutLeft(190, 8), Nav::Erase, hasNote)) play.ask(command::Note{level_, cursor_});
    int step = isWriting() ? 0 : zoomStepOf(ui.gesture());
    if (tool("+", row.cutRight(44, 8), std::nullopt)) ++step;
    if (tool("−", row.cutRight(44, 10), std::nullopt)) --step;
    ui.canvas.text("Zoom", row, {18, ink::muted, Align::Right});
    if (zoom_) zoom_ = std::clamp(*zoom_ + step, 0, static_cast<int>(zoomSides.size()) - 1);
}

ChartFrame Automap::frameIn(const Rect& rect) {
    int zoom = zoom_.value_or(static_cast<int>(zoomSides.size()) - 1);
    const auto holdsLevel = [&] {
        return zoomSides[zoom] * static_cast<float>(charted_.width + 1) <= rect.width &&
               zoomSides[zoom] * static_cast<float>(charted_.height + 1) <= rect.height;
    };
    while (!zoom_ && zoom > leastFittedZoom && !holdsLevel()) --zoom;
    // What doesn't fit is shown from the party outward.
    if (!zoom_ && !holdsLevel()) middle_ = cursor_;
    zoom_ = zoom;
    const float side = zoomSides[zoom];
    middle_ = {following(middle_.x, cursor_.x, static_cast<int>(rect.width / side)),
               following(middle_.y, cursor_.y, static_cast<int>(rect.height / side))};
    return {rect, middle_, side};
}

void Automap::runChart(const Play& play, const Rect& rect) {
    Canvas& canvas = play.ui.canvas;
    paintPanel(canvas, rect, Panel::Parchment);
    Rect window = rect.inset(8);
    const Rect caption = window.cutBottom(54);
    const Touch touch = play.ui.box("Chart", window, Reach::MouseOnly);
    if (!isWriting()) steer(play, touch, frameIn(window));

    const ChartFrame frame = frameIn(window);
    paintChart(canvas, play.world, level_, frame, floors_);
    Canvas inside = canvas.clipped(window);
    if (level_ == play.world.levelId())
        paintPartyMark(inside, frame.rectOf(play.world.party.at.cell), play.world.party.at.facing);
    inside.outline(frame.rectOf(cursor_).inset(-3), blueInk, 2, 4);
    const std::optional<Spot> pointer = play.ui.pointer();
    const Cell read = touch.isFocused && pointer && !isWriting() ? frame.cellAt(*pointer) : cursor_;
    paintSlip(canvas, play.world.levels[level_.index].name, Rect(window).cutLeft(300).cutTop(60), Weight::Bold);
    paintSlip(canvas, marksText(chartCell(play.world, level_, read)), caption, Weight::Regular);
}

void Automap::steer(const Play& play, const Touch& touch, const ChartFrame& frame) {
    constexpr std::array<std::pair<Nav, Direction>, 4> ways{{{Nav::Up, Direction::North},
                                                             {Nav::Right, Direction::East},
                                                             {Nav::Down, Direction::South},
                                                             {Nav::Left, Direction::West}}};
    Cell wanted = cursor_;
    for (const auto& [nav, way] : ways) {
        if (play.ui.pressed(nav)) wanted = wanted + stepTo(way);
    }
    const std::optional<Spot> pointer = play.ui.pointer();
    if (pointer && (touch.isPressed || touch.isAlternate)) wanted = frame.cellAt(*pointer);
    const bool wantsNote = touch.isAlternate || (touch.isPressed && wanted == cursor_);
    // It keeps to what is charted and the rock round it, or it would tell how large the level is.
    const Grid<Tile>& tiles = play.world.levels[level_.index].tiles;
    const auto kept = [](int at, int first, int count, int size) {
        return std::clamp(at, std::max(first - 1, 0), std::min(first + count, size - 1));
    };
    cursor_ = {kept(wanted.x, charted_.corner.x, charted_.width, tiles.width()),
               kept(wanted.y, charted_.corner.y, charted_.height, tiles.height())};
    if (wantsNote) startNote(play);
}

void Automap::startNote(const Play& play) {
    draft_ = noteAt(play.world.states[level_.index], cursor_);
    play.ui.focus(noteBox);
}

void Automap::runNote(const Play& play, const Rect& over, std::string& draft) {
    Ui& ui = play.ui;
    const Rect panel = Rect::around({over.middle().x, over.bottom() - 110}, 680, 196);
    ui.box("Note page", panel, Reach::MouseOnly);
    paintPanel(ui.canvas, panel, Panel::Iron);
    Rect rest = panel.inset(18, 12);
    paintSubheading(ui.canvas, "A note for this place", rest.cutTop(26, 8));
    const std::string before = draft;
    bool isDone = textField(ui, noteBox, rest.cutTop(42, 8), draft, command::noteLimit);
    if (draft.size() > command::noteLimit) draft = before;
    const Rect ready = rest.cutTop(36, 10);
    for (int i = 0; i < std::ssize(readyNotes); ++i) {
        if (!button(ui, readyNotes[i], ready.column(i, readyNotes.size(), 8))) continue;
        draft = readyNotes[i];
        isDone = true;
    }
    const bool isCancelled =
        button(ui, "Cancel", rest.column(0, 2, 8), {play.keys[Nav::Back]}) || ui.pressed(Nav::Back);
    isDone = button(ui, "Keep", rest.column(1, 2, 8), {play.keys[Nav::Confirm]}) || isDone;
    if (isDone) play.ask(command::Note{level_, cursor_, std::string(trimmed(draft))});
    if (isDone || isCancelled) {
        draft_.reset();
        ui.focus("");
    }
}

}  // namespace cresset::ui
