// The pictures of a map's tiles, which become its floor, and of its scenery.
#pragma once

#include <map>

#include "import/reader.hpp"

namespace cresset::foreign::warlock {

/// Puts each picture in the mod once, for all the maps of a campaign.
class Pictures {
public:
    Pictures(FileTree root, Import& into) : root_(std::move(root)), import_(into) {}

    struct Added {
        std::string name;  ///< Empty if it can't be used.
        Size size;
    };

    /// With an index, one rectangle of an atlas. One that is missing or faulty is noted.
    const Added& at(std::string_view path, std::optional<int> index, const Location& namedAt);
    bool has(std::string_view path) const;

private:
    struct Sheet {
        Result<Image> picture;
        Result<std::vector<PixelRect>> rectangles;
    };

    Result<Added> add(std::string_view path, std::optional<int> index);
    Result<Added> cut(const FileHandle& file, const FileHandle& atlas, int index);

    FileTree root_;
    Import& import_;
    std::map<std::pair<std::string, std::optional<int>>, Added> added_;
    std::map<std::filesystem::path, Sheet> sheets_;
};

/// Gives each open cell of the sketch its tile's picture.
void layTiles(const xml::Element& map, Sketch& sketch, Pictures& pictures, Notes& notes);

}  // namespace cresset::foreign::warlock
