#include "content/content.hpp"

namespace cresset {

std::optional<int> reachOf(const Content& content, const MonsterAttack& attack) {
    if (attack.isByHand()) return 1;
    if (attack.missile) return content.missiles[attack.missile].range;
    std::optional<int> reach;
    if (!attack.spell) return reach;
    for (const Effect& effect : content.spells[attack.spell].effects) {
        const auto* launch = std::get_if<effect::Launch>(&effect.does);
        if (launch != nullptr && launch->missile) {
            reach = std::max(reach.value_or(1), content.missiles[launch->missile].range);
        } else if (effect.aim == Aim::Ahead) {
            reach = reach.value_or(1);
        }
    }
    return reach;
}

}  // namespace cresset
