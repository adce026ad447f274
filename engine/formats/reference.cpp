// Writes a format as tables: one for each large element, and one for each set of fields that elements share.

#include <algorithm>

#include <fmt/format.h>

#include "formats/formats.hpp"

namespace cresset::formats {
namespace {

/// An element with more fields than this has a table of its own.
constexpr std::size_t mostInlineFields = 6;

/// A set of one field is written out wherever it is used, which is as short as a link to it.
bool isWrittenOut(const xml::Form* set) { return set->attributes.size() + set->children.size() == 1; }

std::string rangeInWords(const xml::ValueType& type) {
    const std::string range = fmt::format("{:.10g} to {:.10g}", type.low, type.high);
    const bool isWhole = type.kind == xml::ValueType::Kind::Integer;
    if (type.most == 1) return isWhole ? "whole, " + range : range;
    const std::string count =
        type.fewest == type.most ? fmt::to_string(type.most) : fmt::format("{} to {}", type.fewest, type.most);
    return fmt::format("{} {}numbers, each {}", count, isWhole ? "whole " : "", range);
}

std::string typeInWords(const xml::ValueType& type) {
    using enum xml::ValueType::Kind;
    if (!type.label.empty()) return std::string(type.label);
    switch (type.kind) {
        case Integer:
        case Number: return rangeInWords(type);
        case Flag: return "flag";
        case Colour: return "colour";
        case Direction: return "direction";
        case Choice: return fmt::format("`{}`", fmt::join(type.choices, "`, `"));
        case Text: break;
    }
    return "text";
}

std::string namesInWords(const xml::Form& form, bool isElement) {
    return isElement ? fmt::format("`<{}>`", fmt::join(form.names, ">`, `<"))
                     : fmt::format("`{}`", fmt::join(form.names, "`, `"));
}

class ReferenceWriter {
public:
    std::string write(const xml::Format& format) {
        page_ = fmt::format(
            "# Reference: {} files\n\n{}\n\nThe root element may state `format=\"{}\"`. Names in **bold** are "
            "required, and a + marks an element that may be repeated.\n"
            "This page and [the schema]({}.xsd) are written by `cresset formats`.\n",
            format.name, format.about, format.version, format.name);
        for (const xml::Form* root : format.roots) linkTo(*root, true);
        // Grows as tables refer to others.
        for (std::size_t written = 0; written < sections_.size();) writeSection(sections_[written++]);
        return page_;
    }

private:
    struct Section {
        const xml::Form* form = nullptr;
        std::string heading;
        std::string anchor;
    };

    std::string linkTo(const xml::Form& form, bool isElement) {
        auto section = std::ranges::find(sections_, &form, &Section::form);
        if (section == sections_.end()) {
            std::string anchor(form.name());
            const auto twins =
                std::ranges::count_if(sections_, [&](const Section& other) { return other.form->name() == anchor; });
            const std::string number = twins == 0 ? "" : fmt::format(" {}", twins + 1);
            const std::string heading = isElement ? fmt::format("`<{}>`{}", anchor, number) : anchor + number;
            if (twins > 0) anchor += fmt::format("-{}", twins + 1);
            section = sections_.insert(section, {&form, heading, anchor});
        }
        return fmt::format("[{}](#{})", isElement ? "its table" : form.name(), section->anchor);
    }

    std::string sharesInWords(const xml::Form& form) {
        std::vector<std::string> links;
        links.reserve(form.shares.size());
        for (const xml::Form* set : form.shares) {
            if (!isWrittenOut(set)) links.push_back(linkTo(*set, false));
        }
        return links.empty() ? "" : fmt::format(" It has the fields of {}.", fmt::join(links, ", "));
    }

    /// By value, as writing it may add to the list that it is in.
    void writeSection(Section section) {
        const xml::Form& form = *section.form;
        const std::string shares = sharesInWords(form);
        page_ += fmt::format("\n## {}\n\n{}{}\n", section.heading, form.about, shares);
        if (form.ownAttributes.empty() && form.ownChildren.empty() && std::ranges::none_of(form.shares, isWrittenOut))
            return;
        page_ += "\n| field | value | default | means |\n|---|---|---|---|\n";
        writeRows(form, "");
    }

    void writeRows(const xml::Form& form, const std::string& indent) {
        for (const xml::Form* set : form.shares) {
            if (isWrittenOut(set)) writeRows(*set, indent);
        }
        for (const xml::Form* attribute : form.ownAttributes) writeRow(*attribute, false, indent);
        for (const xml::Form* child : form.ownChildren) writeRow(*child, true, indent);
    }

    void writeRow(const xml::Form& form, bool isElement, const std::string& indent) {
        const bool hasTable =
            form.ownAttributes.size() + form.ownChildren.size() > mostInlineFields || form.shares.size() > 2;
        const std::string_view bold = form.isRequired ? "**" : "";
        std::string means = hasTable ? fmt::format("See {}.", linkTo(form, true)) : form.about + sharesInWords(form);
        if (!form.otherSpelling.empty()) means += fmt::format(" Also spelt `{}`.", form.otherSpelling);
        page_ += fmt::format("| {0}{1}{2}{1}{3} | {4} | {5} | {6} |\n", indent, bold, namesInWords(form, isElement),
                             form.repeats ? " +" : "", form.type ? typeInWords(*form.type) : "", form.usual, means);
        if (!hasTable) writeRows(form, indent + "&emsp;");
    }

    std::string page_;
    std::vector<Section> sections_;
};

}  // namespace

std::string referenceOf(const xml::Format& format) { return ReferenceWriter().write(format); }

}  // namespace cresset::formats
