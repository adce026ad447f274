// What the player must spot unaided: no map, prompt, hint or refusal may point it out.
#pragma once

#include "content/content.hpp"
#include "content/mechanism.hpp"

namespace cresset::ui {

inline bool isSecret(const Content& content, const Mechanism& mechanism) {
    if (const auto* door = mechanism.as<mechanism::Door>()) return door->isSecret;
    return mechanism.fixture && content.fixtures[mechanism.fixture].isSecret;
}

/// Whether it has a fixture to be seen by, and that is no secret one.
inline bool isPlainToSee(const Content& content, const Mechanism& mechanism) {
    return mechanism.fixture && !isSecret(content, mechanism);
}

}  // namespace cresset::ui
