#include "content/mod/installed.hpp"

#include <algorithm>

#include "base/text.hpp"
#include "content/mod/unread_files.hpp"

namespace cresset {

std::vector<InstalledMod> modsInstalledIn(const std::filesystem::path& folder, const FileTree& game) {
    std::vector<InstalledMod> installed;
    std::error_code error;
    for (std::filesystem::directory_iterator entry(folder, error), end; entry != end; entry.increment(error)) {
        const std::filesystem::path& path = entry->path();
        if (path.filename().native().starts_with('.')) continue;
        Problems problems;
        const Result<ModLayout> layout = openMod(path);
        if (layout) {
            warnOfUnreadFiles(*layout, game, problems);
        } else {
            problems.error({path}, layout.error());
        }
        ModManifest manifest = readManifest(path, layout ? layout->tree : FileTree(path, {}), problems);
        installed.push_back({path.filename(), std::move(manifest), problems.sorted()});
    }
    std::ranges::sort(installed, {},
                      [](const InstalledMod& mod) { return std::pair(lowered(mod.manifest.title), mod.file); });
    return installed;
}

}  // namespace cresset
