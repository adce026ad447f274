// Holds a document to the description of its format.
#pragma once

#include "xml/element.hpp"

namespace cresset::xml {

/// Reports what is unknown, missing or given twice, takes the unknown and the repeated out of the tree, and gives each
/// value its type. The values themselves are checked as they are read.
class Conformer {
public:
    /// False, with an error, if this is another kind of file, or a newer version of this kind.
    static bool conform(Element& root, const Format& format);

private:
    explicit Conformer(const Form& root) : root_(root) {}

    void conformElement(Element& element, const Form& form) const;
    static void conformAttributes(Element& element);
    static bool keepsAttribute(const Element& element, Value& value);
    void conformChildren(Element& element) const;
    bool keepsChild(const Element& parent, std::span<const Element> earlier, Element& child) const;

    const Form& root_;
};

}  // namespace cresset::xml
