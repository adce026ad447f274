#include "content/mods.hpp"

#include <algorithm>

#include "base/files.hpp"
#include "base/text.hpp"

namespace cresset {

namespace fs = std::filesystem;

namespace {

/// Sorted, as the system's own order differs between machines.
std::vector<fs::path> entriesOf(const fs::path& folder) {
    std::vector<fs::path> entries;
    std::error_code error;
    for (fs::directory_iterator entry(folder, error), end; entry != end; entry.increment(error)) {
        entries.push_back(entry->path());
    }
    std::ranges::sort(entries);
    return entries;
}

std::optional<fs::path> entryOf(const fs::path& folder, const fs::path& name) {
    std::error_code ignored;
    if (fs::exists(folder / name, ignored)) return folder / name;
    for (const fs::path& entry : entriesOf(folder)) {
        if (sameWord(entry.filename().native(), name.native())) return entry;
    }
    return std::nullopt;
}

}  // namespace

Mods::Mods(std::vector<fs::path> folders, Problems& problems) : folders_(std::move(folders)) {
    for (const fs::path& folder : folders_) {
        if (!isFolder(folder)) {
            problems.error({folder}, "no such mod folder");
            continue;
        }
        if (!entryOf(folder, "databases") && !entryOf(folder, "gfx") && !entryOf(folder, "maps") &&
            !entryOf(folder, "sounds")) {
            problems.warning({folder}, "this mod changes nothing: it has no databases, gfx, maps or sounds folder");
        }
        std::error_code error;
        if (fs::path real = fs::canonical(folder, error); !error) realFolders_.push_back(std::move(real));
    }
}

std::optional<fs::path> Mods::find(Layer layer, const fs::path& relative) const {
    std::optional<fs::path> found = folders_[layer];
    for (const fs::path& name : relative) {
        found = entryOf(*found, name);
        if (!found) break;
    }
    return found;
}

std::vector<fs::path> Mods::filesIn(Layer layer, const fs::path& relative, std::string_view extension) const {
    const auto folder = find(layer, relative);
    return folder ? filesInFolder(*folder, extension) : std::vector<fs::path>{};
}

std::vector<fs::path> filesInFolder(const fs::path& folder, std::string_view extension) {
    std::vector<fs::path> files = entriesOf(folder);
    std::erase_if(files, [&](const fs::path& file) {
        const bool isWanted = extension.empty() || sameWord(file.extension().native(), extension);
        return !isWanted || file.filename().native().starts_with('.') || isFolder(file);
    });
    return files;
}

bool Mods::holds(const fs::path& file) const {
    std::error_code error;
    const fs::path real = fs::weakly_canonical(file, error);
    return !error && std::ranges::any_of(realFolders_, [&](const fs::path& folder) {
        return std::ranges::mismatch(folder, real).in1 == folder.end();
    });
}

}  // namespace cresset
