// Files for tests: the project's own, and folders that last as long as one test.
#pragma once

#include <filesystem>
#include <optional>
#include <stdexcept>
#include <string>
#include <string_view>

#include "base/problems.hpp"
#include "image/image.hpp"

namespace cresset {

/// The top of the source tree, which is also the game's own mod folder.
std::filesystem::path projectFolder();

/// A new, empty folder, with a space and an accent in its path as users' folders have.
class Scratch {
public:
    Scratch();
    ~Scratch();
    Scratch(const Scratch&) = delete;
    Scratch& operator=(const Scratch&) = delete;

    const std::filesystem::path& path() const { return path_; }
    std::filesystem::path operator/(const std::filesystem::path& name) const { return path_ / name; }
    std::filesystem::path write(const std::filesystem::path& name, std::string_view bytes) const;
    std::filesystem::path write(const std::filesystem::path& name, const Image& image) const;

private:
    std::filesystem::path path_;
};

std::string contentsOf(const std::filesystem::path& file);

/// One line for each problem, with its file's name but not its folder.
std::string linesOf(const Problems& problems);

template <class T>
T loadedOrThrow(std::optional<T> loaded, const Problems& problems) {
    if (!loaded) throw std::runtime_error(linesOf(problems));
    return std::move(*loaded);
}

}  // namespace cresset
