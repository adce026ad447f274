#include "base/file_handle.hpp"

#include "base/files.hpp"

namespace cresset {

FileHandle::FileHandle(std::filesystem::path name, Reader reader)
    : path_(std::move(name)), reader_(std::make_shared<const Reader>(std::move(reader))) {}

FileHandle FileHandle::inMemory(std::filesystem::path name, std::string bytes) {
    return {std::move(name), [held = std::move(bytes)](std::size_t limit, std::size_t wanted) {
                return checkFileSize(held.size(), limit).map([&] { return held.substr(0, wanted); });
            }};
}

Result<std::string> FileHandle::read(std::size_t limit, std::size_t wanted) const {
    return isOnDisk() ? readFile(path_, limit) : (*reader_)(limit, wanted);
}

}  // namespace cresset
