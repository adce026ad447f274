#include "saves/stored_file.hpp"

#include "base/text.hpp"
#include "xml/encoding.hpp"

namespace cresset {

std::string rootElementOf(const std::filesystem::path& file) {
    const std::string text = xml::toUtf8(readFile(file, storedFileLimit).value_or("")).text;
    std::string_view rest = trimmed(text);
    while (rest.starts_with("<?") || rest.starts_with("<!")) {
        const std::string_view closer = rest.starts_with("<!--") ? "-->" : ">";
        const std::size_t end = rest.find(closer);
        if (end == std::string_view::npos) return {};
        rest = trimmed(rest.substr(end + closer.size()));
    }
    return rest.starts_with('<') ? lowered(rest.substr(1, rest.find_first_of(" \t\r\n/>") - 1)) : "";
}

}  // namespace cresset
