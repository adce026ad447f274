// Makes a world that was read from a file one that the rules could have come to, whatever has been edited since.
#pragma once

#include "sim/world.hpp"

namespace cresset {

/// Each field must be in range already. `spilt` are items that the party has but has no place for. Warns of what it
/// moves, and changes nothing in a world that the rules made from the same content.
void mendWorld(World& world, std::vector<Item> spilt, const std::filesystem::path& file, Problems& problems);

}  // namespace cresset
