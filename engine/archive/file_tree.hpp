// Files by their paths under one root: a folder, the members of an archive, or files made in memory.
#pragma once

#include <map>
#include <optional>
#include <vector>

#include "base/file_handle.hpp"

namespace cresset {

/// A `relative` path starts at the root. Every other path, taken or given, has the root in front.
class FileTree {
public:
    /// By relative path, with slashes.
    using Members = std::map<std::string, FileHandle>;

    explicit FileTree(std::filesystem::path folder);
    /// `root` only names the members in problems, and must be no real folder.
    FileTree(std::filesystem::path root, Members members);

    const std::filesystem::path& root() const { return root_; }
    bool isOnDisk() const { return members_ == nullptr; }

    /// The file or folder that `relative` names: spelt exactly so, or else in another letter case.
    std::optional<std::filesystem::path> find(const std::filesystem::path& relative) const;
    /// The same, ready to read, if it is a file that the tree `holds`.
    std::optional<FileHandle> file(const std::filesystem::path& relative) const;
    /// By name, without hidden ones. `extension` is like ".xml"; empty for any.
    std::vector<std::filesystem::path> filesIn(const std::filesystem::path& relative,
                                               std::string_view extension = {}) const;
    /// The folders just under the root, by name, without hidden ones.
    std::vector<FileTree> branches() const;

    /// False for what a link or ".." has led out of the tree. Off the disk, true only for a member.
    bool holds(const std::filesystem::path& path) const;
    /// `path` is one that the tree `holds`.
    FileHandle open(const std::filesystem::path& path) const;

private:
    /// Empty for the root, else with a slash at the end: what the names of a folder's members start with.
    std::string prefixOf(const std::filesystem::path& folder) const;
    std::vector<std::filesystem::path> entriesOf(const std::filesystem::path& folder) const;
    std::optional<std::filesystem::path> entryOf(const std::filesystem::path& folder,
                                                 const std::filesystem::path& name) const;
    bool hasFolder(const std::filesystem::path& path) const;
    const FileHandle* member(const std::filesystem::path& path) const;

    std::filesystem::path root_;
    std::filesystem::path realRoot_;
    std::shared_ptr<const Members> members_;
};

}  // namespace cresset
