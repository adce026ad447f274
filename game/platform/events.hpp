// SFML's events as the game's own plain values.
#pragma once

#include <optional>

#include <SFML/Window/Event.hpp>

#include "ui/input/input.hpp"

namespace cresset::platform {

/// None for an event that the game has no use for.
std::optional<ui::Input> inputOf(const sf::Event& event);

}  // namespace cresset::platform
