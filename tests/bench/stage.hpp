// A level of the shipped game, loaded and ready to be drawn.
#pragma once

#include "view/renderer.hpp"

namespace cresset {

class Stage {
public:
    /// `map` is a level's path or stem, or empty for the first level. Throws the problems if it can't be loaded.
    Stage(const std::filesystem::path& map, Workers& workers);
    Stage(const Stage&) = delete;
    Stage& operator=(const Stage&) = delete;

    const World& world() const { return world_; }
    const Textures& textures() const { return textures_; }

private:
    Problems problems_;
    Content content_;
    Level level_;
    Textures textures_;
    World world_;
};

std::filesystem::path hallFile();

}  // namespace cresset
