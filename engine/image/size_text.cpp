#include "image/size_text.hpp"

#include "base/text.hpp"

namespace cresset {

Result<Size> parseSize(std::string_view text) {
    const auto sides = parsePair(text, "xX");
    if (sides && sides->first >= 1 && sides->second >= 1) return checkedSize({sides->first, sides->second});
    return failure("{} must be like 640x360, from 1 to the limit of {} pixels a side", inQuotes(text), imageSideLimit);
}

}  // namespace cresset
