#include "content/mechanism.hpp"

#include <utility>

namespace cresset {

bool Mechanism::isLogic() const {
    using namespace mechanism;
    return isAny<Region, Timer, Counter, Tally, Secret, Wire, Mover, Lives>();
}

Id<ItemKind> Mechanism::keyItem() const {
    if (const auto* door = as<mechanism::Door>()) return door->key;
    if (const auto* chest = as<mechanism::Chest>()) return chest->key;
    const auto* lock = as<mechanism::Lock>();
    return lock != nullptr ? lock->key : Id<ItemKind>{};
}

const Destination* Mechanism::destination() const {
    if (const auto* pit = as<mechanism::Pit>()) return &pit->to;
    if (const auto* stairs = as<mechanism::Stairs>()) return &stairs->to;
    const auto* teleporter = as<mechanism::Teleporter>();
    return teleporter != nullptr ? &teleporter->to : nullptr;
}

Destination* Mechanism::destination() { return const_cast<Destination*>(std::as_const(*this).destination()); }

}  // namespace cresset
