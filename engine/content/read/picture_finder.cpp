#include "content/read/picture_finder.hpp"

#include "base/files.hpp"
#include "base/text.hpp"
#include "content/mod/folders.hpp"
#include "image/decode.hpp"

namespace cresset {

namespace fs = std::filesystem;

namespace {

fs::path pathInMod(std::string_view shelf, std::string_view name) {
    return (fs::path("gfx/3DView") / shelf / pathFromText(name)).lexically_normal();
}

}  // namespace

Id<Picture> PictureFinder::find(std::string_view shelf, const xml::Value& name, PictureUse use) {
    return name.word() ? find(shelf, name.text(), name, use) : Id<Picture>{};
}

Id<Picture> PictureFinder::find(std::string_view shelf, std::string_view name, const xml::Value& origin,
                                PictureUse use) {
    const fs::path relative = pathInMod(shelf, name);
    if (const auto found = found_.find({relative.native(), use}); found != found_.end()) return found->second;
    if (leadsOut(relative)) {
        origin.error(fmt::format("the image {} {}", inQuotes(name), leavesTheMods));
        return {};
    }
    for (Layer layer = mods_.count(); layer-- > 0;) {
        const auto file = mods_.find(layer, relative);
        if (!file) continue;
        if (file->filename() != relative.filename()) {
            origin.warning(
                fmt::format("the image {} is spelt {} on disk", inQuotes(name), inQuotes(file->filename().native())));
        }
        const Id<Picture> picture = add(name, *file, origin, use);
        if (picture && (use == PictureUse::Wall || use == PictureUse::Flat)) {
            const Id<Picture> glow = glowOf(picture, origin);
            pictures_[picture].glow = glow;
        }
        if (picture) pathsInMods_.try_emplace(picture, relative);
        return found_[{relative.native(), use}] = picture;
    }
    origin.error(fmt::format("no image {}{}", inQuotes(name), origin.hasRoomForError() ? hintFor(shelf, name) : ""));
    return {};
}

Sprite PictureFinder::findSprite(std::string_view shelf, const xml::Value& name, Layer layer) {
    Sprite& sprite = sprites_[{shelf, name.text(), layer}];
    if (sprite.picture) return sprite;
    const Id<Picture> picture = find(shelf, name, PictureUse::Sprite);
    if (picture) sprite = {picture, glowOf(picture, name), sizeSeenFrom(layer, picture)};
    return sprite;
}

std::string frameName(std::string_view pattern, int number) {
    std::string name(pattern);
    if (const auto mark = name.find('#'); mark != std::string::npos) name.replace(mark, 1, std::to_string(number));
    return name;
}

Sprite PictureFinder::findFrame(std::string_view shelf, const xml::Value& pattern, int number, Layer layer) {
    const Id<Picture> picture = find(shelf, frameName(pattern.text(), number), pattern, PictureUse::Sprite);
    return picture ? Sprite{picture, glowOf(picture, pattern), sizeSeenFrom(layer, picture)} : Sprite{};
}

Layer PictureFinder::layerOf(Id<Picture> picture) const {
    const fs::path& relative = pathsInMods_.at(picture);
    Layer layer = mods_.count() - 1;
    while (layer > 0 && !mods_.find(layer, relative)) --layer;
    return layer;
}

Id<Picture> PictureFinder::glowOf(Id<Picture> picture, const xml::Value& origin) {
    const fs::path lit = pictures_[picture].file.path();
    for (const char* ending : {"_glow.png", "_glow.jpg"}) {
        const fs::path file = lit.parent_path() / (lit.stem().native() + ending);
        if (mods_.hasFile(file)) return add(file.filename().native(), file, origin, PictureUse::Glow);
    }
    return {};
}

Size PictureFinder::sizeSeenFrom(Layer layer, Id<Picture> picture) const {
    const fs::path& relative = pathsInMods_.at(picture);
    for (Layer below = layer + 1; below-- > 0;) {
        const auto file = mods_.find(below, relative);
        if (!file) continue;
        if (*file == pictures_[picture].file.path() || !mods_.holds(*file)) break;
        return readImageSize(mods_.open(*file)).value_or(pictures_[picture].size);
    }
    return pictures_[picture].size;
}

Id<Picture> PictureFinder::add(std::string_view name, const fs::path& file, const xml::Value& origin, PictureUse use) {
    if (const auto known = known_.find({file, use}); known != known_.end()) return known->second;
    const FileHandle handle = mods_.open(file);
    const bool isInside = mods_.holds(file) || !mods_.hasFile(file);
    const Result<Size> size = isInside ? readImageSize(handle) : failure("its link {}", leavesTheMods);
    if (!size) origin.error(fmt::format("can't use the image {}: {}", file.string(), size.error()));
    return known_[{file, use}] =
               size ? pictures_.add({std::string(name), handle, *size, use, origin.location()}) : Id<Picture>{};
}

std::optional<fs::path> PictureFinder::findAnywhere(const fs::path& relative) const {
    for (Layer layer = mods_.count(); layer-- > 0;) {
        if (auto file = mods_.find(layer, relative); file && mods_.hasFile(*file)) return file;
    }
    return std::nullopt;
}

std::string PictureFinder::hintFor(std::string_view shelf, std::string_view name) const {
    const fs::path relative = pathInMod(shelf, name);
    const std::string bare = relative.filename();
    const std::string stem = relative.stem();
    for (const std::string& guess : {bare, bare + ".png", stem + ".png", stem + ".jpg"}) {
        if (findAnywhere(pathInMod(shelf, guess))) return fmt::format("; did you mean {}?", inQuotes(guess));
    }
    // A model's stem may have underscores of its own.
    for (auto end = stem.find('_'); end != std::string::npos; end = stem.find('_', end + 1)) {
        if (const auto model = findAnywhere(fs::path("gfx/models") / shelf / (stem.substr(0, end) + ".xml"))) {
            const bool isBaked = findAnywhere(pathInMod(shelf, stem.substr(0, end) + "_front.png")).has_value();
            if (!isBaked) return fmt::format("; cresset bake makes the images of {}", model->filename().string());
        }
    }
    const std::string where = fmt::format(" in {}", relative.parent_path().string());
    std::vector<fs::path> strayFolders{"", "gfx", "gfx/3DView", "databases", fs::path("gfx") / shelf};
    for (const std::string_view other : imageShelves) strayFolders.push_back(fs::path("gfx/3DView") / other);
    for (const fs::path& folder : strayFolders) {
        if (const auto file = findAnywhere(folder / bare)) return fmt::format("{}; there is {}", where, file->string());
    }
    std::vector<std::string> names;
    for (Layer layer = mods_.count(); layer-- > 0;) {
        for (const fs::path& file : mods_.filesIn(layer, relative.parent_path())) names.push_back(file.filename());
    }
    const std::string nearest = didYouMean(bare, std::vector<std::string_view>(names.begin(), names.end()));
    return nearest.empty() ? where : nearest;
}

}  // namespace cresset
