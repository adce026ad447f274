// How a mechanism looks.
#pragma once

#include <string>

namespace cresset {

struct FixtureKind {
    std::string name;
    std::string title;
};

}  // namespace cresset
