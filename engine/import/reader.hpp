// What the reader of a foreign format is given, and what it fills in.
#pragma once

#include "archive/file_tree.hpp"
#include "image/pixel_rect.hpp"
#include "import/map_choice.hpp"
#include "import/names.hpp"
#include "import/notes.hpp"
#include "import/sketch.hpp"

namespace cresset::foreign {

/// What a format is told by.
struct Probe {
    std::filesystem::path file;  ///< May be a folder, and all else is then empty.
    std::string head;            ///< The file's first few thousand bytes, as they are.
    /// Null unless it is XML. It reports to the import's problems.
    const xml::Element* root = nullptr;
};

/// One map file on its way to being a mod.
struct Import {
    const Probe& probe;
    const MapChoice& choice;
    const Content& content;
    Problems& problems;  ///< After an error, nothing is made of the sketches.

    Notes notes;
    /// The first is played, unless the choice names another.
    std::vector<Sketch> sketches;
    FileTree::Members files;  ///< The mod's.
    UniqueNames stems;
    UniqueNames pictureNames;

    /// A file stem like `wanted` that no other sketch has. The first is always that of the source file.
    std::string claimStem(std::string_view wanted);
    /// Puts a PNG or JPEG file in the mod, under a safe name like `wanted` that no other has, and gives the name for
    /// a drape or a covering. The caller has checked that it is one.
    std::string addPicture(std::string_view wanted, FileHandle picture, std::string_view shelf = "levels");
    /// The same for a part of a picture, which must lie within it.
    std::string addPicture(std::string_view wanted, const Image& picture, PixelRect part);
};

/// False, with an error, if a map of that many cells is empty or past the limit.
bool checkMapSize(double width, double height, const Location& where, Problems& problems);

/// False, with an error, if the sketch is all rock.
bool checkOpenCell(const Sketch& sketch, Problems& problems);

/// For a file that the map can do without: its errors become warnings.
void passOnAsWarnings(const Problems& from, Problems& to);

struct Reader {
    std::string_view format;  ///< As `info` and the mapping database call it.
    bool (*recognises)(const Probe&);
    void (*read)(Import&);
};

}  // namespace cresset::foreign
