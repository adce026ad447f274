#include "bake/picture_files.hpp"

#include <algorithm>

#include "bake/ledger.hpp"
#include "base/files.hpp"
#include "base/text.hpp"
#include "image/decode.hpp"
#include "image/encode.hpp"
#include "xml/document.hpp"

namespace cresset {
namespace {

namespace fs = std::filesystem;
using bake::LedgerLine;

std::string libraryNamedBy(const fs::path& model) {
    Problems ignored;
    const auto document = xml::Document::load(model, ignored);
    return document ? std::string(document->root()["library"].text()) : "";
}

bool isIntact(const LedgerLine& line, const fs::path& folder) {
    return bake::fileChecksumOf(folder / line.picture) == line.pictureChecksum;
}

bool isGlow(const LedgerLine& line) { return fs::path(line.picture).stem().native().ends_with("_glow"); }

bool mayWriteAll(const std::vector<BakedImage>& images, const PictureFolder& folder, Problems& problems) {
    const auto isAllowed = [&](std::string_view name) {
        const fs::path file = (folder.path / name).lexically_normal();
        if (!folder.mayWrite || folder.mayWrite(file)) return true;
        problems.error({file}, "leads out of the mod folders");
        return false;
    };
    return std::ranges::all_of(images, isAllowed, &BakedImage::fileName) && isAllowed(bake::ledgerName);
}

std::optional<std::vector<PictureFile>> writeAll(const std::vector<BakedImage>& images, const fs::path& folder,
                                                 Workers& workers, Problems& problems) {
    std::vector<PictureFile> files(images.size());
    std::vector<Result<void>> results(images.size());
    workers.forEach(static_cast<int>(images.size()), [&](int index) {
        const auto& [name, image, jpegQuality] = images[index];
        PictureFile& file = files[index];
        file.path = (folder / name).lexically_normal();
        if (jpegQuality) {
            const std::string jpeg = encodeJpeg(image, *jpegQuality);
            file.hasChanged = readFile(file.path, jpeg.size()) != jpeg;
            if (file.hasChanged) results[index] = writeFile(file.path, jpeg);
            return;
        }
        file.hasChanged = readImageSize(file.path) != image.size() || loadImage(file.path) != image;
        if (file.hasChanged) results[index] = savePng(file.path, image);
    });
    for (std::size_t index = 0; index < images.size(); ++index) {
        if (results[index]) continue;
        problems.error({files[index].path}, results[index].error());
        return std::nullopt;
    }
    return files;
}

/// Brings the ledger up to date with what a model has just been baked to.
Result<void> record(const std::string& stem, const std::string& recipeChecksum, const std::vector<PictureFile>& files,
                    const fs::path& folder) {
    std::vector<LedgerLine> lines;
    for (const LedgerLine& old : bake::readLedger(folder)) {
        const auto isThat = [&](const PictureFile& file) { return file.path.filename() == old.picture; };
        if (old.model != stem) {
            lines.push_back(old);
        } else if (isGlow(old) && std::ranges::none_of(files, isThat) && isIntact(old, folder)) {
            // The game finds a glow by its name, and would go on drawing it.
            std::error_code ignored;
            fs::remove(folder / old.picture, ignored);
        }
    }
    for (const PictureFile& file : files) {
        lines.push_back({stem, recipeChecksum, file.path.filename(), bake::fileChecksumOf(file.path)});
    }
    return bake::writeLedger(folder, std::move(lines));
}

}  // namespace

fs::path picturesFolderOf(const fs::path& model) {
    const fs::path folder = fs::absolute(model).lexically_normal().parent_path();
    for (fs::path above = folder; above.has_relative_path(); above = above.parent_path()) {
        const fs::path gfx = above.parent_path();
        if (sameWord(above.filename().string(), "models") && sameWord(gfx.filename().string(), "gfx")) {
            return (model.is_absolute() ? gfx : fs::proximate(gfx)) / "3DView" / folder.lexically_relative(above);
        }
    }
    return model.parent_path();
}

std::vector<fs::path> modelsThatRead(const fs::path& file) {
    std::vector<fs::path> models;
    std::error_code ignored;
    for (const fs::path& other : fs::directory_iterator(fs::absolute(file).parent_path(), ignored)) {
        if (!sameWord(other.extension().string(), ".xml") || libraryNamedBy(other) != file.stem()) continue;
        models.push_back(file.parent_path() / other.filename());
    }
    std::ranges::sort(models);
    return models.empty() ? std::vector{file} : models;
}

std::optional<std::vector<fs::path>> upToDatePictures(const fs::path& model, const fs::path& folder,
                                                      BakeQuality quality) {
    const std::string finished = bake::recipeChecksumOf(model, BakeQuality::Final);
    const std::string wanted = quality == BakeQuality::Final ? finished : bake::recipeChecksumOf(model, quality);
    std::vector<fs::path> pictures;
    for (const LedgerLine& line : bake::readLedger(folder)) {
        if (line.model != model.stem()) continue;
        if ((line.recipeChecksum != finished && line.recipeChecksum != wanted) || !isIntact(line, folder)) {
            return std::nullopt;
        }
        pictures.push_back((folder / line.picture).lexically_normal());
    }
    return pictures.empty() ? std::nullopt : std::optional(pictures);
}

void checkModel(const fs::path& model, Workers& workers, Problems& problems) {
    // A bake that is stopped from the start reads everything, and paints nothing.
    std::stop_source stopped;
    stopped.request_stop();
    Problems own;
    const bool isLibrary = bakeModel(model, workers, own, {.stop = stopped.get_token()}).has_value();
    const fs::path folder = picturesFolderOf(model);
    if (!isLibrary && own.sorted().empty() && !upToDatePictures(model, folder)) {
        const bool isDraft = upToDatePictures(model, folder, BakeQuality::Draft).has_value();
        own.warning({model}, fmt::format("its pictures are {}; cresset bake makes them",
                                         isDraft ? "only drafts" : "missing or out of date"));
    }
    for (Problem& problem : own.sorted()) problems.add(std::move(problem));
}

Result<void> recordAsBaked(const fs::path& model, const std::vector<fs::path>& pictures) {
    if (pictures.empty()) return {};
    std::vector<PictureFile> files;
    files.reserve(pictures.size());
    for (const fs::path& picture : pictures) files.push_back({picture});
    return record(model.stem(), bake::recipeChecksumOf(model, BakeQuality::Final), files,
                  pictures.front().parent_path());
}

std::optional<std::vector<PictureFile>> bakeToFiles(const fs::path& model, const PictureFolder& folder,
                                                    Workers& workers, Problems& problems, const BakeOrder& order) {
    // Taken first: a model that is saved again during the bake must not count as baked.
    const std::string recipeChecksum = bake::recipeChecksumOf(model, order.quality);
    const auto images = bakeModel(model, workers, problems, order);
    if (!images) return std::nullopt;
    if (images->empty()) return std::vector<PictureFile>{};
    if (!mayWriteAll(*images, folder, problems)) return std::nullopt;
    auto files = writeAll(*images, folder.path, workers, problems);
    if (!files) return std::nullopt;
    if (const Result<void> recorded = record(model.stem(), recipeChecksum, *files, folder.path); !recorded) {
        problems.warning({folder.path / bake::ledgerName}, recorded.error());
    }
    return files;
}

}  // namespace cresset
