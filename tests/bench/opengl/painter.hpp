// The peer that the tuned painter is measured against: a draw list through OpenGL, as fast as llvmpipe was found to go.
#pragma once

#include <string>
#include <unordered_map>

#include <SFML/Window/Context.hpp>

#include "mesh.hpp"

namespace cresset::opengl {

class Painter {
public:
    /// Needs a display, and throws if its OpenGL won't do. `textures` must outlive it.
    Painter(const Textures& textures, Size size);

    /// Returns when the frame is finished. A mip is uploaded the first time that it is drawn.
    /// It neither clears nor dithers, so the list must have a wall in every column.
    void paint(const DrawList& list);
    /// Paints over magenta, so that any pixel that it misses shows, and reads the frame back.
    Image pictureOf(const DrawList& list);
    std::string rendererName() const;

private:
    void draw(const Batch& batch);

    sf::Context context_;
    const Textures& textures_;
    Size size_;
    unsigned masonryProgram_ = 0;
    unsigned spriteProgram_ = 0;
    int gainUniform_ = 0;
    std::unordered_map<std::int32_t, unsigned> uploaded_;  ///< By the mip's offset.
    Mesh mesh_;
};

}  // namespace cresset::opengl
