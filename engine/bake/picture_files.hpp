// From a model's file to its pictures' files: where they go, whether they are up to date, and writing them.
#pragma once

#include "bake/bake.hpp"

namespace cresset {

/// gfx/3DView/X for a model in gfx/models/X, and for any other its own folder.
std::filesystem::path picturesFolderOf(const std::filesystem::path& model);

/// The file itself, or for a library the models beside it that use it.
std::vector<std::filesystem::path> modelsThatRead(const std::filesystem::path& file);

/// The model's pictures in `folder`, if they are what it would be baked to now, at `quality` or better. It goes by the
/// files' contents, and not by their times.
std::optional<std::vector<std::filesystem::path>> upToDatePictures(const std::filesystem::path& model,
                                                                   const std::filesystem::path& folder,
                                                                   BakeQuality quality = BakeQuality::Final);

/// Reports the mistakes in a model's file, and warns if its pictures are not up to date. It bakes nothing.
void checkModel(const std::filesystem::path& model, Workers& workers, Problems& problems);

/// For a copy of a model, with copies of its finished pictures in one folder: spares it a bake.
Result<void> recordAsBaked(const std::filesystem::path& model, const std::vector<std::filesystem::path>& pictures);

struct PictureFolder {
    std::filesystem::path path;
    /// Refuses a file that a link leads out of the mods. With none, any file may be written.
    std::function<bool(const std::filesystem::path&)> mayWrite;
};

struct PictureFile {
    std::filesystem::path path;
    bool hasChanged = false;  ///< A file that has the same pixels already is left alone.
};

/// Bakes a model and writes its pictures, and removes a glow that it no longer has. Gives nothing if there are errors
/// or it was stopped; a bake that fails or stops writes nothing.
std::optional<std::vector<PictureFile>> bakeToFiles(const std::filesystem::path& model, const PictureFolder& folder,
                                                    Workers& workers, Problems& problems, const BakeOrder& order = {});

}  // namespace cresset
