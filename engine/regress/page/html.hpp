// Text and pictures, made fit to stand in a page.
#pragma once

#include <string>
#include <string_view>

namespace cresset::regress {

/// For an element's text or a quoted attribute. Bytes that aren't UTF-8, as a path may have, are replaced.
std::string escaped(std::string_view text);

std::string base64(std::string_view bytes);

}  // namespace cresset::regress
