// The baker's front door: a model file in, pictures out.
#pragma once

#include <cstdint>
#include <filesystem>
#include <functional>
#include <optional>
#include <stop_token>
#include <vector>

#include "base/problems.hpp"
#include "base/workers.hpp"
#include "image/image.hpp"

namespace cresset {

/// A draft of a shape model or a surface is blurred and quick. Flames and skies have no draft.
enum class BakeQuality : std::uint8_t { Final, Draft };

struct BakeOrder {
    BakeQuality quality = BakeQuality::Final;
    std::stop_token stop;
    /// Is given the share that is done, up to 1. Any of the workers may call it, but only one at a time.
    std::function<void(double)> onProgress;
};

struct BakedImage {
    /// With no folder. It starts with the stem of the model's file.
    std::string fileName;
    Image image;
    std::optional<int> jpegQuality;  ///< With none, the file is a PNG.
};

/// Bakes a shape model, a surface, a flame or a sky, told apart by the root element. Gives nothing if the file has
/// errors or the bake was stopped, and an empty list for a library, which only serves other files.
std::optional<std::vector<BakedImage>> bakeModel(const std::filesystem::path& file, Workers& workers,
                                                 Problems& problems, const BakeOrder& order = {});

}  // namespace cresset
