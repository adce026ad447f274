// Saves and recordings that are named on the command line.
#pragma once

#include "cli/commands.hpp"
#include "saves/recording.hpp"
#include "saves/save_file.hpp"

namespace cresset::cli {

/// If it is damaged, the errors name the previous one.
std::optional<Playthrough> openSave(const Content& content, const std::filesystem::path& file, Problems& problems);

/// Reports an error if `file` holds something other than a `kind`, "save" or "recording". A slip of the shell's
/// completion must not cost a level or a picture.
void checkTarget(const std::filesystem::path& file, std::string_view kind, Problems& problems);

/// A new game or a saved one. It also checks the files that `writeGame` is to write.
std::optional<Playthrough> openGame(const Content& content, const RunOptions& options, const MapChoice& choice,
                                    Problems& problems);
/// The picture, the save and the recording that are asked for. False after an error.
bool writeGame(const Playthrough& game, const std::optional<Recorder>& recorder, const RunOptions& options,
               Invocation& invocation);

}  // namespace cresset::cli
