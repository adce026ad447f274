#include "base/file_handle.hpp"

#include "base/files.hpp"

namespace cresset {

FileHandle::FileHandle(std::filesystem::path name, Reader reader)
    : path_(std::move(name)), reader_(std::make_shared<const Reader>(std::move(reader))) {}

FileHandle FileHandle::inMemory(std::filesystem::path name, std::string bytes) {
    return {std::move(name), [held = std::move(bytes)](std::size_t limit) {
                return checkFileSize(held.size(), limit).map([&] { return held; });
            }};
}

Result<std::string> FileHandle::read(std::size_t limit) const {
    return isOnDisk() ? readFile(path_, limit) : (*reader_)(limit);
}

}  // namespace cresset
