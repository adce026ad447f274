#include "sim/tick.hpp"

#include "sim/groups.hpp"

namespace cresset {

void tick(World& world, Events& events) {
    ++world.now;
    for (Id<Group> id{0}; id.index < world.groups.size(); ++id.index) advanceGroup(world, id, events);
}

}  // namespace cresset
