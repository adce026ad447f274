#include "saves/save_folder.hpp"

#include "base/files.hpp"
#include "sim/hash.hpp"

namespace cresset {

namespace fs = std::filesystem;

namespace {

constexpr std::size_t slugLimit = 40;

fs::path quicksaveIn(const fs::path& folder) { return folder / fmt::format("quick{}", saveExtension); }
fs::path autosaveIn(const fs::path& folder, int number) {
    return folder / fmt::format("auto-{}{}", number, saveExtension);
}

/// Its plain letters and digits, for a person to know it by, and a hash that tells any two names apart.
fs::path namedSaveIn(const fs::path& folder, std::string_view name) {
    std::string slug = "named-";
    for (const char letter : lowered(name.substr(0, slugLimit))) {
        const bool isPlain = (letter >= 'a' && letter <= 'z') || (letter >= '0' && letter <= '9');
        if (isPlain || slug.back() != '-') slug += isPlain ? letter : '-';
    }
    if (slug.back() != '-') slug += '-';
    return folder / fmt::format("{}{}{}", slug, hashText(mixText(0, name)), saveExtension);
}

SaveKind kindOfSave(const fs::path& file) {
    if (file.filename() == quicksaveIn({})) return SaveKind::Quick;
    for (int number = 1; number <= autosaveCount; ++number) {
        if (file.filename() == autosaveIn({}, number)) return SaveKind::Auto;
    }
    return SaveKind::Named;
}

SaveEntry entryFor(const fs::path& file) {
    Result<SaveSummary> summary = readSummary(file);
    if (summary) return {file, kindOfSave(file), std::move(*summary)};
    std::error_code error;
    const fs::file_time_type written = fs::last_write_time(file, error);
    const SaveTime time =
        error ? SaveTime() : std::chrono::floor<SaveTime::duration>(fs::file_time_type::clock::to_sys(written));
    return {file, kindOfSave(file), {.label = {.time = time}}, summary.error()};
}

void sortNewestFirst(std::vector<SaveEntry>& entries) {
    std::ranges::sort(entries, [](const SaveEntry& a, const SaveEntry& b) {
        return std::tie(b.summary.label.time, a.file) < std::tie(a.summary.label.time, b.file);
    });
}

/// Newest first.
std::vector<SaveEntry> soundAutosavesIn(const fs::path& folder) {
    std::vector<SaveEntry> entries;
    for (int number = 1; number <= autosaveCount; ++number) {
        if (const fs::path file = autosaveIn(folder, number); isSoundSave(file)) entries.push_back(entryFor(file));
    }
    sortNewestFirst(entries);
    return entries;
}

/// One that is missing or damaged, or else the oldest.
fs::path nextAutosaveIn(const fs::path& folder) {
    const std::vector<SaveEntry> sound = soundAutosavesIn(folder);
    for (int number = 1; number <= autosaveCount; ++number) {
        fs::path file = autosaveIn(folder, number);
        if (std::ranges::find(sound, file, &SaveEntry::file) == sound.end()) return file;
    }
    return sound.back().file;
}

}  // namespace

Result<fs::path> saveInFolder(const fs::path& folder, SaveKind kind, const Playthrough& game, const SaveLabel& label) {
    if (kind == SaveKind::Auto) {
        // The other autosaves are its backups.
        const fs::path file = nextAutosaveIn(folder);
        const auto write = [&](const std::string& text) { return writeFile(file, text); };
        return saveText(game, label, file).and_then(write).map([&] { return fs::path(file); });
    }
    const fs::path file = kind == SaveKind::Quick ? quicksaveIn(folder) : namedSaveIn(folder, trimmed(label.name));
    return writeSave(file, game, label).map([&] { return fs::path(file); });
}

std::vector<SaveEntry> savesIn(const fs::path& folder) {
    std::vector<SaveEntry> entries;
    std::error_code error;
    for (fs::directory_iterator entry(folder, error), end; entry != end; entry.increment(error)) {
        const fs::path& file = entry->path();
        if (sameWord(file.extension().native(), saveExtension) && isFile(file)) entries.push_back(entryFor(file));
    }
    sortNewestFirst(entries);
    return entries;
}

std::optional<SaveEntry> previousSave(const fs::path& file) {
    if (isSoundSave(backupOf(file))) {
        SaveEntry entry = entryFor(backupOf(file));
        entry.kind = kindOfSave(file);
        return entry;
    }
    if (kindOfSave(file) != SaveKind::Auto) return std::nullopt;
    for (SaveEntry& entry : soundAutosavesIn(file.parent_path())) {
        if (entry.file.filename() != file.filename()) return std::move(entry);
    }
    return std::nullopt;
}

Result<void> deleteSave(const fs::path& file) {
    std::error_code error;
    fs::remove(backupOf(file), error);
    if (!error) fs::remove(file, error);
    if (error) return failure("can't delete it: {}", error.message());
    return {};
}

}  // namespace cresset
