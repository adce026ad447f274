// The texts of report.css and report.js, which the build puts into the program.
#pragma once

#include <string_view>

namespace cresset::regress {

extern const std::string_view reportStyle;
extern const std::string_view reportScript;

}  // namespace cresset::regress
