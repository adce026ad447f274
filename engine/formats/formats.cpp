#include "formats/formats.hpp"

#include <algorithm>
#include <stdexcept>

#include "formats/read_descriptions.hpp"

namespace cresset::formats {

std::span<const xml::Format> all() {
    static const DescribedFormats described(descriptions());
    return described.formats();
}

const xml::Format& named(std::string_view name) {
    const auto found = std::ranges::find(all(), name, &xml::Format::name);
    if (found == all().end()) throw std::logic_error("no format is named " + std::string(name));
    return *found;
}

}  // namespace cresset::formats
