// Reads one line of a sound's recipe.
#pragma once

#include <array>
#include <optional>
#include <string_view>

#include "content/sound.hpp"
#include "xml/element.hpp"

namespace cresset {

/// In the order of `Voice::Source`.
inline constexpr std::array<std::string_view, 4> voiceElements{"tone", "noise", "strike", "crackle"};

/// None if the element is not one of `voiceElements`.
std::optional<Voice> readVoice(const xml::Element& element);

}  // namespace cresset
