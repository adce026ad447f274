// The baker's front door: a model file in, pictures out.
#pragma once

#include <cstdint>
#include <filesystem>
#include <optional>
#include <vector>

#include "base/problems.hpp"
#include "base/workers.hpp"
#include "image/image.hpp"

namespace cresset {

/// The newest `format` of a model file that this version reads.
inline constexpr int modelFormat = 1;

/// A draft of a shape model is coarse and quick. Other models have no draft.
enum class BakeQuality : std::uint8_t { Final, Draft };

struct BakedImage {
    /// With no folder. It starts with the stem of the model's file, so two models can't claim one name by chance.
    std::string fileName;
    Image image;
};

/// Bakes a shape model, a surface, a flame or a sky, told apart by the root element. Gives nothing if the file has
/// errors, and an empty list for a library, which only serves other files.
std::optional<std::vector<BakedImage>> bakeModel(const std::filesystem::path& file, Workers& workers,
                                                 Problems& problems, BakeQuality quality = BakeQuality::Final);

}  // namespace cresset
