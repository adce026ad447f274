// Turns the descriptions into forms. The head of descriptions/values.xml explains their language.
#pragma once

#include <map>

#include "formats/descriptions.hpp"
#include "xml/document.hpp"

namespace cresset::formats {

class DescribedFormats {
public:
    /// A mistake in a description is a fault in the program, and throws with its file and line.
    explicit DescribedFormats(const std::vector<Description>& descriptions);
    DescribedFormats(const DescribedFormats&) = delete;
    DescribedFormats& operator=(const DescribedFormats&) = delete;

    std::span<const xml::Format> formats() const { return formats_; }

private:
    void readFile(const xml::Element& root);
    void readFormat(const xml::Element& element);
    const xml::Form& readField(const xml::Element& element);
    void readMembers(xml::Form& form, const xml::Element& element);
    std::optional<xml::ValueType> readType(const xml::Element& element) const;

    Problems problems_;
    std::vector<xml::Document> documents_;  ///< The forms' names point into these.
    std::deque<xml::Form> forms_;
    std::map<std::string_view, xml::Form*> sets_;
    std::map<std::string_view, xml::ValueType> types_;
    std::vector<xml::Format> formats_;
};

}  // namespace cresset::formats
