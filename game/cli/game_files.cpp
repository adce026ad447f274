#include "cli/game_files.hpp"

#include "base/files.hpp"
#include "image/decode.hpp"
#include "saves/save_folder.hpp"
#include "saves/stored_file.hpp"

namespace cresset::cli {

std::optional<Playthrough> openSave(const Content& content, const std::filesystem::path& file, Problems& problems) {
    std::optional<Playthrough> game = loadSave(content, file, problems);
    if (game || isSoundSave(file)) return game;
    if (const auto previous = previousSave(file))
        problems.error({file}, fmt::format("try the previous one, {}", previous->file.string()));
    return std::nullopt;
}

void checkTarget(const std::filesystem::path& file, std::string_view kind, Problems& problems) {
    if (!isFile(file)) return;
    const std::string root = rootElementOf(file);
    if ((root.empty() || root == kind) && !readImageSize(file)) return;
    problems.error({file}, fmt::format("this file is no {}, so it is not replaced with one", kind));
}

}  // namespace cresset::cli
