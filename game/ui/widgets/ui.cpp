#include "ui/widgets/ui.hpp"

#include <limits>

#include "ui/paint/look.hpp"

namespace cresset::ui {
namespace {

using Target = UiState::Target;

constexpr float scrollBarWidth = 14;
constexpr int rowsPerNotch = 2;

/// What it costs to go from one box to another along `way`, or none if it doesn't lie that way.
std::optional<float> costOfMove(const Target& from, const Target& to, Spot way) {
    const bool isSameList = !from.list.empty() && from.list == to.list;
    if (to.reach == Reach::MouseOnly || (to.isScrolledAway && !isSameList)) return std::nullopt;
    const auto oriented = [&](Spot spot) { return way.x != 0 ? spot : Spot{spot.y, spot.x}; };
    const Spot offset = oriented(to.rect.middle() - from.rect.middle());
    const Spot fromSize = oriented({from.rect.width, from.rect.height});
    const Spot toSize = oriented({to.rect.width, to.rect.height});
    const float ahead = offset.x * (way.x + way.y);
    if (ahead < std::max(fromSize.x, toSize.x) / 2) return std::nullopt;
    const float gapAhead = ahead - (fromSize.x + toSize.x) / 2;
    const float gapAside = std::max(std::abs(offset.y) - (fromSize.y + toSize.y) / 2 + 1, 0.0F);
    constexpr float costOfLeavingList = 1000;
    return gapAhead + 4 * gapAside + std::abs(offset.y) / 20 + (isSameList ? 0 : costOfLeavingList);
}

}  // namespace

const Target* UiState::find(std::string_view name) const {
    const auto found = std::ranges::find(targets, name, &Target::name);
    return found == targets.end() ? nullptr : &*found;
}

bool UiState::isTyping() const {
    const Target* target = find(focus);
    return target != nullptr && target->reach == Reach::Typing;
}

Ui::Ui(const Canvas& on, UiState& state, const Gesture& gesture) : canvas(on), state_(state), gesture_(gesture) {
    if (gesture.nav) state.followsMouse = false;
    if (gesture.hasMouseMoved || gesture.click) state.followsMouse = true;
    followMouse();
    if (pressed(Nav::Up)) moveFocus({0, -1});
    if (pressed(Nav::Down)) moveFocus({0, 1});
    if (pressed(Nav::Left)) moveFocus({-1, 0});
    if (pressed(Nav::Right)) moveFocus({1, 0});
}

void Ui::followMouse() {
    if (!gesture_.pointer) return;
    const Spot at =
        Spot{static_cast<float>(gesture_.pointer->x) + 0.5F, static_cast<float>(gesture_.pointer->y) + 0.5F} *
        (1 / canvas.pixelsPerUnit());
    pointer_ = at;
    if (!state_.followsMouse) return;
    const auto front = std::find_if(state_.targets.rbegin(), state_.targets.rend(), [&](const Target& target) {
        return !target.isScrolledAway && target.rect.contains(at);
    });
    if (front != state_.targets.rend()) {
        hovered_ = front->name;
        // A mouse that is nudged doesn't take the keys away from a text field.
        if (front->reach != Reach::MouseOnly && (gesture_.click || !state_.isTyping())) state_.focus = hovered_;
    }
    if (gesture_.click == MouseButton::Left) state_.held = hovered_;
}

void Ui::moveFocus(Spot way) {
    const Target* from = state_.find(state_.focus);
    if (from == nullptr || (from->reach == Reach::Sideways && way.x != 0)) return;
    float least = std::numeric_limits<float>::max();
    for (const Target& to : state_.targets) {
        const std::optional<float> cost = costOfMove(*from, to, way);
        if (!cost || *cost >= least) continue;
        least = *cost;
        state_.focus = to.name;
        gesture_.nav.reset();
    }
}

Touch Ui::box(std::string_view name, const Rect& rect, Reach reach) {
    targets_.push_back({std::string(name), rect, reach, std::string(list_), isScrolledAway_});
    if (state_.focus.empty() && reach != Reach::MouseOnly && !isScrolledAway_) state_.focus = name;
    const bool hasKeys = state_.focus == name;
    const bool hasMouse = hovered_ == name;
    Touch touch{
        .isFocused = hasMouse || (hasKeys && (!state_.followsMouse || reach == Reach::Typing)),
        .isPressed = (hasMouse && gesture_.click == MouseButton::Left) || (hasKeys && pressed(Nav::Confirm)),
        .isAlternate = (hasMouse && gesture_.click == MouseButton::Right) || (hasKeys && pressed(Nav::Alternate)),
        .isHeld = state_.held == name,
        .isDropped = hasMouse && gesture_.isRelease && !state_.held.empty() && state_.held != name};
    if (hasKeys && pressed(Nav::Left)) touch.step = -1;
    if (hasKeys && pressed(Nav::Right)) touch.step = 1;
    const bool isWorked = touch.isPressed || touch.isAlternate || (touch.step != 0 && reach == Reach::Sideways);
    if (isWorked) ++state_.pressCount;
    // A page that moves the focus on must not have the next box pressed too.
    if (hasKeys && pressed(Nav::Confirm)) gesture_.nav.reset();
    return touch;
}

void Ui::list(std::string_view name, const Rect& rect, int count, float rowHeight,
              const std::function<void(int, Rect)>& row) {
    const int shown = std::max(static_cast<int>(rect.height / rowHeight + 0.01F), 1);
    int& topRow = state_.topRows[std::string(name)];
    if (pointer_ && rect.contains(*pointer_)) topRow -= gesture_.wheel * rowsPerNotch;
    const bool hasBoxes = std::ranges::count(state_.targets, name, &Target::list) > 0;
    if (!hasBoxes && pressed(Nav::Up)) --topRow;
    if (!hasBoxes && pressed(Nav::Down)) ++topRow;
    const Target* focus = state_.find(state_.focus);
    if (focus != nullptr && focus->list == name && focus->isScrolledAway && !state_.followsMouse)
        topRow += focus->rect.y < rect.y ? -1 : 1;

    Rect rows = rect;
    if (count > shown) scrollBar(name, rows.cutRight(scrollBarWidth, 6), count, shown, topRow);
    topRow = std::clamp(topRow, 0, std::max(count - shown, 0));

    const Canvas whole = canvas;
    list_ = name;
    for (int index = std::max(topRow - 1, 0); index < std::min(topRow + shown + 1, count); ++index) {
        isScrolledAway_ = index < topRow || index >= topRow + shown;
        canvas = isScrolledAway_ ? whole.clipped({}) : whole;
        row(index, {rows.x, rows.y + static_cast<float>(index - topRow) * rowHeight, rows.width, rowHeight});
    }
    canvas = whole;
    list_ = {};
    isScrolledAway_ = false;
}

void Ui::scrollBar(std::string_view list, const Rect& rect, int count, int shown, int& topRow) {
    const auto hidden = static_cast<float>(count - shown);
    const float length = std::max(rect.height * static_cast<float>(shown) / static_cast<float>(count), 28.0F);
    const Touch touch = box(std::string(list) + " bar", rect, Reach::MouseOnly);
    if (touch.isHeld && pointer_)
        topRow = static_cast<int>(std::lround((pointer_->y - rect.y - length / 2) / (rect.height - length) * hidden));
    const float share = std::clamp(static_cast<float>(topRow) / hidden, 0.0F, 1.0F);
    paintPanel(canvas, rect, Panel::Well);
    paintPanel(canvas, {rect.x + 1, rect.y + share * (rect.height - length), rect.width - 2, length},
               touch.isFocused || touch.isHeld ? Panel::HotIron : Panel::Iron);
}

void Ui::finish() {
    for (const auto& paint : onTop_) paint(canvas);
    // In answer to an input, a page may give the focus to a box that only its next run declares.
    const bool wasThere = state_.find(state_.focus) != nullptr;
    const bool isIdle = !gesture_.key && !gesture_.click;
    state_.targets = std::move(targets_);
    if (state_.find(state_.focus) == nullptr && (wasThere || isIdle)) {
        const auto first = std::ranges::find_if(state_.targets, [](const Target& target) {
            return target.reach != Reach::MouseOnly && !target.isScrolledAway;
        });
        state_.focus = first == state_.targets.end() ? "" : first->name;
    }
    if (gesture_.isRelease) state_.held.clear();
}

}  // namespace cresset::ui
