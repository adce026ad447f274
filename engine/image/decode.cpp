#include "image/decode.hpp"

#include <algorithm>
#include <climits>
#include <cstdlib>
#include <cstring>
#include <memory>
#include <numeric>

#include <zlib.h>

#include "base/files.hpp"

namespace {

// A small PNG can inflate to far more than its pixels need, and stb's allocator hooks take no context.
thread_local std::size_t allocationLimit = 0;  // NOLINT(cppcoreguidelines-avoid-non-const-global-variables)

/// Zeroed, because stb leaves the pixels that a damaged JPEG lacks as it found them.
void* allocateWithinLimit(std::size_t size) { return size <= allocationLimit ? std::calloc(size, 1) : nullptr; }

void* reallocateWithinLimit(void* block, std::size_t size) {
    return size <= allocationLimit ? std::realloc(block, size) : nullptr;
}

}  // namespace

#define STB_IMAGE_IMPLEMENTATION
#define STB_IMAGE_STATIC
#define STBI_ONLY_PNG
#define STBI_ONLY_JPEG
#define STBI_NO_LINEAR
#define STBI_MALLOC(size) allocateWithinLimit(size)
#define STBI_REALLOC(block, size) reallocateWithinLimit(block, size)
#define STBI_FREE(block) std::free(block)
#ifdef __clang_analyzer__
#undef STB_IMAGE_IMPLEMENTATION  // not ours to analyse
#undef STB_IMAGE_STATIC
#endif
#include <stb_image.h>

namespace cresset {
namespace {

constexpr std::size_t headerAllowance = mebibyte;
constexpr std::size_t allowancePerPixel = 20;  // bytes: 16-bit RGBA, in a buffer that doubles as it grows
constexpr std::string_view pngSignature = "\x89PNG\r\n\x1a\n";

const unsigned char* unsignedBytes(std::string_view bytes) {
    return reinterpret_cast<const unsigned char*>(bytes.data());
}

std::uint32_t bigEndian(std::string_view bytes) {
    std::uint32_t value = 0;
    for (const unsigned char byte : bytes.substr(0, 4)) value = value << 8U | byte;
    return value;
}

/// The critical chunks, and the transparency chunk even with one letter of its name damaged.
bool decidesPixels(std::string_view chunk) {
    constexpr std::string_view transparency = "tRNS";
    const int sameLetters =
        std::inner_product(transparency.begin(), transparency.end(), chunk.begin(), 0, std::plus{}, std::equal_to{});
    return (chunk[0] & 0x20) == 0 || sameLetters >= 3;
}

/// stb checks no checksum, and would turn a damaged PNG into wrong pixels.
Result<void> checkPngChunks(std::string_view bytes) {
    constexpr std::size_t field = 4;  // bytes each of a chunk's length, type and checksum
    for (bytes.remove_prefix(pngSignature.size());;) {
        const std::size_t length = bigEndian(bytes);
        if (bytes.size() < length + 3 * field) return failure("the PNG is cut short");
        const std::string_view chunk = bytes.substr(field, field + length);
        const bool isSound =
            crc32_z(0, unsignedBytes(chunk), chunk.size()) == bigEndian(bytes.substr(2 * field + length));
        if (!isSound && decidesPixels(chunk)) {
            return failure("the PNG is damaged: a checksum is wrong");
        }
        if (chunk.starts_with("CgBI")) return failure("the PNG is in Apple's own format; save it as a plain PNG");
        if (chunk.starts_with("IEND")) return {};
        bytes.remove_prefix(length + 3 * field);
    }
}

tl::unexpected<std::string> notAnImage() { return failure("not a PNG or JPEG image, or a damaged one"); }

Result<Size> sizeFromHeader(std::string_view bytes) {
    constexpr std::size_t pngFirstTypeAt = 12;
    constexpr std::size_t pngWidthAt = 16;
    constexpr std::size_t pngHeightAt = 20;
    Size size;
    allocationLimit = headerAllowance;
    if (stbi_info_from_memory(unsignedBytes(bytes), static_cast<int>(bytes.size()), &size.width, &size.height,
                              nullptr) != 0) {
        return checkedSize(size);
    }
    if (!bytes.starts_with(pngSignature) || bytes.size() <= pngHeightAt) return notAnImage();
    if (!bytes.substr(pngFirstTypeAt).starts_with("IHDR")) return notAnImage();
    // stb refuses a huge PNG without saying how large it is.
    const auto side = [&](std::size_t at) {
        return static_cast<int>(std::min<std::uint32_t>(bigEndian(bytes.substr(at)), INT_MAX));
    };
    return checkedSize({side(pngWidthAt), side(pngHeightAt)}).and_then([](Size) { return Result<Size>(notAnImage()); });
}

}  // namespace

Result<Image> decodeImage(std::string_view bytes) {
    auto size = sizeFromHeader(bytes);
    if (!size) return tl::unexpected(size.error());
    if (bytes.starts_with(pngSignature)) {
        if (const auto sound = checkPngChunks(bytes); !sound) return tl::unexpected(sound.error());
    }
    allocationLimit = headerAllowance + 2 * bytes.size() + allowancePerPixel * size->area();
    const std::unique_ptr<stbi_uc, decltype(&stbi_image_free)> pixels(
        stbi_load_from_memory(unsignedBytes(bytes), static_cast<int>(bytes.size()), &size->width, &size->height,
                              nullptr, sizeof(Rgba)),
        stbi_image_free);
    if (!pixels) return failure("the image is damaged: its pixels can't be decoded");
    Image image(*size);
    std::memcpy(static_cast<void*>(image.pixels().data()), pixels.get(), image.pixels().size_bytes());
    return image;
}

Result<Image> loadImage(const FileHandle& file) { return file.read(imageFileLimit).and_then(decodeImage); }

Result<Size> readImageSize(const FileHandle& file) {
    Size size;
    allocationLimit = headerAllowance;
    // stb would wait for ever on a pipe.
    const bool isPlainFile = file.isOnDisk() && isFile(file.path());
    if (isPlainFile && stbi_info(file.path().c_str(), &size.width, &size.height, nullptr) != 0)
        return checkedSize(size);
    // A JPEG's size can come after any amount of other data, but seldom does.
    constexpr std::size_t usualHeader = 256 * 1024UL;
    const Result<Size> early = file.read(imageFileLimit, usualHeader).and_then(sizeFromHeader);
    return early ? early : file.read(imageFileLimit).and_then(sizeFromHeader);
}

}  // namespace cresset
