#include "sim/condition.hpp"

#include <algorithm>

namespace cresset {

Boons boonsOf(const Content& content, const Conditions& conditions) {
    Boons boons;
    for (const Condition& condition : conditions) boons += content.conditions[condition.kind].boons;
    return boons;
}

bool isBlind(const Content& content, const Conditions& conditions) {
    return std::ranges::any_of(conditions, [&](const Condition& each) { return content.conditions[each.kind].blinds; });
}

Ticks hastened(Ticks time, int speed) {
    constexpr int slowest = -75;
    return std::max(time * 100 / (100 + std::max(speed, slowest)), Ticks{1});
}

}  // namespace cresset
