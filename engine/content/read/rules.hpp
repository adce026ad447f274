// Reads <game>.
#pragma once

#include "content/content.hpp"
#include "content/read/databases.hpp"

namespace cresset {

/// `content` has all else by now.
Rules readRules(const Databases& databases, const Content& content, Problems& problems);

}  // namespace cresset
