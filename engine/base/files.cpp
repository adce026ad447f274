#include "base/files.hpp"

#include <algorithm>
#include <cerrno>
#include <cstdio>
#include <memory>

#include <unistd.h>

namespace cresset {
namespace {

namespace fs = std::filesystem;

struct CloseFile {
    void operator()(std::FILE* file) const { std::fclose(file); }
};
using File = std::unique_ptr<std::FILE, CloseFile>;

std::error_code lastError() { return {errno, std::generic_category()}; }

std::error_code writeThrough(const fs::path& path, std::string_view bytes) {
    const File file(std::fopen(path.c_str(), "wb"));
    if (!file || std::fwrite(bytes.data(), 1, bytes.size(), file.get()) != bytes.size()) return lastError();
    if (std::fflush(file.get()) != 0) return lastError();
    if (fsync(fileno(file.get())) != 0 && errno != EINVAL) return lastError();  // EINVAL: not a disk
    return {};
}

std::error_code replace(const fs::path& path, std::string_view bytes) {
    std::error_code error;
    if (path.has_parent_path()) fs::create_directories(path.parent_path(), error);
    if (error) return error;
    const fs::path draft = path.parent_path() / fmt::format(".cresset-{}.tmp", gettid());
    error = writeThrough(draft, bytes);
    std::error_code ignored;
    if (!error && isFile(path)) fs::permissions(draft, fs::status(path, ignored).permissions(), ignored);
    if (!error) fs::rename(draft, path, error);
    if (error) fs::remove(draft, ignored);
    return error;
}

std::error_code writeOrReplace(const fs::path& path, std::string_view bytes) {
    std::error_code error;
    if (fs::is_other(path, error)) return writeThrough(path, bytes);
    if (!fs::is_symlink(path, error)) return replace(path, bytes);
    // The link itself must stay: /dev/stdout is one, and leads to a plain file when output is redirected.
    const fs::path target = fs::canonical(path, error);
    return error ? writeThrough(path, bytes) : replace(target, bytes);
}

}  // namespace

Result<void> checkFileSize(std::uintmax_t size, std::size_t limit) {
    if (size > limit) return failure("the file is larger than the limit of {} MiB", limit / mebibyte);
    return {};
}

Result<std::string> readFile(const fs::path& path, std::size_t limit) {
    std::error_code error;
    const std::uintmax_t size = fs::file_size(path, error);
    if (error) return failure("can't read it: {}", error.message());
    if (const Result<void> fits = checkFileSize(size, limit); !fits) return tl::unexpected(fits.error());
    const File file(std::fopen(path.c_str(), "rb"));
    if (!file) return failure("can't read it: {}", lastError().message());
    std::string bytes(size, '\0');
    bytes.resize(std::fread(bytes.data(), 1, bytes.size(), file.get()));
    if (std::ferror(file.get()) != 0) return failure("can't read it: {}", lastError().message());
    return bytes;
}

Result<void> writeFile(const fs::path& path, std::string_view bytes) {
    if (const auto error = writeOrReplace(path, bytes)) return failure("can't write it: {}", error.message());
    return {};
}

bool isFile(const fs::path& path) {
    std::error_code ignored;
    return fs::is_regular_file(path, ignored);
}

bool isFolder(const fs::path& path) {
    std::error_code ignored;
    return fs::is_directory(path, ignored);
}

fs::path pathFromText(std::string_view text) {
    std::string path(text);
    std::ranges::replace(path, '\\', '/');
    return fs::path(path).lexically_normal();
}

bool leadsOut(const fs::path& path) { return path.is_absolute() || (!path.empty() && *path.begin() == ".."); }

fs::path ownNameOf(const fs::path& path) {
    return (fs::absolute(path) / "").lexically_normal().parent_path().filename();
}

}  // namespace cresset
