// One element of a checked document. Names of elements and attributes match in any letter case.
#pragma once

#include "xml/value.hpp"

namespace cresset::xml {

class Element {
public:
    std::string_view name() const { return name_; }
    bool is(std::string_view name) const;
    Location location() const { return source_->locate(offset_); }

    /// An attribute, which may be absent.
    Value operator[](std::string_view attribute) const;
    /// An attribute whose absence is an error.
    Value required(std::string_view attribute) const;
    std::span<const Value> attributes() const { return attributes_; }

    std::span<const Element> children() const { return children_; }
    /// The child of this name, or null. A second one is an error.
    const Element* child(std::string_view name) const;
    /// The text of the child of this name, which may be absent.
    Value childText(std::string_view name) const;

    /// All text directly inside, joined across comments and CDATA.
    Value text() const { return {*source_, name_, text_, offset_}; }
    /// The lines of that text that aren't blank, each with its own place in the file.
    std::vector<Value> lines() const;

    /// Warns about every attribute and child that isn't named here.
    void allow(Names attributes, Names children = {}) const;
    void allowAttributes(Names attributes) const;
    void allowChildren(Names children) const;
    /// For a root element: false, with an error, if its `format` is one that this version can't read.
    bool hasReadableFormat(int newest) const;

    void error(std::string message) const { source_->report(Severity::Error, offset_, std::move(message)); }
    void warning(std::string message) const { source_->report(Severity::Warning, offset_, std::move(message)); }

private:
    friend class TreeBuilder;

    /// Where a stretch of `text_` came from.
    struct TextOrigin {
        std::size_t inText = 0;
        std::size_t inSource = 0;
    };

    const Source* source_ = nullptr;
    std::size_t offset_ = 0;
    std::string_view name_;
    std::string_view text_;
    std::vector<TextOrigin> textOrigins_;
    std::vector<Value> attributes_;
    std::vector<Element> children_;
};

}  // namespace cresset::xml
