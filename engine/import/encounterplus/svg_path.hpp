// The geometry of SVG: lists of numbers, transforms, and paths as straight lines.
#pragma once

#include "base/result.hpp"
#include "import/sketch.hpp"

namespace cresset::foreign::encounterplus {

struct Segment {
    Spot from;
    Spot to;
};

struct Outline {
    std::vector<Segment> segments;  ///< A curve is several.
    std::size_t sourceCount = 0;    ///< Of the lines and curves as they are written.
};

/// Maps x, y to a x + c y + e, b x + d y + f.
struct Transform {
    double a = 1;
    double b = 0;
    double c = 0;
    double d = 1;
    double e = 0;
    double f = 0;

    Spot operator()(Spot spot) const { return {a * spot.x + c * spot.y + e, b * spot.x + d * spot.y + f}; }
    /// Does `inner` first.
    Transform after(const Transform& inner) const;
};

/// Parted by commas or spaces. Each is finite, and within `pixelLimit`.
Result<std::vector<double>> parseNumbers(std::string_view text);
Result<Transform> parseTransform(std::string_view text);
/// Every command of a `d` attribute. Stops early once `sourceCount` is past `limit`.
Result<Outline> parsePath(std::string_view text, std::size_t limit);

}  // namespace cresset::foreign::encounterplus
