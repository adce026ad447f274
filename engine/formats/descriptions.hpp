// The files in descriptions/, as they were when the program was built.
#pragma once

#include <string_view>
#include <vector>

namespace cresset::formats {

struct Description {
    std::string_view file;
    std::string_view text;
};

std::vector<Description> descriptions();

}  // namespace cresset::formats
