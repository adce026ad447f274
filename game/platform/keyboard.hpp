// Which key does what.
#pragma once

#include <optional>

#include <SFML/Window/Event.hpp>

#include "ui/input.hpp"

namespace cresset::platform {

std::optional<ui::Action> actionOf(const sf::Event::KeyEvent& key);

}  // namespace cresset::platform
