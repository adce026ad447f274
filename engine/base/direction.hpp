// The four directions of the compass, and turns between them.
#pragma once

#include <array>
#include <cstdint>
#include <optional>
#include <string_view>

namespace cresset {

/// In clockwise order. North is up on the map, towards y = 0.
enum class Direction : std::uint8_t { North, East, South, West };

inline constexpr std::array allDirections{Direction::North, Direction::East, Direction::South, Direction::West};

/// Clockwise quarter turns: also where something lies for a viewer who would have to make that turn to face it.
enum class Side : std::uint8_t { Ahead, Right, Behind, Left };

constexpr Direction turned(Direction direction, Side side) {
    return static_cast<Direction>((static_cast<int>(direction) + static_cast<int>(side)) % 4);
}

constexpr Direction opposite(Direction direction) { return turned(direction, Side::Behind); }

/// Which way `direction` points for someone who faces `facing`.
constexpr Side sideOf(Direction direction, Direction facing) {
    return static_cast<Side>((static_cast<int>(direction) - static_cast<int>(facing) + 4) % 4);
}

/// One value for each direction.
template <class T>
struct PerDirection {
    std::array<T, 4> values{};

    constexpr T& operator[](Direction direction) { return values[static_cast<std::size_t>(direction)]; }
    constexpr const T& operator[](Direction direction) const { return values[static_cast<std::size_t>(direction)]; }
};

std::string_view nameOf(Direction direction);

/// Reads "north" to "west" and "Up", "Right", "Down", "Left", in any letter case.
std::optional<Direction> parseDirection(std::string_view text);

}  // namespace cresset
