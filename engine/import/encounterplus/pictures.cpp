// Reads a map's pictures: its background, its floor and its fog.

#include "base/files.hpp"
#include "base/text.hpp"
#include "image/decode.hpp"
#include "import/encounterplus/map_draft.hpp"

namespace cresset::foreign::encounterplus {
namespace {

constexpr std::uint8_t halfOpaque = 128;

bool isWebP(std::string_view bytes) {
    return bytes.starts_with("RIFF") && bytes.size() > 8 && bytes.substr(8).starts_with("WEBP");
}

/// Past a limit it is an error. Any other picture that is of no use is done without.
void reportUnusable(const xml::Value& name, const FileHandle& file, const std::string& reason) {
    const Result<std::string> bytes = file.read(imageFileLimit);
    const std::string message =
        fmt::format("can't use the {} {}: {}", name.name(), inQuotes(name.text()),
                    bytes && isWebP(*bytes) ? "it is a WebP picture; save it as a PNG or a JPEG" : reason);
    if (!bytes || reason.find("limit") != std::string::npos) {
        name.error(message);
    } else {
        name.warning(message);
    }
}

std::optional<Image> maskOf(const MapDraft& draft, std::string_view fieldName) {
    const xml::Value name = field(draft.map, fieldName);
    const std::optional<FileHandle> file = draft.module.package.file(name);
    if (!file) return std::nullopt;
    Result<Image> image = loadImage(*file);
    if (image) return std::move(*image);
    reportUnusable(name, *file, image.error());
    return std::nullopt;
}

}  // namespace

SourcePicture* pictureNamed(ModuleDraft& module, const xml::Value& name) {
    const std::optional<FileHandle> file = module.package.file(name);
    if (!file) return nullptr;
    const auto [known, isNew] = module.pictures.try_emplace(file->path());
    if (isNew) {
        const Result<Size> size = readImageSize(*file);
        if (size) known->second = {*file, *size};
        if (!size) reportUnusable(name, *file, size.error());
    }
    return known->second ? &*known->second : nullptr;
}

const std::string& nameInMod(Import& import, SourcePicture& picture) {
    if (picture.inMod.empty()) picture.inMod = import.addPicture(picture.file.path().filename().native(), picture.file);
    return picture.inMod;
}

void drape(MapDraft& draft, SourcePicture& picture, double scale) {
    const Spot corner = draft.grid.inCells({});
    const double cellsToAPixel = scale / draft.grid.pitch;
    const Spot size{picture.size.width * cellsToAPixel, picture.size.height * cellsToAPixel};
    if (std::min(size.x, size.y) < 1 || std::max(size.x, size.y) > imageSideLimit) {
        return draft.notes().leftOut(draft.map.location(), "a background that is scaled out of all proportion");
    }
    Tag tag{"drape"};
    tag.set("image", nameInMod(draft.module.import, picture));
    if (corner.x != 0 || corner.y != 0) tag.set("left", corner.x).set("top", corner.y);
    if (size.x != draft.sketch.ground.width() || size.y != draft.sketch.ground.height()) {
        tag.set("width", size.x).set("height", size.y);
    }
    draft.sketch.verbatim.push_back(std::move(tag));
}

bool carveFloor(MapDraft& draft) {
    const std::optional<Image> floor = maskOf(draft, "floor");
    if (!floor) return false;
    Grid<sketch::Ground> carved = draft.sketch.ground;
    bool isPainted = false;
    carved.forEachCell([&](Cell cell) {
        carved[cell].isOpen = cell.x < floor->width() && cell.y < floor->height() && floor->at(cell.x, cell.y).a > 0;
        isPainted = isPainted || carved[cell].isOpen;
    });
    if (!isPainted) return false;
    draft.sketch.ground = std::move(carved);
    draft.notes().leftOut(draft.map.location(), "the colours of the floor PNG");
    return true;
}

void readFog(MapDraft& draft) {
    const std::optional<Image> fog = maskOf(draft, "fog");
    if (!fog) return;
    const Grid<sketch::Ground>& ground = draft.sketch.ground;
    const auto isRevealed = [&](Cell cell) {
        const Spot pixel = draft.grid.inPixels(spotOf(cell));
        const auto within = [](double share, int size) {
            return static_cast<int>(std::clamp(share * size, 0.0, size - 1.0));
        };
        return ground.contains(cell) && ground[cell].isOpen &&
               fog->at(within(pixel.x / draft.grid.size.x, fog->width()),
                       within(pixel.y / draft.grid.size.y, fog->height()))
                       .a >= halfOpaque;
    };
    ground.forEachCell([&](Cell cell) {
        if (!isRevealed(cell) || isRevealed(cell - Cell{1, 0})) return;
        int width = 1;
        while (isRevealed(cell + Cell{width, 0})) ++width;
        draft.sketch.verbatim.emplace_back(Tag{"mapped"}).at(cell).set("width", width);
    });
}

}  // namespace cresset::foreign::encounterplus
