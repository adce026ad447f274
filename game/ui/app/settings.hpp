// What a player chooses once and keeps, and the file that keeps it.
#pragma once

#include <set>

#include "base/problems.hpp"
#include "content/rules.hpp"
#include "ui/input/bindings.hpp"
#include "ui/widgets/controls.hpp"
#include "view/lens.hpp"

namespace cresset::ui {

inline constexpr Range volumeRange{0, 100, 5};
inline constexpr Range hudScaleRange{70, 130, 5};
inline constexpr Range brightnessRange{50, 200, 10};
inline constexpr Range renderScaleRange{25, 100, 5};

/// Numbers are in percent.
struct Settings {
    Difficulty difficulty = Difficulty::Normal;  ///< For a new game. A save keeps its own.
    bool isTurnBased = false;
    bool showsHints = true;
    std::set<std::string> learntHints;

    bool isFullscreen = false;
    LensKind lens = LensKind::Default;
    int hudScale = 100;
    int brightness = 100;
    int renderScale = 100;
    bool reducesMotion = false;
    bool reducesFlicker = false;

    int volume = 80;  ///< Of all sound.
    int effectsVolume = 100;
    int ambienceVolume = 100;

    Bindings bindings;
    std::vector<std::string> mods;  ///< Those that are switched on, in order: names in the player's mod folder.

    friend bool operator==(const Settings&, const Settings&) = default;
};

/// Never fails: what is wrong is a warning. A bad value gives its default, and a file that can't be read gives way to
/// the previous one.
Settings loadSettings(const std::filesystem::path& file, Problems& problems);

/// What the file held is kept beside it, as FILE.bak.
Result<void> saveSettings(const std::filesystem::path& file, const Settings& settings);

}  // namespace cresset::ui
