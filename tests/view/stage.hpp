// A mod with a fixture of each sort and a missile, in flat colours that a test can look for.
#pragma once

#include "shot.hpp"

namespace cresset {

inline constexpr Size stageSize{320, 180};
/// What pits, stairs and teleporters can lead to, in the cell 0,0.
inline constexpr std::string_view wellPlace = "<place name='well' x='0' y='0'/>";

/// The `<fixture>`s, their props and the missile `spark`.
std::string_view stageDefinitions();
/// Below `gfx/3DView`.
std::span<const std::string_view> stagePictures();

/// The party faces east, and the masonry is grey.
DrawnWorld staged(std::string_view drawing, std::string_view with = {}, std::string_view ambient = "#909090");
Shot stageShot(const World& world, const ViewOptions& options = {});

/// Of the level's first mechanism.
inline MechanismState& firstState(World& world) { return world.here().mechanisms.front(); }
inline Monster& firstMonster(World& world) { return world.here().groups.begin()->members.front(); }
Missile sparkAt(const World& world, Cell cell, Slot slot, Direction heading);

Rgba middlePixel(const Image& frame, PixelRect area);
/// The mean of all its channels.
int brightnessOf(const Image& frame, PixelRect area = {0, 0, stageSize.width, stageSize.height});

}  // namespace cresset
