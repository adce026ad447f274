#include "ui/app/chimes.hpp"

#include <utility>

namespace cresset::ui {
namespace {

/// A key that is held is refused again and again.
constexpr Seconds leastTimeBetweenRefusals{0.4F};

}  // namespace

void Chimes::notice(const Front& before, const Front& after) {
    if (after.page != before.page) {
        noticed_ = Cue::Page;
    } else if (after.page != nullptr && after.pressCount != before.pressCount) {
        noticed_ = Cue::Press;
    } else if (after.page != nullptr && after.focus != before.focus && !noticed_) {
        noticed_ = Cue::Focus;
    }
}

void Chimes::advance(Seconds now, bool wasRefused) {
    due_ = std::exchange(noticed_, std::nullopt);
    if (!wasRefused || (refusedAt_ && now - *refusedAt_ < leastTimeBetweenRefusals)) return;
    due_ = Cue::Refusal;
    refusedAt_ = now;
}

}  // namespace cresset::ui
