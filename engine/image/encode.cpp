#include "image/encode.hpp"

#include <algorithm>
#include <cstdlib>
#include <new>

#include <zlib.h>

#include "base/files.hpp"

namespace {

/// zlib makes much smaller files than stb's own deflate. stb frees the result.
unsigned char* deflateForStb(const unsigned char* bytes, int size, int* packedSize, int /*quality*/) {
    uLongf capacity = compressBound(size);
    auto* packed = static_cast<unsigned char*>(std::malloc(capacity));
    if (packed == nullptr || compress(packed, &capacity, bytes, size) != Z_OK) {
        std::free(packed);
        return nullptr;
    }
    *packedSize = static_cast<int>(capacity);
    return packed;
}

void appendForStb(void* text, void* bytes, int size) {
    static_cast<std::string*>(text)->append(static_cast<const char*>(bytes), size);
}

}  // namespace

#ifndef __clang_analyzer__  // not ours to analyse
#define STB_IMAGE_WRITE_IMPLEMENTATION
#define STB_IMAGE_WRITE_STATIC
#endif
#define STBI_WRITE_NO_STDIO
#define STBIW_ZLIB_COMPRESS deflateForStb
#include <stb_image_write.h>

namespace cresset {

bool isOpaque(const Image& image) {
    return std::ranges::all_of(image.pixels(), [](Rgba pixel) { return pixel.a == 255; });
}

std::string encodePng(const Image& image) {
    const bool opaque = isOpaque(image);
    std::vector<std::uint8_t> rgb;
    if (opaque) {
        rgb.reserve(image.size().area() * 3);
        for (const Rgba pixel : image.pixels()) rgb.insert(rgb.end(), {pixel.r, pixel.g, pixel.b});
    }
    std::string png;
    const void* pixels = opaque ? static_cast<const void*>(rgb.data()) : image.pixels().data();
    if (stbi_write_png_to_func(appendForStb, &png, image.width(), image.height(), opaque ? 3 : 4, pixels, 0) == 0) {
        throw std::bad_alloc();
    }
    return png;
}

std::string encodeJpeg(const Image& image, int quality) {
    std::string jpeg;
    stbi_write_jpg_to_func(appendForStb, &jpeg, image.width(), image.height(), 4, image.pixels().data(), quality);
    return jpeg;
}

Result<void> savePng(const std::filesystem::path& file, const Image& image) {
    return writeFile(file, encodePng(image));
}

}  // namespace cresset
