// The small pieces of English that messages, cards and screens share.
#pragma once

#include <string>

#include "sim/log.hpp"
#include "sim/world.hpp"

namespace cresset::ui {

inline constexpr std::array<std::string_view, partySizeLimit> seatTitles{"Front left", "Front right", "Back left",
                                                                         "Back right"};

/// Only an ASCII letter changes.
std::string capitalised(std::string_view words);
/// "Arrow × 12", or just the title for one.
std::string titleOf(const Content& content, Item item);
const std::string& nameAt(const World& world, Seat seat);
/// "Main hand", "Head" ... "Pack".
std::string_view titleOf(Pocket pocket);
/// "1.5 kg".
std::string weightText(int grams);
/// "1.5 s", or "10 min" from two minutes up.
std::string timeText(Ticks time);
/// "3–8".
std::string amountText(Amount amount);
/// "+2", "−1".
std::string signedText(int number);
/// "ahead", "the right", "behind", "the left": what can follow "from".
std::string_view sideText(Side side);
/// The side of the party on which `cell` mostly lies.
Side bearingOf(const World& world, Cell cell);
/// "Restores 10–20 health", "Poisoned for 8 s (30%)".
std::string effectText(const Content& content, const Effect& effect);

}  // namespace cresset::ui
