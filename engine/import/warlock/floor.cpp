#include "import/warlock/floor.hpp"

#include "base/files.hpp"
#include "image/decode.hpp"
#include "import/game_root.hpp"
#include "import/warlock/fields.hpp"
#include "xml/encoding.hpp"

namespace cresset::foreign::warlock {

namespace {

constexpr std::size_t atlasFileLimit = 4 * mebibyte;

std::optional<FileHandle> siblingOf(const FileTree& root, std::string_view path, xml::Names extensions) {
    for (const std::string_view extension : extensions) {
        if (auto file = fileIn(root, pathFromText(path).replace_extension(extension).native())) return file;
    }
    return std::nullopt;
}

/// The lines that are four numbers: x, y, width and height. The others are comments.
std::vector<PixelRect> rectanglesOf(std::string_view atlas) {
    const std::string text = xml::toUtf8(atlas).text;
    std::vector<PixelRect> rectangles;
    for (const std::string_view line : split(text, "\r\n")) {
        std::vector<int> numbers;
        for (const std::string_view word : split(line.substr(0, line.find('#')))) {
            numbers.push_back(static_cast<int>(parseDecimal(word).value_or(-1)));
        }
        if (numbers.size() != 4 || std::ranges::min(numbers) < 0) continue;
        rectangles.push_back({numbers[0], numbers[1], numbers[0] + numbers[2], numbers[1] + numbers[3]});
    }
    return rectangles;
}

/// Empty for the theme's floor.
std::string pictureOfTile(const xml::Element& type, Pictures& pictures, Notes& notes) {
    const std::string_view image = fieldOf(type, "image").text();
    if (image.empty()) {
        notes.approximated(type.location(), "the theme's floor for tile types with no image",
                           fieldOf(type, "code").text());
        return {};
    }
    const auto index = decimalOf(fieldOf(type, "index"));
    return pictures.at(image, index ? std::optional(static_cast<int>(*index)) : std::nullopt, type.location()).name;
}

}  // namespace

bool Pictures::has(std::string_view path) const { return fileIn(root_, path).has_value(); }

const Pictures::Added& Pictures::at(std::string_view path, std::optional<int> index, const Location& namedAt) {
    const auto [known, isNew] = added_.try_emplace({std::string(path), index});
    if (!isNew) return known->second;
    if (Result<Added> added = add(path, index)) {
        known->second = std::move(*added);
    } else {
        import_.notes.approximated(namedAt, "the theme's floor stands in for pictures",
                                   fmt::format("{} ({})", pathFromText(path).filename().native(), added.error()));
    }
    return known->second;
}

/// A map may name the picture or its atlas: the two differ only in their extension.
Result<Pictures::Added> Pictures::add(std::string_view path, std::optional<int> index) {
    const bool namesAtlas = lowered(path).ends_with(".atlas");
    const auto file = namesAtlas ? siblingOf(root_, path, {".png", ".jpg", ".jpeg"}) : fileIn(root_, path);
    if (!file) return failure("missing");
    const auto atlas = index.value_or(-1) >= 0 ? siblingOf(root_, path, {".atlas"}) : std::nullopt;
    if (atlas) return cut(*file, *atlas, *index);
    if (index.value_or(0) > 0) return failure("no atlas");
    return loadImage(*file).map([&](const Image& picture) {
        return Added{import_.addPicture(file->path().filename().native(), *file), picture.size()};
    });
}

Result<Pictures::Added> Pictures::cut(const FileHandle& file, const FileHandle& atlas, int index) {
    const auto [known, isNew] = sheets_.try_emplace(file.path());
    Sheet& sheet = known->second;
    if (isNew) sheet = {loadImage(file), atlas.read(atlasFileLimit).map(rectanglesOf)};
    if (!sheet.picture) return tl::unexpected(sheet.picture.error());
    if (!sheet.rectangles) return tl::unexpected(sheet.rectangles.error());
    if (index >= std::ssize(*sheet.rectangles)) return failure("its atlas has no rectangle {}", index);
    const PixelRect part =
        overlapOf((*sheet.rectangles)[index], {0, 0, sheet.picture->width(), sheet.picture->height()});
    if (part.isEmpty()) return failure("rectangle {} is outside the picture", index);
    const std::string name = fmt::format("{}_{}", file.path().stem().native(), index);
    return Added{import_.addPicture(name, *sheet.picture, part), {part.width(), part.height()}};
}

void layTiles(const xml::Element& map, Sketch& sketch, Pictures& pictures, Notes& notes) {
    struct TileType {
        const xml::Element* element = nullptr;
        std::optional<int> covering;  ///< Once an open cell has needed it.
    };
    std::map<std::string_view, TileType> types;
    TileType* first = nullptr;
    for (const xml::Element& type : map.children()) {
        if (!type.is("tiletype")) continue;
        const auto [entry, isNew] = types.try_emplace(fieldOf(type, "code").text(), TileType{&type});
        if (!isNew) notes.leftOut(type.location(), "the second <tiletype> with the code", entry->first);
        if (first == nullptr) first = &entry->second;
        notes.leaveOutOthers(type, {"code", "image", "index"});
    }
    const xml::Value tiles = fieldOf(map, "tiles");
    if (!tiles || first == nullptr)
        return notes.approximated(map.location(), "the theme's floor, as the map has no tiles");

    const std::vector<std::string_view> codes = split(tiles.text());
    const Location where = tiles.location();
    std::size_t next = 0;
    sketch.ground.forEachCell([&](Cell cell) {
        const auto found = next < codes.size() ? types.find(codes[next]) : types.end();
        if (found == types.end() && next < codes.size())
            notes.approximated(where, "the first tile type for the undeclared codes", codes[next]);
        ++next;
        if (!sketch.ground[cell].isOpen) return;
        TileType& type = found != types.end() ? found->second : *first;
        if (!type.covering)
            type.covering = sketch.coveringFor({.image = pictureOfTile(*type.element, pictures, notes)});
        sketch.ground[cell].covering = *type.covering;
    });
    if (codes.size() > next) notes.leftOut(where, "tile codes past the end of the map");
    if (codes.size() < next) notes.approximated(where, "the first tile type where the tile codes run out");
}

}  // namespace cresset::foreign::warlock
