#include "difference.hpp"

#include <cmath>

#include "view/shading.hpp"

namespace cresset {

Difference differenceOf(const Image& one, const Image& other) {
    const auto count = static_cast<double>(one.size().area());
    Difference difference;
    double squares = 0;
    for (std::size_t i = 0; i < one.size().area(); ++i) {
        double widest = 0;
        for (std::size_t c = 0; c < difference.mean.size(); ++c) {
            const double gap =
                std::abs(static_cast<double>(channelsOf(one.pixels()[i])[c]) - channelsOf(other.pixels()[i])[c]);
            difference.mean[c] += gap / count;
            squares += gap * gap;
            widest = std::max(widest, gap);
        }
        if (widest > Difference::plainToSee) difference.shareOff += 1 / count;
    }
    difference.psnr = 10 * std::log10(255 * 255 * 3 * count / squares);
    return difference;
}

}  // namespace cresset
