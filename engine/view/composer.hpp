// Turns scenes into draw lists.
#pragma once

#include "view/draw_list.hpp"
#include "view/lighting.hpp"

namespace cresset {

/// What each part of composing reads, and the list that it adds to.
struct Composition {
    const Scene& scene;
    const Camera& camera;
    const Sight& sight;
    const Textures& textures;
    Lighting& lighting;
    DrawList& list;
};

/// Keeps its memory from frame to frame.
class Composer {
public:
    /// Good until the next call.
    const DrawList& compose(const Scene& scene, const Lens& lens, const Textures& textures);

private:
    /// Part of a panel, with no figure at a depth between those of its columns.
    struct Slice {
        FaceRun run;
        std::size_t figuresBehind = 0;
    };

    void slicePanels(const Composition& work);

    Sight sight_;
    Lighting lighting_;
    std::vector<FigureDraw> figures_;
    std::vector<Slice> slices_;
    DrawList list_;
};

}  // namespace cresset
