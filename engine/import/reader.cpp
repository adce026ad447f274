#include "import/reader.hpp"

#include "base/files.hpp"
#include "image/encode.hpp"

namespace cresset::foreign {

namespace {

/// The source's own, less what would hide a file or not survive in an attribute.
std::string stemOfSource(const std::filesystem::path& source) {
    const std::string stem = ownNameOf(source).stem();
    const std::string_view shown =
        trimmed(std::string_view(stem).substr(std::min(stem.find_first_not_of('.'), stem.size())));
    return shown.empty() ? "map" : std::string(shown);
}

}  // namespace

std::string Import::claimStem(std::string_view wanted) {
    if (stems.isEmpty()) return stems.claim(stemOfSource(probe.file));
    const bool isPlain = wanted.size() < 100 &&
                         wanted.find_first_not_of("abcdefghijklmnopqrstuvwxyz0123456789-_") == std::string_view::npos;
    return stems.claim(isPlain && !wanted.empty() ? std::string(wanted) : slugOf(wanted, "level"));
}

std::string Import::addPicture(std::string_view wanted, FileHandle picture, std::string_view shelf) {
    const std::filesystem::path path = pathFromText(wanted);
    const std::string extension = lowered(path.extension().native());
    // A folder of its own keeps it from replacing a picture of the game's.
    const std::string name = fmt::format("{}/{}{}", slugOf(stemOfSource(probe.file), "map"),
                                         pictureNames.claim(slugOf(path.stem().native(), "picture")),
                                         extension == ".jpg" || extension == ".jpeg" ? ".jpg" : ".png");
    files.emplace(fmt::format("gfx/3DView/{}/{}", shelf, name), std::move(picture));
    return name;
}

std::string Import::addPicture(std::string_view wanted, const Image& picture, PixelRect part) {
    Image piece({part.width(), part.height()});
    for (int y = 0; y < piece.height(); ++y) {
        std::copy_n(&picture.at(part.left, part.top + y), piece.width(), &piece.at(0, y));
    }
    const std::string name = fmt::format("{}.png", wanted);
    return addPicture(name, FileHandle::inMemory(name, encodePng(piece)));
}

bool checkMapSize(double width, double height, const Location& where, Problems& problems) {
    if (width < 1 || height < 1) {
        problems.error(where, fmt::format("a map of {}x{} cells has nothing in it", width, height));
        return false;
    }
    if (width <= levelSideLimit && height <= levelSideLimit) return true;
    problems.error(where, fmt::format("{}x{} cells are past the limit of {} a side", width, height, levelSideLimit));
    return false;
}

bool checkOpenCell(const Sketch& sketch, Problems& problems) {
    bool isOpen = false;
    sketch.ground.forEachCell([&](Cell cell) { isOpen = isOpen || sketch.ground[cell].isOpen; });
    if (!isOpen) problems.error(sketch.origin, "this map has no open cell for the party to stand in");
    return isOpen;
}

void passOnAsWarnings(const Problems& from, Problems& to) {
    for (const Problem& problem : from.sorted()) to.warning(problem.location, problem.message);
}

}  // namespace cresset::foreign
