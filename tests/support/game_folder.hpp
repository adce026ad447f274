// A small, whole game for tests, which owes nothing to the shipped databases or art.
#pragma once

#include "content/content.hpp"
#include "support/scratch.hpp"

namespace cresset {

/// A scratch folder that starts as a game. Every image is one flat colour. It holds:
///
///  - the monsters `guard`, with all four images at 40x60, and `blob`, with only a front at 30x20;
///  - the props `pillar`, which blocks, and `lamp`, which gives light; the item `torch`;
///  - the theme `plain`, with a door, a grate, a sky, and the look `mossy` for walls, floors and ceilings;
///  - the champion Ida, who steps in 18 ticks, turns in 12, bumps in 9 and works a door in 36;
///  - the first level, `room`.
class GameFolder : public Scratch {
public:
    GameFolder();
};

/// The game in the first folder, with the rest as mods. Throws at any problem, even a warning.
Content faultlessContent(const std::vector<std::filesystem::path>& folders);

/// The content of an untouched `GameFolder`, whose files last as long as the process.
const Content& testContent();

}  // namespace cresset
