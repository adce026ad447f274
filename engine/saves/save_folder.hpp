// A player's quick, automatic and named saves, in one folder.
#pragma once

#include "saves/save_file.hpp"

namespace cresset {

enum class SaveKind : std::uint8_t { Quick, Auto, Named };

inline constexpr int autosaveCount = 3;

struct SaveEntry {
    std::filesystem::path file;
    SaveKind kind = SaveKind::Named;
    SaveSummary summary;  ///< If there is a `fault`, only its time, which is then the file's.
    std::string fault;    ///< Why it can't be read, such as "this save is damaged"; empty if it can.
};

/// Replaces the quick save, the oldest autosave, or the save of the label's name. Makes the folder; gives the file.
Result<std::filesystem::path> saveInFolder(const std::filesystem::path& folder, SaveKind kind, const Playthrough& game,
                                           const SaveLabel& label);

/// Newest first, so the first is the one to continue. Backups are left out.
std::vector<SaveEntry> savesIn(const std::filesystem::path& folder);

/// What to offer if `file` can't be loaded: its backup, or for an autosave the newest other one. Always a sound one.
std::optional<SaveEntry> previousSave(const std::filesystem::path& file);

/// With its backup.
Result<void> deleteSave(const std::filesystem::path& file);

}  // namespace cresset
