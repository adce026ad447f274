// One frame of a world, as a user of `render --json` gets it.
#pragma once

#include <string>
#include <vector>

#include "support/drawing.hpp"
#include "support/printing.hpp"
#include "view/renderer.hpp"

namespace cresset {

/// One of the JSON's `draws`. What its kind lacks is empty or zero.
struct Listed {
    std::string kind;
    std::string id;
    Cell cell;
    std::string slot;
    std::string view;
    std::string image;
    bool flipped = false;
    double scale = 0;
    double shadow = 0;
    int x = 0;
    int y = 0;
    PixelRect rect;
};

struct Shot {
    Image frame;
    std::vector<Listed> draws;
    DrawList list;

    std::vector<Listed> all(std::string_view kind) const;
    /// Throws unless there is exactly one.
    Listed only(std::string_view kind) const;
};

/// Throws at any problem, even a warning.
Textures texturesFor(const World& world);

Shot shoot(const World& world, const Lens& lens, Fixed intoTick = {}, const ViewOptions& options = {});

/// The test game, with a mod that a test writes before it first asks for the content.
class Mod : public Scratch {
public:
    void define(std::string_view definitions) const;
    /// `name` starts below `gfx/3DView`.
    void draw(std::string_view name, const Image& image) const;
    const Content& content();

private:
    GameFolder game_;
    std::optional<Content> content_;
};

/// The smallest rectangle that holds every pixel in which two frames of one size differ.
PixelRect boundsOfChange(const Image& before, const Image& after);

void PrintTo(PixelRect rect, std::ostream* out);
void PrintTo(Rgba colour, std::ostream* out);

}  // namespace cresset
