#include "ui/hud/hints.hpp"

#include "base/random.hpp"
#include "base/text.hpp"
#include "ui/hud/fittings.hpp"
#include "ui/paint/look.hpp"
#include "ui/parts/emblems.hpp"

namespace cresset::ui {
namespace {

constexpr Seconds hintShowsFor{13};
/// One that is proved, or pushed aside by an urgent one, stays at least this long.
constexpr Seconds hintStaysFor{5};
constexpr Seconds pauseBetweenHints{2};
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
    if (shown_ != nullptr && age_ >= (isLearnt(*shown_) ? hintStaysFor : hintShowsFor)) {
        learnt->emplace(shown_->name);
        shown_ = nullptr;
        age_ = {};
    }
    const bool isCalm = shown_ == nullptr && age_ >= pauseBetweenHints && !isHunted(world);
    const bool isRead = shown_ != nullptr && age_ >= hintStaysFor;
    const bool canInterrupt = shown_ == nullptr || !shown_->isUrgent || isRead;
    for (const Hint& hint : allHints()) {
        if (&hint == shown_ || !(hint.isUrgent ? canInterrupt : isCalm) || isLearnt(hint) || !hint.matters(world))
            continue;
        if (isRead) learnt->emplace(shown_->name);
        shown_ = &hint;
        age_ = {};
        return;
    }
}

void Hints::run(const Play& play) {
    if (shown_ == nullptr) return;
    Canvas& canvas = play.ui.canvas;
    const std::vector<HintWord> words = laidOut(*shown_, canvas, play.keys);
    const Rect torch = torchRect(canvas.bounds());
    const Rect panel{torch.x, torch.bottom() + 12, hintWidth + 28, words.back().at.y + hintLineHeight + 50};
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
