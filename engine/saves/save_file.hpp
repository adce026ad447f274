// One saved game in one file. docs/saves.md has the format.
#pragma once

#include <chrono>

#include "saves/playthrough.hpp"

namespace cresset {

using SaveTime = std::chrono::sys_time<std::chrono::microseconds>;

inline constexpr std::string_view saveExtension = ".save";
inline constexpr Size thumbnailSize{256, 144};

/// What the caller adds to a game when it saves it.
struct SaveLabel {
    std::string name;  ///< Any text, or none.
    Image picture;     ///< Of any size, or none. It is shrunk to fit `thumbnailSize`.
    SaveTime time = std::chrono::floor<SaveTime::duration>(std::chrono::system_clock::now());
};

/// What a menu shows of a save.
struct SaveSummary {
    SaveLabel label;
    std::string level;  ///< Its name.
    std::string goal;
    Ticks played{};
};

Result<std::string> saveText(const Playthrough& game, const SaveLabel& label, const std::filesystem::path& file = {});

/// Whatever happens, `file` is either as it was or complete. A sound save that it replaces becomes its `backupOf`.
Result<void> writeSave(const std::filesystem::path& file, const Playthrough& game, const SaveLabel& label = {});
std::filesystem::path backupOf(const std::filesystem::path& file);

/// Parses only the head of the file, and needs no content. So it sees a file that is cut short, but not all damage.
Result<SaveSummary> readSummary(const std::filesystem::path& file);

/// As against a level. One that is damaged past knowing still has its extension, or its backup.
bool isSaveFile(const std::filesystem::path& file);
/// Whether all of the file is as it was written.
bool isSoundSave(const std::filesystem::path& file);

/// Warns of what it has put right or set aside because the content has changed. Gives nothing, with an error, for a
/// save that is damaged or too new, or whose levels can't be loaded.
std::optional<Playthrough> loadSave(const Content& content, const std::filesystem::path& file, Problems& problems);
/// `file` only names the bytes in problems, and is where a level beside the save is looked for.
std::optional<Playthrough> parseSave(const Content& content, std::string_view bytes, const std::filesystem::path& file,
                                     Problems& problems);

}  // namespace cresset
