#include "ui/hud/hints.hpp"

#include "base/random.hpp"
#include "base/text.hpp"
#include "sim/champions.hpp"
#include "ui/hud/fittings.hpp"
#include "ui/paint/look.hpp"
#include "ui/parts/emblems.hpp"

namespace cresset::ui {
namespace {

constexpr Seconds hintShowsFor{13};
/// After this it counts as read, and gives way to the next.
constexpr Seconds hintStaysFor{5};
/// One that is no longer true stays only this long, if another waits.
constexpr Seconds staleHintStaysFor{1.5F};
constexpr Seconds pauseBetweenHints{1};
constexpr TextStyle hintStyle{18};
constexpr float hintWidth = 300;
constexpr float hintLineHeight = 26;

/// A word, or the name of a key.
struct HintWord {
    std::string_view text;
    bool isKey = false;
    Spot at;  ///< Of its left side, from the top left of the words.
};

HintWord wordOf(std::string_view token, const KeyNames& keys) {
    for (const Action action : allActions) {
        if (token.starts_with('{') && token.substr(1, token.size() - 2) == nameOf(action)) {
            return {keys[action].empty() ? "no key" : keys[action], true};
        }
    }
    return {token};
}

std::vector<HintWord> laidOut(const Hint& hint, const Canvas& canvas, const KeyNames& keys) {
    constexpr float space = 4.5F;
    std::vector<HintWord> words;
    Spot pen;
    for (const std::string_view token : split(hint.words)) {
        HintWord word = wordOf(token, keys);
        const float width = word.isKey ? keycapWidth(canvas, word.text) : canvas.widthOf(word.text, hintStyle);
        if (pen.x + width > hintWidth) pen = {0, pen.y + hintLineHeight};
        word.at = pen;
        words.push_back(word);
        pen.x += width + space;
    }
    return words;
}

}  // namespace

void Hints::notice(const decltype(Hint::provedBy)& proof) {
    for (const Hint& hint : allHints()) {
        if (hint.provedBy == proof) proved_.insert(hint.name);
    }
    if (const auto* kind = std::get_if<Event::Kind>(&proof)) happened_.insert(*kind);
    // The page that it tells of has been opened, and it would be stale by the time that is closed.
    if (shown_ != nullptr && shown_->provedBy == proof && std::holds_alternative<Action>(proof)) shown_ = nullptr;
}

bool Hints::hasRoomFor(const Hint& hint, const World& world) const {
    if (shown_ == nullptr) return hint.isUrgent || age_ >= pauseBetweenHints;
    if (hint.isUrgent && !shown_->isUrgent) return true;
    const bool isMorePressing = &hint < shown_;
    return shown_->matters(world) ? age_ >= hintStaysFor && (isMorePressing || hint.isUrgent)
                                  : age_ >= staleHintStaysFor;
}

void Hints::advance(const World& world, Seconds elapsed, LearntHints* learnt) {
    age_ += elapsed;
    if (learnt == nullptr) {
        shown_ = nullptr;
        proved_.clear();
        return;
    }
    for (const std::string_view name : std::exchange(proved_, {})) learnt->emplace(name);
    const auto isLearnt = [&](const Hint& hint) { return learnt->contains(std::string(hint.name)); };
    if (shown_ != nullptr && age_ >= (isLearnt(*shown_) || !shown_->matters(world) ? hintStaysFor : hintShowsFor)) {
        learnt->emplace(shown_->name);
        shown_ = nullptr;
        age_ = {};
    }
    const bool isFighting = isHunted(world);
    for (const Hint& hint : allHints()) {
        const bool isDue =
            !isLearnt(hint) && (hint.isUrgent || !isFighting) && (!hint.follows || happened_.contains(*hint.follows));
        if (&hint == shown_ || !isDue || !hasRoomFor(hint, world) || !hint.matters(world)) continue;
        if (shown_ != nullptr && age_ >= hintStaysFor) learnt->emplace(shown_->name);
        shown_ = &hint;
        age_ = {};
        return;
    }
}

void Hints::run(const Play& play, const Rect& avoided) {
    if (shown_ == nullptr) return;
    Canvas& canvas = play.ui.canvas;
    const std::vector<HintWord> words = laidOut(*shown_, canvas, play.keys);
    const Rect torch = torchRect(canvas.bounds());
    Rect panel{torch.x, torch.bottom() + 12, hintWidth + 28, words.back().at.y + hintLineHeight + 50};
    if (avoided.x < panel.right()) panel.y = std::max(panel.y, avoided.bottom() + 8);
    std::uint64_t key = keyOf(shown_->name);
    for (const HintWord& word : words) key = hashOf(key, keyOf(word.text));
    const auto paint = [&](Canvas& layer) {
        paintPanel(layer, panel, Panel::Smoke);
        Rect rest = panel.inset(14, 10);
        Rect title = rest.cutTop(26, 4);
        paintEmblem(layer, Emblem::Star, title.cutLeft(18, 7).inset(0, 4), ink::ember);
        layer.text(shown_->title, title, {20, ink::gold, Align::Left, Weight::Bold});
        for (const HintWord& word : words) {
            const Rect line{rest.x + word.at.x, rest.y + word.at.y, hintWidth, hintLineHeight};
            if (word.isKey) {
                paintKeycap(layer, word.text, {line.x, line.middle().y});
            } else {
                layer.text(word.text, line, hintStyle);
            }
        }
    };
    canvas.cached(key, panel.inset(-6), paint);
    if (play.ui.box("Hint", panel, Reach::MouseOnly).isPressed) age_ = hintShowsFor;
}

}  // namespace cresset::ui
