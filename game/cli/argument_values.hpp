// The values of options, from their text. A failure says what the text should have been.
#pragma once

#include "cli/commands.hpp"

namespace cresset::cli {

Result<Cell> parseCell(std::string_view text);
Result<Direction> parseFacing(std::string_view text);
Result<PainterKind> parsePainter(std::string_view text);
Result<std::uint64_t> parseSeed(std::string_view text);
Result<Difficulty> parseDifficulty(std::string_view text);
/// Champions' names, parted by commas.
Result<std::vector<std::string>> parseParty(std::string_view text);

}  // namespace cresset::cli
