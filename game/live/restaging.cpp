#include "live/restaging.hpp"

#include "content/level_file.hpp"
#include "saves/carrying.hpp"
#include "sound/clip_maker.hpp"

namespace cresset::live {
namespace {

void tryEditedFiles(const Content& content, const FileSet& edited, Problems& problems) {
    const auto isEdited = [&](const std::filesystem::path& file) { return edited.contains(file.lexically_normal()); };
    for (const std::filesystem::path& file : levelFiles(content.mods, problems)) {
        if (isEdited(file)) loadLevels(content, file, problems);
    }
    for (const Picture& picture : content.pictures) {
        if (!isEdited(picture.file.path())) continue;
        if (const Result<Image> image = loadPicture(picture); !image) {
            problems.error(picture.namedAt,
                           fmt::format("can't use the image {}: {}", picture.file.path().string(), image.error()));
        }
    }
    Catalogue<Sound> sounds;
    for (const Sound& sound : content.sounds) {
        if (isEdited(sound.file.path())) sounds.add(sound);
    }
    sound::checkSoundFiles(sounds, problems);
}

}  // namespace

std::optional<ui::Stage> restaged(const ui::Stage& old, const NewGame& title, const Content& content,
                                  const FileSet& edited, Problems& problems) {
    tryEditedFiles(content, edited, problems);
    std::optional<Playthrough> game;
    if (old.game) {
        Problems found;
        game = reopened(*old.game, content, found);
        // A warning about no file is about the game, and is given again when that is carried over.
        for (Problem& problem : found.sorted()) {
            if (problem.severity == Severity::Error || !problem.location.file.empty()) problems.add(std::move(problem));
        }
        if (!game) return std::nullopt;
    }
    return stageOf(content, std::move(game), title, old.textures.get(), problems);
}

}  // namespace cresset::live
