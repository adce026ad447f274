// PNG files byte by byte. Whoever includes this links zlib.
#pragma once

#include <string>

#include <zlib.h>

#include "image/image.hpp"

namespace cresset {

/// As PNG numbers them.
enum class ColourType : char { Grey = 0, Rgb = 2, Palette = 3, GreyAlpha = 4, RgbAlpha = 6 };

inline std::string bigEndian(std::size_t value) {
    const auto byte = [&](unsigned shift) { return static_cast<char>(value >> shift); };
    return {byte(24), byte(16), byte(8), byte(0)};
}

inline std::string chunk(const std::string& type, const std::string& data) {
    const std::string body = type + data;
    return bigEndian(data.size()) + body +
           bigEndian(crc32_z(0, reinterpret_cast<const Bytef*>(body.data()), body.size()));
}

inline std::string deflated(const std::string& bytes) {
    uLongf size = compressBound(bytes.size());
    std::string packed(size, '\0');
    compress(reinterpret_cast<Bytef*>(packed.data()), &size, reinterpret_cast<const Bytef*>(bytes.data()),
             bytes.size());
    return packed.substr(0, size);
}

/// Makes the kinds of PNG that other programs write and `encodePng` doesn't.
struct Png {
    Size size{1, 1};
    char bitDepth = 8;
    ColourType colourType = ColourType::Grey;
    bool interlaced = false;
    std::string otherChunks;
    std::string rows;  ///< Each starts with its filter, 0 for none.

    std::string bytes() const {
        const std::string format{bitDepth, static_cast<char>(colourType), 0, 0, static_cast<char>(interlaced)};
        return "\x89PNG\r\n\x1a\n" + chunk("IHDR", bigEndian(size.width) + bigEndian(size.height) + format) +
               otherChunks + chunk("IDAT", deflated(rows)) + chunk("IEND", "");
    }
};

}  // namespace cresset
