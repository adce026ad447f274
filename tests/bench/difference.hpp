// How far one picture is from another.
#pragma once

#include <array>

#include "image/image.hpp"

namespace cresset {

struct Difference {
    /// In levels of 255, on any channel.
    static constexpr int plainToSee = 16;

    std::array<double, 3> mean{};  ///< Absolute, in levels of 255: red, green and blue.
    double psnr = 0;               ///< Decibels.
    double shareOff = 0;           ///< Of the pixels, by more than `plainToSee`.

    /// More than rounding, dither and the interpolation of light explain.
    bool isLarge() const { return psnr < 36 || shareOff > 0.01; }
};

/// They have one size.
Difference differenceOf(const Image& one, const Image& other);

}  // namespace cresset
