// The small signs of the HUD and the map, drawn from outlines so that they are sharp at any size.
#pragma once

#include "content/spell.hpp"
#include "ui/paint/canvas.hpp"

namespace cresset::ui {

enum class Emblem : std::uint8_t {
    Forward,
    Back,
    Left,
    Right,
    TurnLeft,
    TurnRight,
    Heart,
    Bolt,
    Drop,
    Flame,
    Hood,
    ShutEye,
    HalfEye,
    OpenEye,
    Moon,
    Hourglass,
    Book,
    Map,
    Skull,
    Scroll,
    Menu,
    Fist,
    Sword,
    Shield,
    Helm,
    Mail,
    Boot,
    Amulet,
    Ring,
    Star,
    Padlock,
    Stairs,
    Pit,
    Spiral,
    LitCresset,
    ColdCresset,
    Lever,
    Plate,
    Chest,
    Alcove,
    Writing,
    Pouch,
    Quill,
};

/// In relief, filling a square.
void paintEmblem(Canvas& canvas, Emblem emblem, const Rect& square, Rgba colour);
/// Flat, as if with a pen on `paper`.
void inkEmblem(Canvas& canvas, Emblem emblem, const Rect& square, Rgba colour, Rgba paper);
/// Its strokes, glowing.
void paintRune(Canvas& canvas, const Rune& rune, const Rect& square, Rgba colour);

}  // namespace cresset::ui
