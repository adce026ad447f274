// A file wherever it is: on disk, in an archive or in memory.
#pragma once

#include <cstdint>
#include <filesystem>
#include <functional>
#include <memory>

#include "base/result.hpp"

namespace cresset {

/// Cheap to copy, and safe to read on any thread. It keeps its archive open.
class FileHandle {
public:
    /// As `read`.
    using Reader = std::function<Result<std::string>(std::size_t limit, std::size_t wanted)>;

    FileHandle() = default;
    FileHandle(std::filesystem::path onDisk) : path_(std::move(onDisk)) {}
    FileHandle(std::filesystem::path name, Reader reader);
    static FileHandle inMemory(std::filesystem::path name, std::string bytes);

    /// Names it in problems. Off the disk, it is like "rats.zip/databases/monsters.xml".
    const std::filesystem::path& path() const { return path_; }
    bool isOnDisk() const { return reader_ == nullptr; }
    /// Refuses a file of more than `limit` bytes. It may stop once it has the first `wanted`.
    Result<std::string> read(std::size_t limit, std::size_t wanted = SIZE_MAX) const;

private:
    std::filesystem::path path_;
    std::shared_ptr<const Reader> reader_;
};

}  // namespace cresset
