// The second half of settling a sketch: finds a cell for each of its things.
#pragma once

#include "import/definitions.hpp"
#include "import/layout.hpp"

namespace cresset::foreign {

/// Each call takes cells from those after it, so they are made in this order.
class Furnishing {
public:
    Furnishing(const Sketch& sketch, const Layout& layout, Definitions& definitions, Import& into);

    /// `layouts` are those of all the import's sketches.
    std::vector<Tag> exits(std::span<const Layout> layouts);
    std::vector<Tag> props();
    std::vector<Tag> monsters();
    std::vector<Tag> items();
    std::vector<Tag> lights() const;
    std::vector<Tag> sited() const;

private:
    struct Band;

    void addExit(std::vector<Tag>& tags, const sketch::Exit& exit, Cell cell, std::span<const Layout> layouts);
    void addScenery(std::vector<Tag>& tags, const sketch::Prop& prop);
    void addObstacle(std::vector<Tag>& tags, const sketch::Prop& prop);
    void addLair(std::vector<Tag>& tags, const sketch::Lair& lair);
    std::vector<Band> bands();
    /// The nearest cell of `room`. With none, the thing is left out, which is an error if wires may need it.
    std::optional<Cell> cellFor(const Room& room, Spot at, const Location& origin, bool isNamed);
    /// Nothing else is put there.
    void reserve(Cell cell);

    const Sketch& sketch_;
    const Layout& layout_;
    Definitions& definitions_;
    Import& import_;
    Room open_;
    Room floor_;     ///< For what lies.
    Room standing_;  ///< For what keeps others out.
};

}  // namespace cresset::foreign
