// The one door to RapidXML: a file becomes a well-formed tree in UTF-8, or a problem with a line and a column.
#pragma once

#include <deque>
#include <memory>

#include "xml/element.hpp"

namespace cresset::xml {

/// Its elements and values point into it, and report to the `Problems` that it was read with.
class Document {
public:
    static std::optional<Document> load(const std::filesystem::path& file, Problems& problems);
    /// `file` only names the bytes in problems.
    static std::optional<Document> parse(std::string_view bytes, const std::filesystem::path& file, Problems& problems);

    const Element& root() const { return storage_->root; }

private:
    struct Storage {
        Source source;
        std::deque<std::string> rewrittenText;  ///< Text that doesn't stand in the source as it is.
        Element root;
    };

    explicit Document(std::unique_ptr<Storage> storage) : storage_(std::move(storage)) {}

    std::unique_ptr<Storage> storage_;
};

}  // namespace cresset::xml
