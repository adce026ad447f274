// A suite file: which scenes to draw, and with which mod.
#pragma once

#include "base/problems.hpp"
#include "view/lens.hpp"

namespace cresset::regress {

enum class Pose : std::uint8_t { Idle, Attack };
inline constexpr std::array<std::string_view, 2> poseNames{"idle", "attack"};

struct SuiteScene {
    Location location;
    std::string name;
    std::string map;  ///< As written. Empty only if there was an error.
    // Those left out are the level's start's.
    std::optional<int> x;
    std::optional<int> y;
    std::optional<Direction> facing;
    Lens lens;
    Pose pose = Pose::Idle;
    bool hasErrors = false;
};

struct Suite {
    std::filesystem::path folder;
    std::optional<std::filesystem::path> mod;
    bool lacksItsMod = false;
    std::vector<SuiteScene> scenes;

    std::filesystem::path pictureOf(const SuiteScene& scene) const { return folder / (scene.name + ".png"); }
    std::filesystem::path recordOf(const SuiteScene& scene) const { return folder / (scene.name + ".json"); }
};

/// Keeps the scenes that have errors too, so that their maps can still be checked. None if the file is no suite.
std::optional<Suite> readSuite(const std::filesystem::path& file, Problems& problems);

}  // namespace cresset::regress
