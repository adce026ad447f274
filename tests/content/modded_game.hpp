// The tests' small game, with mods that a test writes.
#pragma once

#include "content/level.hpp"
#include "support/game_folder.hpp"

namespace cresset {

class ModdedGame {
public:
    /// Starts another mod, which later writes go to. The elements start on line 2 of databases/monsters.xml.
    ModdedGame& mod(std::string_view elements = {});
    ModdedGame& file(const std::filesystem::path& name, std::string_view bytes);
    /// `name` is under gfx/3DView.
    ModdedGame& image(const std::filesystem::path& name, Size size = {8, 8});

    /// Of the latest mod.
    const std::filesystem::path& folder() const { return folders_.back(); }
    /// In no mod.
    const Scratch& outside() const { return outside_; }

    Content load(Problems& problems) const { return loadContent(folders_, problems); }
    /// Throws at any problem, even a warning.
    Content content() const;
    /// Of the databases.
    std::string problems() const;

private:
    GameFolder game_;
    Scratch outside_;
    std::vector<std::filesystem::path> folders_{game_.path()};
};

/// Throws if there is none.
template <class T>
const T& named(const Catalogue<T>& catalogue, std::string_view name) {
    const Id<T> id = catalogue.find(name);
    if (!id) throw std::runtime_error("nothing is named " + inQuotes(name));
    return catalogue[id];
}

/// The image's name as it was written, or "-" for none.
std::string nameOf(const Table<Picture>& pictures, Id<Picture> id);

/// Of a level file named level.xml. Throws unless a level is refused exactly when there is an error.
std::string problemsOfLevel(std::string_view text, const Content& content = testContent());

}  // namespace cresset
