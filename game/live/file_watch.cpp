#include "live/file_watch.hpp"

#include <algorithm>
#include <array>

#include <sys/inotify.h>
#include <sys/stat.h>
#include <unistd.h>

#include "base/files.hpp"
#include "base/text.hpp"

namespace cresset::live {

namespace fs = std::filesystem;

namespace {

constexpr auto deafPeriod = std::chrono::milliseconds(500);
/// Of one place, so that a home folder which is given as a mod is not walked for minutes.
constexpr int entryLimit = 50'000;

/// Editors' swap files and backups are not.
bool mayBeContent(const fs::path& file) {
    constexpr auto extensions = std::to_array<std::string_view>(
        {".xml", ".png", ".jpg", ".jpeg", ".wav", ".ogg", ".flac", ".svg", ".lv", ".lst"});
    return std::ranges::count(extensions, lowered(file.extension().native())) > 0;
}

}  // namespace

FileWatch::FileWatch() : notifier_(inotify_init1(IN_NONBLOCK | IN_CLOEXEC)) {}

FileWatch::~FileWatch() { close(notifier_); }

bool FileWatch::hasStirred() {
    bool hasNews = isDeaf_ && Clock::now() - stirredAt_ >= deafPeriod;
    std::array<char, 4096> events;
    while (read(notifier_, events.data(), events.size()) > 0) hasNews = true;
    if (hasNews) stirredAt_ = Clock::now();
    return hasNews;
}

FileSet FileWatch::changesIn(const std::vector<Watched>& places) {
    FileSet changed;
    std::map<Watched, Stamps> surveyed;
    for (const Watched& place : places) {
        const Stamps& now = surveyed[place] = survey(place);
        const auto before = known_.find(place);
        if (before == known_.end()) continue;
        std::vector<std::pair<fs::path, Stamp>> differing;
        std::set_symmetric_difference(now.begin(), now.end(), before->second.begin(), before->second.end(),
                                      std::back_inserter(differing));
        for (const auto& [file, stamp] : differing) changed.insert(file.lexically_normal());
    }
    known_ = std::move(surveyed);
    return changed;
}

FileWatch::Stamps FileWatch::survey(const Watched& place) {
    Stamps stamps;
    const auto stamp = [&](const fs::path& file) {
        struct stat facts = {};
        if (stat(file.c_str(), &facts) != 0) return;
        stamps[file] = {static_cast<std::int64_t>(facts.st_ino), facts.st_size, facts.st_ctim.tv_sec,
                        facts.st_ctim.tv_nsec};
    };
    if (!isFolder(place.path)) {
        fs::path above = fs::absolute(place.path).parent_path();
        while (above.has_relative_path() && !isFolder(above)) above = above.parent_path();
        listenTo(above);
        stamp(place.path);
        return stamps;
    }
    // Each folder is listened to before it is read, so that no file comes between the two.
    listenTo(place.path);
    stamps[place.path] = {};
    std::error_code error;
    int count = 0;
    for (fs::recursive_directory_iterator entry(place.path, fs::directory_options::skip_permission_denied, error), end;
         entry != end && ++count <= entryLimit; entry.increment(error)) {
        const bool isHidden = entry->path().filename().native().starts_with('.');
        std::error_code ignored;
        if (!entry->is_directory(ignored)) {
            if (!isHidden && mayBeContent(entry->path())) stamp(entry->path());
        } else if (isHidden || !place.isDeep) {
            entry.disable_recursion_pending();
        } else {
            listenTo(entry->path());
        }
    }
    return stamps;
}

void FileWatch::listenTo(const fs::path& folder) {
    constexpr std::uint32_t changes =
        IN_CLOSE_WRITE | IN_ATTRIB | IN_CREATE | IN_DELETE | IN_MOVE | IN_DELETE_SELF | IN_MOVE_SELF;
    if (inotify_add_watch(notifier_, folder.c_str(), changes) < 0 && isFolder(folder)) isDeaf_ = true;
}

}  // namespace cresset::live
