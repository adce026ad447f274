// What the tests of foreign maps import with, and ask.
#pragma once

#include "import/open_map.hpp"
#include "support/drawing.hpp"
#include "support/printing.hpp"

namespace cresset {

const Content& shippedGame();

/// The folder of other people's maps that CRESSET_SAMPLES names; empty if it isn't set.
std::filesystem::path samplesFolder();

struct Imported {
    std::optional<OpenedMap> map;
    std::string problems;  ///< As `linesOf` gives them.

    // All of these throw if it failed.
    const Level& level(std::size_t index = 0) const;
    const Content& content() const;
    /// The rows of the first level, parted by spaces: "#" rock, "o" a prop that blocks, "x" out of reach, else ".".
    std::string plan() const;
    std::size_t reachableCount() const;
    /// Of the first level.
    Cell placeNamed(std::string_view name) const;
    Image pictureOf(Id<Picture> picture) const;
    /// It must not outlive this.
    DrawnWorld start() const;
};

Imported importOf(const Content& content, const std::filesystem::path& file, const MapChoice& choice = {});

/// The tests' small game, with a mapping database. Rats are `blob`s, and stand-ins `guard`, `torch` and `lamp`; a tree
/// is a `pillar`; moss and grass look `mossy`. The life of a Warlock's Gauntlet monster is halved.
class ImportingGame : public GameFolder {
public:
    ImportingGame();

    Imported open(const std::filesystem::path& name, const MapChoice& choice = {}) const;
    /// Writes it first.
    Imported read(const std::filesystem::path& name, std::string_view text) const;
};

/// With the files `data/NAME.xml`, which every map has as the code NAME: wall, half (a wall of that size), door,
/// barrel, rat, wisp, nest (a lair of rats and wisps), coin (an item), and sage (a person).
class WarlockGame : public ImportingGame {
public:
    WarlockGame();

    /// Unless `elements` has one, `entry` is at 0.5,0.5 and faces east.
    static std::string mapText(Size size, std::string_view elements);
    /// As data/maps/first.xml.
    Imported map(Size size, std::string_view elements) const;
};

}  // namespace cresset
