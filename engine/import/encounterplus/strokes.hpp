// The walls and doors of a map as it draws them, in pixels: from its <wall> elements, or from its SVG canvas.
#pragma once

#include "import/encounterplus/svg_path.hpp"
#include "import/notes.hpp"

namespace cresset::foreign::encounterplus {

/// As in <type>.
enum class WallType : std::uint8_t { Normal, Door, SecretDoor, Invisible, Terrain, Ethereal };
enum class DoorState : std::uint8_t { Closed, Open, Locked };

struct Stroke {
    const xml::Element* origin = nullptr;
    WallType type = WallType::Normal;
    DoorState state = DoorState::Closed;
    std::vector<Segment> segments;

    bool isDoor() const { return type == WallType::Door || type == WallType::SecretDoor; }
};

std::vector<Stroke> strokesOfWalls(const xml::Element& map, Notes& notes);
std::vector<Stroke> strokesOfCanvas(const xml::Element& svg, Notes& notes);
/// Its width and height in pixels, if it gives them.
std::optional<Spot> sizeOfCanvas(const xml::Element& svg);

}  // namespace cresset::foreign::encounterplus
