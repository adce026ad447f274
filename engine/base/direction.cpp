#include "base/direction.hpp"

#include "base/text.hpp"

namespace cresset {
namespace {

constexpr PerDirection<std::string_view> compassNames{{"north", "east", "south", "west"}};
constexpr PerDirection<std::string_view> pageNames{{"up", "right", "down", "left"}};

}  // namespace

std::string_view nameOf(Direction direction) { return compassNames[direction]; }

std::optional<Direction> parseDirection(std::string_view text) {
    for (const Direction direction : allDirections) {
        if (sameWord(text, compassNames[direction]) || sameWord(text, pageNames[direction])) return direction;
    }
    return std::nullopt;
}

}  // namespace cresset
