// Writes a format as an XML Schema 1.0, which is the version that editors and xmllint know.

#include <algorithm>
#include <map>
#include <set>

#include <fmt/format.h>

#include "base/text.hpp"
#include "formats/formats.hpp"
#include "xml/escapes.hpp"

namespace cresset::formats {
namespace {

std::string documentationOf(const xml::Form& form) {
    std::string words = form.about;
    if (!form.usual.empty()) words += fmt::format(" Default: {}.", form.usual);
    std::erase(words, '`');
    return fmt::format("<xs:annotation><xs:documentation>{}</xs:documentation></xs:annotation>", xml::escaped(words));
}

std::string restriction(std::string_view base, std::string_view facets) {
    return fmt::format(R"(<xs:restriction base="xs:{}">{}</xs:restriction>)", base, facets);
}

std::string patternOf(std::string_view pattern) {
    return restriction("token", fmt::format(R"(<xs:pattern value="{}"/>)", xml::escaped(pattern)));
}

std::string enumerationOf(std::span<const std::string_view> choices) {
    std::string facets;
    for (const std::string_view choice : choices) facets += fmt::format(R"(<xs:enumeration value="{}"/>)", choice);
    return restriction("token", facets);
}

std::string numbersOf(const xml::ValueType& type) {
    // A schema's lists can't be parted by commas, so it checks only how many numbers there are.
    if (type.most > 1) {
        return patternOf(fmt::format(R"([\-+.0-9eE]+([ ,]+[\-+.0-9eE]+){{{},{}}},?)", type.fewest - 1, type.most - 1));
    }
    return restriction(
        type.kind == xml::ValueType::Kind::Integer ? "integer" : "decimal",
        fmt::format(R"(<xs:minInclusive value="{:.10g}"/><xs:maxInclusive value="{:.10g}"/>)", type.low, type.high));
}

std::string restrictionOf(const xml::ValueType& type) {
    using enum xml::ValueType::Kind;
    switch (type.kind) {
        case Integer:
        case Number: return numbersOf(type);
        case Flag: return enumerationOf(split("yes no true false 1 0"));
        case Colour: return patternOf("#?([0-9a-fA-F]{3}){1,2}");
        case Direction: return enumerationOf(split("north east south west Up Right Down Left"));
        case Choice: return enumerationOf(type.choices);
        case Text: break;
    }
    return type.pattern.empty() ? restriction("string", "") : patternOf(type.pattern);
}

std::vector<std::string_view> spellingsOf(const xml::Form& form) {
    std::vector<std::string_view> names = form.names;
    if (!form.otherSpelling.empty()) names.push_back(form.otherSpelling);
    return names;
}

class SchemaWriter {
public:
    explicit SchemaWriter(const xml::Format& format) : format_(format) {}

    std::string write() {
        std::string roots;
        for (const xml::Form* root : format_.roots) roots += declarationsOf(*root, "  ");
        if (format_.takesAnyRoot) {
            for (const xml::Form* lone : format_.roots.front()->children) {
                if (lone->attribute("name") != nullptr) roots += declarationsOf(*lone, "  ");
            }
        }
        return fmt::format(
            "<?xml version=\"1.0\" encoding=\"UTF-8\"?>\n"
            "<!-- Cresset's {} files, format {}. Written by \"cresset formats\". -->\n"
            "<xs:schema xmlns:xs=\"http://www.w3.org/2001/XMLSchema\">\n{}{}</xs:schema>\n",
            format_.name, format_.version, roots, definitions_);
    }

private:
    std::string freshName(std::string_view wish) {
        const int count = ++timesWished_[std::string(wish)];
        return count == 1 ? std::string(wish) : fmt::format("{}.{}", wish, count);
    }

    std::string simpleTypeOf(const xml::Form& form) {
        const auto [entry, isNew] = simpleTypes_.try_emplace(restrictionOf(*form.type));
        if (!isNew) return entry->second;
        entry->second = freshName(fmt::format("{}.value", form.name()));
        definitions_ += fmt::format("  <xs:simpleType name=\"{}\">{}</xs:simpleType>\n", entry->second, entry->first);
        return entry->second;
    }

    std::string declarationsOf(const xml::Form& element, std::string_view indent) {
        const std::string type = typeOf(element);
        std::string text;
        for (const std::string_view name : spellingsOf(element)) {
            text += fmt::format("{}<xs:element name=\"{}\" type=\"{}\">{}</xs:element>\n", indent, name, type,
                                documentationOf(element));
        }
        return text;
    }

    std::string attributesOf(const xml::Form& form) {
        std::string text;
        for (const xml::Form* attribute : form.ownAttributes) {
            const bool isRequired = attribute->isRequired && attribute->otherSpelling.empty();
            for (const std::string_view name : spellingsOf(*attribute)) {
                text += fmt::format("    <xs:attribute name=\"{}\" type=\"{}\"{}>{}</xs:attribute>\n", name,
                                    simpleTypeOf(*attribute), isRequired ? " use=\"required\"" : "",
                                    documentationOf(*attribute));
            }
        }
        for (const xml::Form* set : form.shares) {
            if (!set->attributes.empty()) text += fmt::format("    <xs:attributeGroup ref=\"{}\"/>\n", groupOf(*set));
        }
        return text;
    }

    std::string choicesOf(const xml::Form& form) {
        std::string text;
        for (const xml::Form* child : form.ownChildren) text += declarationsOf(*child, "      ");
        for (const xml::Form* set : form.shares) {
            if (!set->children.empty()) text += fmt::format("      <xs:group ref=\"{}\"/>\n", groupOf(*set));
        }
        return text;
    }

    std::string_view groupOf(const xml::Form& set) {
        if (!groups_.insert(&set).second) return set.name();
        if (!set.attributes.empty()) {
            const std::string attributes = attributesOf(set);
            definitions_ +=
                fmt::format("  <xs:attributeGroup name=\"{}\">\n{}  </xs:attributeGroup>\n", set.name(), attributes);
        }
        if (!set.children.empty()) {
            const std::string choices = choicesOf(set);
            definitions_ += fmt::format(
                "  <xs:group name=\"{}\">\n    <xs:choice>\n{}    </xs:choice>\n  </xs:group>\n", set.name(), choices);
        }
        return set.name();
    }

    /// Children may come in any order, which in this version of the language also lets each come twice.
    std::string contentOf(const xml::Form& form) {
        std::string attributes = attributesOf(form);
        if (std::ranges::count(format_.roots, &form) > 0) {
            attributes +=
                fmt::format("    <xs:attribute name=\"format\"><xs:simpleType>{}</xs:simpleType></xs:attribute>\n",
                            numbersOf({xml::ValueType::Kind::Integer, 1, static_cast<double>(format_.version)}));
        }
        if (form.takesAnyAttribute) attributes += "    <xs:anyAttribute processContents=\"skip\"/>\n";
        if (form.type && form.children.empty()) {
            return fmt::format(
                "    <xs:simpleContent><xs:extension base=\"{}\">\n{}    </xs:extension></xs:simpleContent>\n",
                simpleTypeOf(form), attributes);
        }
        const std::string choices = form.takesAnything ? "      <xs:any processContents=\"skip\"/>\n" : choicesOf(form);
        if (choices.empty()) return attributes;
        return fmt::format("    <xs:choice minOccurs=\"0\" maxOccurs=\"unbounded\">\n{}    </xs:choice>\n{}", choices,
                           attributes);
    }

    std::string typeOf(const xml::Form& form) {
        if (form.type && form.attributes.empty() && form.children.empty()) return simpleTypeOf(form);
        const auto [entry, isNew] = complexTypes_.try_emplace(&form);
        if (!isNew) return entry->second;
        entry->second = freshName(form.name());
        // An element that is empty in the schema's eyes couldn't hold even a line break.
        const bool isMixed = form.type ? !form.children.empty() : form.children.empty();
        const std::string content = contentOf(form);
        definitions_ += fmt::format("  <xs:complexType name=\"{}\"{}>\n{}  </xs:complexType>\n", entry->second,
                                    isMixed ? " mixed=\"true\"" : "", content);
        return entry->second;
    }

    const xml::Format& format_;
    std::string definitions_;
    std::map<std::string, int> timesWished_;
    std::map<std::string, std::string> simpleTypes_;  ///< Their names, by what they say.
    std::map<const xml::Form*, std::string> complexTypes_;
    std::set<const xml::Form*> groups_;
};

}  // namespace

std::string schemaOf(const xml::Format& format) { return SchemaWriter(format).write(); }

}  // namespace cresset::formats
