// Turns the name of an image into a picture: which mod's file it is, and how big.
#pragma once

#include <map>

#include "content/art.hpp"
#include "content/mods.hpp"
#include "xml/value.hpp"

namespace cresset {

/// With the number in place of the pattern's `#`.
std::string frameName(std::string_view pattern, int number);

/// It must not outlast the documents whose names it is given.
class PictureFinder {
public:
    PictureFinder(const Mods& mods, Table<Picture>& pictures) : mods_(mods), pictures_(pictures) {}

    /// The last mod's file of that name. Gives none for an absent name, and reports one that leads to no image.
    Id<Picture> find(std::string_view shelf, const xml::Value& name, PictureUse use);
    /// The same for a name that was made from `origin`, where problems are reported.
    Id<Picture> find(std::string_view shelf, std::string_view name, const xml::Value& origin, PictureUse use);

    /// The image's NAME_glow.png or .jpg, if the same mod has one: another mod's would light up the wrong spots.
    Id<Picture> glowOf(Id<Picture> picture, const xml::Value& origin);
    /// An image with its glow, and its size as the author of `layer` saw it.
    Sprite findSprite(std::string_view shelf, const xml::Value& name, Layer layer);
    /// The same for one frame of those that `pattern` names.
    Sprite findFrame(std::string_view shelf, const xml::Value& pattern, int number, Layer layer);

    // These two take a picture that `find` has given.
    /// The last mod that has the image.
    Layer layerOf(Id<Picture> picture) const;
    /// The size of the image as the author of `layer` saw it, before any later mod replaced it.
    Size sizeSeenFrom(Layer layer, Id<Picture> picture) const;

private:
    Id<Picture> add(std::string_view name, const std::filesystem::path& file, const xml::Value& origin, PictureUse use);
    std::optional<std::filesystem::path> findAnywhere(const std::filesystem::path& relative) const;
    /// The end of the message for an image that isn't there.
    std::string hintFor(std::string_view shelf, std::string_view name) const;

    const Mods& mods_;
    Table<Picture>& pictures_;
    std::map<std::pair<std::filesystem::path, PictureUse>, Id<Picture>> known_;
    /// By path in a mod, as a level may name one image for each of a million cells.
    std::map<std::pair<std::string, PictureUse>, Id<Picture>> found_;
    /// The way back. A picture's own name won't do: it may have been written for another shelf.
    std::map<Id<Picture>, std::filesystem::path> pathsInMods_;
    /// By shelf, name as written, and layer: many definitions share their art.
    std::map<std::tuple<std::string_view, std::string_view, Layer>, Sprite> sprites_;
};

}  // namespace cresset
