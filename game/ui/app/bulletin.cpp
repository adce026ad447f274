#include "ui/app/bulletin.hpp"

#include <algorithm>

#include <fmt/core.h>

#include "ui/paint/look.hpp"

namespace cresset::ui {
namespace {

constexpr std::size_t shownProblemLimit = 4;
constexpr float bulletinWidth = 520;
constexpr TextStyle problemStyle{17};

std::string shortPlaceOf(const Location& at) {
    const std::string file = at.file.parent_path().filename() / at.file.filename();
    return at.line > 0 ? fmt::format("{}:{}:{}", file, at.line, at.column) : file;
}

Rgba inkFor(Severity severity) { return severity == Severity::Error ? ink::blood : ink::ember; }

float messageHeightOf(const Canvas& canvas, const Problem& problem) {
    return std::min(canvas.heightOf(problem.message, bulletinWidth - 48, problemStyle), 4 * problemStyle.lineHeight());
}

void paintProblems(Canvas& canvas, std::vector<Problem> problems, Rect& room) {
    std::ranges::stable_sort(problems, std::greater(), &Problem::severity);
    const Severity worst = problems.front().severity;
    const std::size_t unshown = problems.size() - std::min(problems.size(), shownProblemLimit);
    problems.resize(problems.size() - unshown);
    float height = unshown > 0 ? 76 : 52;
    for (const Problem& problem : problems) height += messageHeightOf(canvas, problem) + 32;

    const Rect plate = room.cutTop(height, 8);
    canvas.fill(plate, faded(ink::soot, 0.75F), 5);
    paintPanel(canvas, plate, Panel::Smoke);
    canvas.outline(plate, faded(inkFor(worst), 0.8F), 1.5F, 5);
    Rect rest = plate.inset(16, 10);
    Rect head = rest.cutTop(28, 6);
    canvas.diamond(head.cutLeft(10, 8).middle(), 7, inkFor(worst));
    canvas.text(worst == Severity::Error ? "Playing on with the last files that worked" : "Reloaded, with a warning",
                head, {19, ink::gold, Align::Left, Weight::Bold});
    for (const Problem& problem : problems) {
        Rect entry = rest.cutTop(messageHeightOf(canvas, problem) + 24, 8);
        canvas.fill(entry.cutLeft(3, 13).inset(0, 3), inkFor(problem.severity), 1);
        const std::string place = problem.location.file.empty() ? "The game" : shortPlaceOf(problem.location);
        canvas.text(place, entry.cutTop(23), {17, lit(inkFor(problem.severity), 1.35F), Align::Left, Weight::Bold});
        canvas.paragraph(problem.message, entry, problemStyle);
    }
    if (unshown > 0) canvas.text(fmt::format("and {} more in the terminal", unshown), rest, {16, ink::muted});
}

}  // namespace

std::string shortLineOf(const Problem& problem) {
    return problem.location.file.empty() ? problem.message : shortPlaceOf(problem.location) + ": " + problem.message;
}

void paintBulletin(Canvas& canvas, const Bulletin& bulletin) {
    Rect room{10, 80, bulletinWidth, canvas.bounds().height};
    if (!bulletin.problems.empty()) paintProblems(canvas, bulletin.problems, room);
    if (bulletin.work.empty()) return;
    const Rect plate = Rect::around({canvas.bounds().middle().x, 84}, 300, 50);
    const Rect clear = bulletin.problems.empty() ? plate : Rect{room.x, room.y, plate.width, plate.height};
    paintPanel(canvas, clear, Panel::Smoke);
    Rect rest = clear.inset(14, 6);
    canvas.text(bulletin.work, rest.cutTop(25, 2), {17, ink::parchment, Align::Centre});
    paintBar(canvas, rest.cutTop(7), bulletin.workDone, ink::ember);
}

}  // namespace cresset::ui
