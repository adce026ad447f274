#include "cli/new_files.hpp"

#include <algorithm>
#include <cerrno>
#include <cstdlib>

#include "base/files.hpp"
#include "content/mods.hpp"

namespace cresset::cli {
namespace {

namespace fs = std::filesystem;

/// Notes in `made` each that it makes.
std::error_code makeFolders(const fs::path& folder, std::vector<fs::path>& made) {
    if (folder.empty() || isFolder(folder)) return {};
    std::error_code error = makeFolders(folder.parent_path(), made);
    if (!error && fs::create_directory(folder, error)) made.push_back(folder);
    return error;
}

Result<void> addFile(const fs::path& from, const fs::path& to, const fs::path& mod, std::vector<fs::path>& made) {
    std::error_code error;
    if (fs::exists(fs::symlink_status(to, error))) return failure("it is there already, and is never overwritten");
    Problems ignored;
    if (!Mods({mod}, ignored).holds(to)) return failure("{}", leavesTheMods);
    error = makeFolders(to.parent_path(), made);
    if (!error) {
        fs::copy_file(from, to, error);
        if (error != std::errc::file_exists) made.push_back(to);
    }
    if (error) return failure("can't write it: {}", error.message());
    return {};
}

}  // namespace

NewFiles::NewFiles() {
    std::string name = fs::temp_directory_path() / "cresset-XXXXXX";
    if (mkdtemp(name.data()) == nullptr) throw std::system_error(errno, std::generic_category(), "can't make " + name);
    folder_ = name;
}

NewFiles::~NewFiles() {
    std::error_code ignored;
    fs::remove_all(folder_, ignored);
}

std::vector<fs::path> NewFiles::addTo(const fs::path& mod, Problems& problems) const {
    std::vector<fs::path> names;
    for (const fs::path& file : fs::recursive_directory_iterator(folder_)) {
        if (isFile(file) && !file.filename().string().starts_with('.'))
            names.push_back(file.lexically_relative(folder_));
    }
    // Definitions go after their images, and levels after those, so that a running game never sees a broken mod.
    std::ranges::sort(names, {}, [](const fs::path& name) { return std::pair(*name.begin() != "gfx", name); });

    std::vector<fs::path> made;
    std::vector<fs::path> added;
    if (const std::error_code error = makeFolders(mod, made)) {
        problems.error({mod}, "can't make this folder: " + error.message());
    } else {
        for (const fs::path& name : names) {
            const Result<void> result = addFile(folder_ / name, added.emplace_back(mod / name), mod, made);
            if (result) continue;
            problems.error({added.back()}, result.error());
            added.clear();
            break;
        }
    }
    for (std::error_code ignored; added.empty() && !made.empty(); made.pop_back()) fs::remove(made.back(), ignored);
    return added;
}

}  // namespace cresset::cli
