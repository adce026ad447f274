#include "regress/draw_pairs.hpp"

#include <deque>
#include <map>
#include <tuple>

namespace cresset::regress {
namespace {

/// How much two draws must share to be taken for one. Each is tried on what the one before left over.
/// A level that wraps can show one cell twice, so at first the place on the frame counts too.
enum class Likeness : std::uint8_t { PlaceOnFrame, PlaceOnMap, Cell, Name };

auto keyOf(const RecordedDraw& draw, Likeness likeness) {
    if (draw.id.empty()) likeness = std::min(likeness, Likeness::PlaceOnMap);  // masonry doesn't walk
    const PixelRect area = likeness == Likeness::PlaceOnFrame ? draw.area : PixelRect{};
    return std::tuple(draw.kind, draw.id, draw.side, likeness <= Likeness::Cell ? draw.cell : Cell{},
                      likeness <= Likeness::PlaceOnMap ? draw.slot : "", area.left, area.top, area.right, area.bottom);
}

/// Gives pairs that have no `before` one from `unpaired`, and leaves the rest there in their order.
void pairBy(Likeness likeness, std::vector<DrawPair>& pairs, std::vector<const RecordedDraw*>& unpaired) {
    std::map<decltype(keyOf({}, likeness)), std::deque<std::size_t>> waiting;
    for (std::size_t i = 0; i < unpaired.size(); ++i) waiting[keyOf(*unpaired[i], likeness)].push_back(i);
    for (DrawPair& pair : pairs) {
        if (pair.before != nullptr) continue;
        const auto found = waiting.find(keyOf(*pair.after, likeness));
        if (found == waiting.end() || found->second.empty()) continue;
        pair.before = std::exchange(unpaired[found->second.front()], nullptr);
        found->second.pop_front();
    }
    std::erase(unpaired, nullptr);
}

/// The indices, rising, of as many of `pairs` as can be found that are still in their old order.
std::vector<std::size_t> longestInOldOrder(const std::vector<DrawPair*>& pairs) {
    std::vector<std::size_t> lastOfLength;
    std::vector<std::size_t> previous(pairs.size());
    for (std::size_t i = 0; i < pairs.size(); ++i) {
        const auto place = std::ranges::lower_bound(lastOfLength, pairs[i]->before, {},
                                                    [&](std::size_t last) { return pairs[last]->before; });
        if (place != lastOfLength.begin()) previous[i] = *(place - 1);
        if (place == lastOfLength.end()) {
            lastOfLength.push_back(i);
        } else {
            *place = i;
        }
    }
    std::vector<std::size_t> run = lastOfLength;
    for (std::size_t length = run.size(); length > 1; --length) run[length - 2] = previous[run[length - 1]];
    return run;
}

/// Blames as few draws as will explain the new order.
void markReordered(std::vector<DrawPair>& pairs) {
    std::vector<DrawPair*> stayers;
    for (DrawPair& pair : pairs) {
        if (pair.before != nullptr && samePlace(*pair.before, *pair.after)) stayers.push_back(&pair);
    }
    const std::vector<std::size_t> steady = longestInOldOrder(stayers);
    for (std::size_t i = 0; i < stayers.size(); ++i) {
        const auto next = std::ranges::lower_bound(steady, i);
        if (next != steady.end() && *next == i) continue;
        // It has passed one of its two steady neighbours, or it would be steady itself.
        const bool passedNext = next != steady.end() && stayers[*next]->before < stayers[i]->before;
        stayers[i]->passed = stayers[passedNext ? *next : *(next - 1)]->after;
    }
}

}  // namespace

bool samePlace(const RecordedDraw& a, const RecordedDraw& b) { return a.cell == b.cell && a.slot == b.slot; }

std::vector<DrawPair> pairUp(std::span<const RecordedDraw> before, std::span<const RecordedDraw> after) {
    std::vector<DrawPair> pairs;
    for (const RecordedDraw& draw : after) pairs.push_back({.after = &draw});
    std::vector<const RecordedDraw*> unpaired;
    for (const RecordedDraw& draw : before) unpaired.push_back(&draw);

    for (const Likeness likeness : {Likeness::PlaceOnFrame, Likeness::PlaceOnMap, Likeness::Cell, Likeness::Name}) {
        pairBy(likeness, pairs, unpaired);
    }
    markReordered(pairs);
    for (const RecordedDraw* draw : unpaired) pairs.push_back({.before = draw});
    return pairs;
}

}  // namespace cresset::regress
