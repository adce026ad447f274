// A mod with very many monsters, to time its loading.
#pragma once

#include "support/game_folder.hpp"

namespace cresset {

/// Each monster has four images, stats, attacks, a rule, loot and params, and every fifth extends the one before. All
/// share their images, which leaves the search for files out of the time.
class Bestiary {
public:
    explicit Bestiary(int count);

    /// From the files to resolved content. Throws unless all are there, with no problem.
    void load() const;
    /// The same file, read and given to RapidXML with its default flags.
    void parseBare() const;

private:
    GameFolder game_;
    std::filesystem::path file_;
    int count_;
};

}  // namespace cresset
