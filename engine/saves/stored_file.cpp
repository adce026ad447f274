#include "saves/stored_file.hpp"

#include "xml/document.hpp"

namespace cresset {

std::string rootElementOf(const std::filesystem::path& file) {
    return xml::rootNameOf(readFile(file, storedFileLimit).value_or(""));
}

}  // namespace cresset
