// A surface model as plain values. Lengths and heights are in the model's units; heights grow towards the viewer.
#pragma once

#include <memory>

#include "bake/surface/block.hpp"
#include "bake/surface/material.hpp"
#include "bake/surface/region.hpp"
#include "image/image.hpp"

namespace cresset::bake::surface {

enum class Tiling { None, Sideways, AllRound };

/// The picture that the layers are put on.
struct Sheet {
    Size size;
    float pixel = 1;  ///< The side of one, in units.
    Tiling tiling = Tiling::None;

    Vec2 extent() const { return Vec2{static_cast<float>(size.width), static_cast<float>(size.height)} * pixel; }
    bool wrapsAcross() const { return tiling != Tiling::None; }
    bool wrapsDown() const { return tiling == Tiling::AllRound; }
};

/// What a layer does to those below it.
enum class Action {
    Lay,     ///< Replaces them.
    Heap,    ///< Replaces them where it is higher.
    Emboss,  ///< Adds its height to theirs.
    Paint,   ///< Covers their colour.
    Stain,   ///< Multiplies their colour.
    Cut,     ///< Makes a hole.
};

enum class Profile { Round, Straight };

/// Noise that moves an edge by up to `reach`.
struct Wear {
    float reach = 0;
    Grain grain;
};

struct Edge {
    float bevelWidth = 0;
    float bevelDrop = 0;
    Profile profile = Profile::Round;
    float fade = 0;  ///< The width over which the layer thins out.
    Wear wobble;     ///< Bends the whole region.
    Wear ragged;     ///< Eats into the outline.
    Wear chips;      ///< Flakes off the face along the outline.
};

/// Breaks a layer up into islands.
struct Patches {
    Grain grain;
    Threshold threshold;
    float hollows = 0;  ///< How much likelier an island is for each unit that the surface lies below `level`.
    float level = 0;
};

struct Layer {
    Action action = Action::Lay;
    Region region;
    Edge edge;
    std::shared_ptr<const Material> material;
    float height = 0;
    Vec2 slope;  ///< Height gained for each unit from the middle of the region.
    float opacity = 1;
    std::optional<Masonry> masonry;
    std::optional<Patches> patches;
    Seed seed;
};

struct PlacedLayer {
    std::shared_ptr<const Layer> layer;
    Placement placement;
};

struct Variant {
    std::string name;
    Seed seed;
    std::vector<PlacedLayer> layers;  ///< On top of the base's.
};

struct Light {
    Vec3 towards;  ///< Of length 1, with z above 0.
    float ambient = 0;
    float occlusion = 0;
    float edges = 0;       ///< How much paler ridges are, and darker furrows.
    float brightness = 1;  ///< What open, level ground is multiplied by, in linear light.
};

struct Surface {
    Sheet sheet;
    std::optional<Light> light;
    Seed seed;
    std::vector<PlacedLayer> layers;
    std::vector<Variant> variants;
    std::optional<int> jpegQuality;
};

}  // namespace cresset::bake::surface
