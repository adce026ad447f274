// An export of Encounter+, however it is packed: its XML, and the files that the XML names.
#pragma once

#include "archive/file_tree.hpp"
#include "xml/document.hpp"

namespace cresset::foreign::encounterplus {

class Package {
public:
    /// An XML file, a zip archive or a folder. `parsed` is the file's root, if the caller has it already.
    static std::optional<Package> open(const std::filesystem::path& path, Problems& problems,
                                       const xml::Element* parsed = nullptr);
    /// Whether it is a folder with a module in it, even one that `open` would refuse.
    static bool isUnpacked(const std::filesystem::path& path);
    /// Whether these are the first bytes of a JSON export.
    static bool isJson(std::string_view head);

    const xml::Element& root() const { return parsed_ != nullptr ? *parsed_ : document_->root(); }
    /// The root if it has that name, or else those of its children that have.
    std::vector<const xml::Element*> all(std::string_view name) const;
    const FileTree& files() const { return files_; }
    /// None for an absent name; also, after a warning, for one that leads to no file of the package.
    std::optional<FileHandle> file(const xml::Value& name) const;

private:
    Package(FileTree files, std::optional<xml::Document> document, const xml::Element* parsed)
        : files_(std::move(files)), document_(std::move(document)), parsed_(parsed) {}

    FileTree files_;
    std::optional<xml::Document> document_;
    const xml::Element* parsed_;
};

}  // namespace cresset::foreign::encounterplus
