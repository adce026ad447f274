// What was loaded, as text: one line for each thing, so that two loads can be compared.
#pragma once

#include "content/level.hpp"

namespace cresset {

std::string summaryOf(const Content& content);
std::string summaryOf(const Content& content, const Level& level);

}  // namespace cresset
