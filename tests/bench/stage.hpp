// A level of the shipped game, loaded and ready to be drawn.
#pragma once

#include "support/scratch.hpp"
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

/// One camera on a stage of its own.
class StillView {
public:
    StillView(const std::filesystem::path& map, std::optional<Placement> camera, Workers& workers);

    const World& world() const { return world_; }
    void moveTo(Placement camera) { world_.party.at = camera; }
    const DrawList& render(const Lens& lens) { return renderer_.render(world_, lens, frame_); }

private:
    Stage stage_;
    World world_;
    Renderer renderer_;
    Image frame_;
};

std::filesystem::path hallFile();
/// Writes a square level, with the hall in a corner of it and open floor in the rest.
std::filesystem::path hallAmid(int side, const Scratch& folder);

}  // namespace cresset
