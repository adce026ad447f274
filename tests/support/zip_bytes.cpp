#include "support/zip_bytes.hpp"

#include <zlib.h>

namespace cresset {
namespace {

std::string littleEndian(std::size_t value, int width) {
    std::string bytes;
    for (int i = 0; i < width; ++i, value >>= 8U) bytes += static_cast<char>(value);
    return bytes;
}

/// Without zlib's own header and checksum.
std::string deflated(const std::string& bytes) {
    uLongf size = compressBound(bytes.size());
    std::string packed(size, '\0');
    compress(reinterpret_cast<Bytef*>(packed.data()), &size, reinterpret_cast<const Bytef*>(bytes.data()),
             bytes.size());
    return packed.substr(2, size - 6);
}

}  // namespace

std::string zipBytes(const std::vector<ZipMember>& members) {
    constexpr int version = 20;
    std::string body;
    std::string directory;
    for (const auto& [name, bytes, statedSize] : members) {
        const std::string packed = deflated(bytes);
        const uLong checksum = crc32_z(0, reinterpret_cast<const Bytef*>(bytes.data()), bytes.size());
        const std::string header = littleEndian(version, 4) + littleEndian(Z_DEFLATED, 2) + littleEndian(0, 4) +
                                   littleEndian(checksum, 4) + littleEndian(packed.size(), 4) +
                                   littleEndian(statedSize.value_or(bytes.size()), 4) + littleEndian(name.size(), 4);
        directory.append("PK\1\2").append(littleEndian(version, 2)).append(header).append(10, '\0');
        directory.append(littleEndian(body.size(), 4)).append(name);
        body.append("PK\3\4").append(header).append(name).append(packed);
    }
    const std::string count = littleEndian(members.size(), 2);
    return body + directory + "PK\5\6" + littleEndian(0, 4) + count + count + littleEndian(directory.size(), 4) +
           littleEndian(body.size(), 4) + littleEndian(0, 2);
}

}  // namespace cresset
