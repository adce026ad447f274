// One element of a checked document. Names of elements and attributes match in any letter case.
#pragma once

#include "base/text.hpp"
#include "xml/value.hpp"

namespace cresset::xml {

class Element {
public:
    std::string_view name() const { return name_; }
    bool is(std::string_view name) const { return sameWord(name_, name); }
    Location location() const { return source_->locate(offset_); }
    int line() const { return source_->lineAt(offset_); }
    /// Only in a document of a described format.
    const Form& form() const { return *form_; }

    /// An attribute, which may be absent.
    Value operator[](std::string_view attribute) const;
    /// An attribute whose absence is an error here, though its form may not always need it.
    Value required(std::string_view attribute) const;
    std::span<const Value> attributes() const { return attributes_; }

    std::span<const Element> children() const { return children_; }
    /// The child of this name, or null. A second one is an error, which a described format has reported already.
    const Element* child(std::string_view name) const;
    /// The first child of this name, or null, for a foreign format in which a second is no fault.
    const Element* firstChild(std::string_view name) const;
    /// The text of the child of this name, which may be absent.
    Value childText(std::string_view name) const;

    /// All text directly inside, joined across comments and CDATA.
    Value text() const;
    /// The lines of that text that aren't blank, each with its own place in the file.
    std::vector<Value> lines() const;

    /// For a format that has no description: warns about every attribute and child that isn't named here.
    void allow(Names attributes, Names children = {}) const;
    void allowAttributes(Names attributes) const;
    void allowChildren(Names children) const;

    void error(std::string message) const { source_->report(Severity::Error, offset_, std::move(message)); }
    void warning(std::string message) const { source_->report(Severity::Warning, offset_, std::move(message)); }

private:
    friend class Conformer;
    friend class Document;
    friend class TreeBuilder;

    /// Text that doesn't stand in the source as it is, and where each stretch of it came from.
    struct JoinedText {
        struct Origin {
            std::size_t inText = 0;
            std::size_t inSource = 0;
        };

        std::string text;
        std::vector<Origin> origins;
    };

    /// One of 64, the same in any letter case.
    static std::uint64_t bitOf(std::string_view name);
    std::size_t offsetInSource(std::size_t inText) const;

    const Source* source_ = nullptr;
    const Form* form_ = nullptr;
    std::size_t offset_ = 0;
    std::string_view name_;
    std::string_view text_;
    JoinedText* joined_ = nullptr;  ///< Null if `text_` lies in the source.
    /// The bits of its attributes' and children's names: most that a reader asks for are absent.
    std::uint64_t names_ = ~std::uint64_t{0};
    std::span<Value> attributes_;
    std::span<Element> children_;
};

/// Says that `owner`, of a described format, can't have `value`, and what may have been meant.
void warnOfUnknownAttribute(const Element& owner, const Value& value);

}  // namespace cresset::xml
