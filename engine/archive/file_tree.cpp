#include "archive/file_tree.hpp"

#include <algorithm>

#include "base/files.hpp"
#include "base/text.hpp"

namespace cresset {

namespace fs = std::filesystem;

namespace {

bool isHidden(const fs::path& entry) { return entry.filename().native().starts_with('.'); }

}  // namespace

FileTree::FileTree(fs::path folder) : root_(std::move(folder)) {
    std::error_code ignored;
    realRoot_ = fs::canonical(root_, ignored);
}

FileTree::FileTree(fs::path root, Members members)
    : root_(std::move(root)), members_(std::make_shared<const Members>(std::move(members))) {}

std::optional<fs::path> FileTree::find(const fs::path& relative) const {
    std::optional<fs::path> found = root_;
    for (const fs::path& name : relative) {
        found = entryOf(*found, name);
        if (!found) break;
    }
    return found;
}

std::optional<FileHandle> FileTree::file(const fs::path& relative) const {
    const std::optional<fs::path> found = find(relative);
    if (!found || !holds(*found) || (isOnDisk() && !isFile(*found))) return std::nullopt;
    return open(*found);
}

std::vector<fs::path> FileTree::filesIn(const fs::path& relative, std::string_view extension) const {
    const std::optional<fs::path> folder = find(relative);
    std::vector<fs::path> files = folder ? entriesOf(*folder) : std::vector<fs::path>{};
    std::erase_if(files, [&](const fs::path& entry) {
        const bool isWanted = extension.empty() || sameWord(entry.extension().native(), extension);
        return !isWanted || isHidden(entry) || hasFolder(entry);
    });
    return files;
}

std::vector<FileTree> FileTree::branches() const {
    std::vector<FileTree> trees;
    for (const fs::path& folder : entriesOf(root_)) {
        if (isHidden(folder) || !hasFolder(folder)) continue;
        if (isOnDisk()) {
            if (holds(folder)) trees.emplace_back(folder);
            continue;
        }
        const std::string prefix = prefixOf(folder);
        Members inside;
        for (auto at = members_->lower_bound(prefix); at != members_->end() && at->first.starts_with(prefix); ++at) {
            inside.emplace(at->first.substr(prefix.size()), at->second);
        }
        trees.emplace_back(folder, std::move(inside));
    }
    return trees;
}

bool FileTree::holds(const fs::path& path) const {
    if (!isOnDisk()) return member(path) != nullptr;
    std::error_code error;
    const fs::path real = fs::weakly_canonical(path, error);
    return !error && !realRoot_.empty() && std::ranges::mismatch(realRoot_, real).in1 == realRoot_.end();
}

FileHandle FileTree::open(const fs::path& path) const {
    const FileHandle* source = isOnDisk() ? nullptr : member(path);
    if (source == nullptr) return path;
    return {path, std::bind_front(&FileHandle::read, *source)};
}

std::string FileTree::prefixOf(const fs::path& folder) const {
    return folder == root_ ? "" : folder.lexically_relative(root_).native() + '/';
}

/// Sorted, as the system's own order differs between machines.
std::vector<fs::path> FileTree::entriesOf(const fs::path& folder) const {
    std::vector<fs::path> entries;
    if (isOnDisk()) {
        std::error_code error;
        for (fs::directory_iterator entry(folder, error), end; entry != end; entry.increment(error)) {
            entries.push_back(entry->path());
        }
    } else {
        const std::string prefix = prefixOf(folder);
        std::string_view last;
        for (auto at = members_->lower_bound(prefix); at != members_->end() && at->first.starts_with(prefix); ++at) {
            const std::string_view rest = std::string_view(at->first).substr(prefix.size());
            const std::string_view name = rest.substr(0, rest.find('/'));
            if (std::exchange(last, name) != name) entries.push_back(folder / name);
        }
    }
    std::ranges::sort(entries);
    return entries;
}

std::optional<fs::path> FileTree::entryOf(const fs::path& folder, const fs::path& name) const {
    fs::path exact = folder / name;
    std::error_code ignored;
    if (isOnDisk() ? fs::exists(exact, ignored) : holds(exact) || hasFolder(exact)) return exact;
    for (const fs::path& entry : entriesOf(folder)) {
        if (sameWord(entry.filename().native(), name.native())) return entry;
    }
    return std::nullopt;
}

bool FileTree::hasFolder(const fs::path& path) const {
    if (isOnDisk()) return isFolder(path);
    const std::string prefix = prefixOf(path);
    const auto first = members_->lower_bound(prefix);
    return first != members_->end() && first->first.starts_with(prefix);
}

const FileHandle* FileTree::member(const fs::path& path) const {
    const auto found = members_->find(path.lexically_relative(root_).native());
    return found == members_->end() ? nullptr : &found->second;
}

}  // namespace cresset
