// From the encoding that an XML file states to UTF-8, which is all that RapidXML reads.
#pragma once

#include <string>
#include <string_view>

namespace cresset::xml {

struct Converted {
    std::string text;   ///< As far as it could be converted, without a byte order mark.
    std::string error;  ///< Why it stops there; empty if it is whole.
};

/// A file states its encoding by a byte order mark or in its declaration. If it states none, it is UTF-8.
Converted toUtf8(std::string_view bytes);

}  // namespace cresset::xml
