// Reads <counterpart> and <foreign_format>.
#pragma once

#include "content/content.hpp"
#include "content/read/databases.hpp"

namespace cresset {

/// `content` has its monsters, items, props and themes.
Mapping readMapping(const Databases& databases, const Content& content);

}  // namespace cresset
