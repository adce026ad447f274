// The game's content as it was loaded at one moment, with as many of the player's mods as work.
#pragma once

#include "ui/app/app.hpp"

namespace cresset::live {

using ui::LeftOutMods;

/// In the order in which they are loaded.
struct Sources {
    std::filesystem::path game;
    std::filesystem::path modFolder;           ///< The player's.
    std::vector<std::string> switchedOn;       ///< Names in that folder.
    std::vector<std::filesystem::path> named;  ///< On the command line.

    std::vector<std::filesystem::path> folders() const;
};

struct Edition {
    std::shared_ptr<const Content> content;
    ui::Stage stage;
    LeftOutMods leftOut;
};

/// Makes all that the app is to show. It gives nothing, or reports an error, if the content won't do.
using Stager = std::function<std::optional<ui::Stage>(const Content&, Problems&)>;

/// With every one of the mods, or not at all.
std::optional<Edition> loadEdition(const Sources& sources, const Stager& stager, Problems& problems);

/// For when that has failed. Takes the switched-on mods one by one, and leaves out each that brings an error, so that
/// none can lock the player out. Fails only if the game would without any of them.
std::optional<Edition> loadWhatWorks(const Sources& sources, const Stager& stager, Problems& problems);

/// Adds the title's backdrop, and the pictures of what will be shown. `earlier` may be null.
std::optional<ui::Stage> stageOf(const Content& content, std::optional<Playthrough> game, const NewGame& title,
                                 const Textures* earlier, Problems& problems);

}  // namespace cresset::live
