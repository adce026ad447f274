#include "regress/draw_changes.hpp"

#include <fmt/format.h>

#include "regress/draw_pairs.hpp"

namespace cresset::regress {
namespace {

using Phrases = std::vector<std::string>;

std::string placeOf(const RecordedDraw& draw) {
    return fmt::format("{},{}{}{}", draw.cell.x, draw.cell.y, draw.slot.empty() ? "" : " ", draw.slot);
}

void addMove(const RecordedDraw& before, const RecordedDraw& after, Phrases& phrases) {
    if (before.cell != after.cell) {
        phrases.push_back("moved to " + placeOf(after));
    } else if (before.slot != after.slot) {
        phrases.push_back("moved to slot " + after.slot);
    }
}

void addLook(const RecordedDraw& before, const RecordedDraw& after, Phrases& phrases) {
    if (before.view != after.view) {
        phrases.push_back(fmt::format("now shows its {} image instead of its {} image", after.view, before.view));
    } else if (before.image != after.image) {
        phrases.push_back(fmt::format("image {} is now {}", before.image, after.image));
    }
    // That an image which has gone was mirrored is no news.
    if (before.isMirrored != after.isMirrored && (after.isMirrored || before.view == after.view)) {
        phrases.push_back(fmt::format("{} image is {} mirrored", after.view, after.isMirrored ? "now" : "no longer"));
    }
}

void addNumbers(const RecordedDraw& before, const RecordedDraw& after, Phrases& phrases) {
    if (before.scale != after.scale) phrases.push_back(fmt::format("scale {} is now {}", before.scale, after.scale));
    if (before.shadow != after.shadow) {
        phrases.push_back(fmt::format("shadow {} is now {}", before.shadow, after.shadow));
    }
    if (before.x != after.x || before.y != after.y) {
        phrases.push_back(fmt::format("position {},{} is now {},{}", before.x, before.y, after.x, after.y));
    }
}

std::string wordsFor(PixelRect area) {
    return fmt::format("{}x{} at {},{}", area.width(), area.height(), area.left, area.top);
}

/// Leaves out what follows from something that it has said.
Phrases phrasesFor(const DrawPair& pair) {
    if (pair.before == nullptr) return {"appeared"};
    if (pair.after == nullptr) return {"vanished"};
    const RecordedDraw& before = *pair.before;
    const RecordedDraw& after = *pair.after;
    Phrases phrases;
    addMove(before, after, phrases);
    addLook(before, after, phrases);
    if (samePlace(before, after)) addNumbers(before, after, phrases);
    if (phrases.empty() && before.area != after.area && before.area != PixelRect{}) {
        phrases.push_back(fmt::format("rectangle {} is now {}", wordsFor(before.area), wordsFor(after.area)));
    }
    if (pair.passed != nullptr) {
        phrases.push_back(
            fmt::format("is now drawn {} {}", pair.after < pair.passed ? "before" : "after", titleOf(*pair.passed)));
    }
    return phrases;
}

/// As the expected picture knows it, if it does.
const RecordedDraw& subjectOf(const DrawPair& pair) { return pair.before != nullptr ? *pair.before : *pair.after; }

/// Lower is more telling. One new wall reshapes its neighbours, so those come last.
int rankOf(const DrawPair& pair) {
    const RecordedDraw& draw = subjectOf(pair);
    if (!draw.id.empty()) return draw.kind == "monster" ? 0 : 1;
    const bool isReshaped = pair.before != nullptr && pair.after != nullptr && pair.before->image == pair.after->image;
    return isReshaped ? 3 : 2;
}

}  // namespace

std::string titleOf(const RecordedDraw& draw) {
    if (!draw.side.empty()) return fmt::format("{} {} of {}", draw.side, draw.kind, placeOf(draw));
    return fmt::format("{} at {}", draw.id.empty() ? draw.kind : draw.id, placeOf(draw));
}

std::vector<Finding> changesBetween(std::span<const RecordedDraw> before, std::span<const RecordedDraw> after) {
    std::vector<DrawPair> pairs = pairUp(before, after);
    std::ranges::stable_sort(pairs, {}, rankOf);
    std::vector<Finding> findings;
    for (const DrawPair& pair : pairs) {
        const Phrases phrases = phrasesFor(pair);
        if (phrases.empty()) continue;
        findings.push_back({fmt::format("{}: {}", titleOf(subjectOf(pair)), fmt::join(phrases, ", ")),
                            (pair.after != nullptr ? pair.after : pair.before)->area});
    }
    return findings;
}

}  // namespace cresset::regress
