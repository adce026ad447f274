// The one door to RapidXML: a file becomes a well-formed tree in UTF-8, or a problem with a line and a column.
#pragma once

#include <deque>
#include <memory>

#include "base/file_handle.hpp"
#include "base/files.hpp"
#include "xml/element.hpp"
#include "xml/nesting.hpp"

namespace cresset::xml {

inline constexpr std::size_t fileLimit = 64 * mebibyte;

/// Its elements and values point into it, and report to the `Problems` that it was read with.
class Document {
public:
    static std::optional<Document> load(const FileHandle& file, Problems& problems,
                                        ClosingTags closing = ClosingTags::MustMatch);
    /// Also holds it to its description, as conform.hpp says. Gives none for another kind of file, or for a newer
    /// version.
    static std::optional<Document> load(const FileHandle& file, const Format& format, Problems& problems);
    /// `file` only names the bytes in problems.
    static std::optional<Document> parse(std::string_view bytes, const std::filesystem::path& file, Problems& problems,
                                         ClosingTags closing = ClosingTags::MustMatch);

    /// False for another kind of file, or for a newer version.
    bool conformTo(const Format& format);

    const Element& root() const { return storage_->root; }

private:
    friend class TreeBuilder;

    struct Storage {
        Source source;
        Element root;
        // What the elements point to. Each vector is sized once, before the tree is built.
        std::vector<Element> elements;
        std::vector<Value> attributes;
        std::deque<Element::JoinedText> texts;
    };

    explicit Document(std::unique_ptr<Storage> storage) : storage_(std::move(storage)) {}

    std::unique_ptr<Storage> storage_;
};

/// In lower case, even if the rest of the file is damaged or missing. Empty if it has none.
std::string rootNameOf(std::string_view bytes);

}  // namespace cresset::xml
