// The HTML report: one page that needs no other file and no network.
#pragma once

#include "base/problems.hpp"
#include "regress/outcome.hpp"

namespace cresset::regress {

std::string reportPage(const std::filesystem::path& suite, const Outcome& outcome, const Problems& problems);

}  // namespace cresset::regress
