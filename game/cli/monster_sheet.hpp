// Lays out the sheet of `monster preview`.
#pragma once

#include <functional>

#include "analysis/duel.hpp"
#include "ui/paint/canvas.hpp"

namespace cresset::cli {

/// One picture on the sheet.
struct Sitting {
    enum class Manner : std::uint8_t { Alone, InGroup, Dark, Classic };

    View view = View::Front;
    int distance = 1;  ///< Cells ahead of the party.
    int count = 1;
    Manner manner = Manner::Alone;
};

struct SheetSubject {
    const Content& content;
    Id<MonsterKind> monster;
    /// Gives an image of that size, but for the classic lens, which has its own.
    std::function<Image(const Sitting&, Size)> photograph;
    int fights = 0;                 ///< In each of `duels`.
    std::vector<DuelResult> duels;  ///< Against the default party, for a group of 1, of 2 and so on.
};

Image paintMonsterSheet(const SheetSubject& subject, ui::Easel& easel);

}  // namespace cresset::cli
