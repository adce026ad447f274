#include "support/scratch.hpp"

#include <cstdlib>
#include <fstream>
#include <stdexcept>

#include "base/files.hpp"
#include "image/encode.hpp"

namespace cresset {

namespace fs = std::filesystem;

fs::path projectFolder() { return CRESSET_SOURCE_DIR; }

Scratch::Scratch() {
    std::string pattern = fs::temp_directory_path() / "cresset tést XXXXXX";
    if (mkdtemp(pattern.data()) == nullptr) throw std::runtime_error("can't make " + pattern);
    path_ = pattern;
}

Scratch::~Scratch() {
    std::error_code ignored;
    fs::remove_all(path_, ignored);
}

fs::path Scratch::write(const fs::path& name, std::string_view bytes) const {
    // Not `writeFile`, which waits for the disk.
    fs::path file = path_ / name;
    fs::create_directories(file.parent_path());
    if (!(std::ofstream(file, std::ios::binary) << bytes << std::flush)) {
        throw std::runtime_error("can't write " + file.string());
    }
    return file;
}

fs::path Scratch::write(const fs::path& name, const Image& image) const { return write(name, encodePng(image)); }

std::string contentsOf(const fs::path& file) {
    auto bytes = readFile(file, 256 * mebibyte);
    if (!bytes) throw std::runtime_error(file.string() + ": " + bytes.error());
    return std::move(*bytes);
}

std::string linesOf(const Problems& problems) {
    std::string lines;
    for (Problem problem : problems.sorted()) {
        problem.location.file = problem.location.file.filename();
        lines += describe(problem) + "\n";
    }
    return lines;
}

}  // namespace cresset
