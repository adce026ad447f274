// The pictures that a level's masonry is drawn with.
#pragma once

#include <string>
#include <vector>

#include "content/picture.hpp"
#include "content/sound.hpp"

namespace cresset {

struct Look {
    std::string name;  ///< By which a level asks for it. May be empty.
    Id<Picture> picture;
    int weight = 0;  ///< Its share of the surfaces for which the level asks for nothing.
};

struct Theme {
    std::string name;
    Rgba ambient{40, 40, 40};
    std::vector<Look> walls;
    std::vector<Look> floors;
    std::vector<Look> ceilings;
    Id<Picture> grate;      ///< For an edge that stops only movement.
    Id<Picture> door;       ///< The leaf, which rises to open.
    Id<Picture> doorFrame;  ///< Drawn over the leaf, and stays.
    Id<Picture> sky;
    Id<Sound> ambience;
};

/// One of `looks`, each as often as its weight says over many values of `hash`. At least one has a weight.
inline Id<Picture> pickLook(const std::vector<Look>& looks, std::uint64_t hash) {
    std::uint64_t total = 0;
    for (const Look& look : looks) total += look.weight;
    auto left = static_cast<std::int64_t>(hash % std::max<std::uint64_t>(total, 1));
    for (const Look& look : looks) {
        left -= look.weight;
        if (left < 0) return look.picture;
    }
    return {};
}

}  // namespace cresset
