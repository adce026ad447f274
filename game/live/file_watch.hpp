// Finds out which files have changed. The system only says when to look, and comparing what is there says what has
// changed: so it makes no difference how an editor saves, and nothing is looked at while nothing happens.
#pragma once

#include <array>
#include <atomic>
#include <chrono>
#include <filesystem>
#include <map>
#include <set>
#include <vector>

namespace cresset::live {

using Clock = std::chrono::steady_clock;
using FileSet = std::set<std::filesystem::path>;

/// A file, or a folder with the files in it that the game could read. It need not be there yet.
struct Watched {
    std::filesystem::path path;
    bool isDeep = true;  ///< Whether the folders in it count too.

    friend auto operator<=>(const Watched&, const Watched&) = default;
};

class FileWatch {
public:
    FileWatch();
    ~FileWatch();
    FileWatch(const FileWatch&) = delete;
    FileWatch& operator=(const FileWatch&) = delete;

    /// Whether anything may have changed since this was last asked. It never waits.
    bool hasStirred();
    /// What was written, made or deleted since the last call. A place that wasn't watched then has no changes yet.
    /// It may run on another thread than `hasStirred`.
    FileSet changesIn(const std::vector<Watched>& places);

private:
    /// Its inode, size and time of change.
    using Stamp = std::array<std::int64_t, 4>;
    using Stamps = std::map<std::filesystem::path, Stamp>;

    Stamps survey(const Watched& place);
    void listenTo(const std::filesystem::path& folder);

    int notifier_;
    std::map<Watched, Stamps> known_;
    std::atomic<bool> isDeaf_ = false;  ///< The system won't tell of some folder, so it is looked at now and then.
    Clock::time_point stirredAt_;
};

}  // namespace cresset::live
