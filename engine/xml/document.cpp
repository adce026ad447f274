#include "xml/document.hpp"

#include <algorithm>

#include <rapidxml.hpp>

#include "base/text.hpp"
#include "xml/conform.hpp"
#include "xml/encoding.hpp"
#include "xml/escapes.hpp"
#include "xml/nesting.hpp"

namespace cresset::xml {
namespace {

/// Such attributes only point an editor to a schema.
bool isForEditors(std::string_view attribute) {
    return attribute == "xmlns" || attribute.starts_with("xmlns:") || attribute.starts_with("xsi:");
}

constexpr std::size_t attributeLimit = 256;  // on one element

using Node = rapidxml::xml_node<>;

std::string_view nameOf(const rapidxml::xml_base<>& item) { return {item.name(), item.name_size()}; }
std::string_view valueOf(const rapidxml::xml_base<>& item) { return {item.value(), item.value_size()}; }

/// The first of `node` and its later siblings that is no comment, or null.
const Node* skipComments(const Node* node) {
    while (node != nullptr && node->type() == rapidxml::node_comment) node = node->next_sibling();
    return node;
}

/// The "<" that opens an element, a comment or a CDATA section.
const char* startOfMarkup(const Node& node) {
    if (node.type() == rapidxml::node_element) return node.name() - 1;
    return node.value() - std::string_view(node.type() == rapidxml::node_comment ? "<!--" : "<![CDATA[").size();
}

}  // namespace

/// Copies RapidXML's tree into elements, making the checks that RapidXML leaves out. Throws a `Fault`.
class TreeBuilder {
public:
    explicit TreeBuilder(Document::Storage& storage) : source_(storage.source), storage_(storage) {}

    void build(ClosingTags closing) {
        if (const auto zero = source_.text().find('\0'); zero != std::string::npos) {
            throw Fault{zero, "a zero byte: this is not XML, or it is UTF-16 without a byte order mark"};
        }
        const auto census = checkNesting(source_, closing);
        if (!census) throw Fault(census.error());
        storage_.elements.reserve(census->elements);
        storage_.attributes.reserve(census->attributes);
        const auto tree = std::make_unique<rapidxml::xml_document<>>();
        try {
            // In this mode RapidXML writes nothing, so every name and value keeps its place in the source.
            constexpr int mode = rapidxml::parse_non_destructive | rapidxml::parse_comment_nodes;
            tree->parse<mode>(const_cast<char*>(source_.text().c_str()));
        } catch (const rapidxml::parse_error& error) {
            const bool lacksQuote = std::string_view(error.what()) == R"(expected ' or ")";
            throw Fault{offsetOf(error.where<char>()),
                        fmt::format("malformed XML: {}",
                                    lacksQuote ? R"(a value needs straight quotes, as in x="4")" : error.what())};
        }
        fill(storage_.root, onlyRoot(*tree));
    }

private:
    std::size_t offsetOf(const char* position) const { return position - source_.text().data(); }

    const Node& onlyRoot(const Node& tree) const {
        const Node* root = skipComments(tree.first_node());
        if (root == nullptr || root->type() != rapidxml::node_element) throw Fault{0, "the file has no XML element"};
        if (const Node* next = skipComments(root->next_sibling())) {
            throw Fault{offsetOf(startOfMarkup(*next)),
                        "malformed XML: a second root element; one element must hold all the others"};
        }
        return *root;
    }

    void fill(Element& element, const Node& node) {
        element.source_ = &source_;
        element.name_ = nameOf(node);
        element.offset_ = offsetOf(startOfMarkup(node));
        addAttributes(node, element);
        const std::size_t first = storage_.elements.size();
        for (const Node* child = node.first_node(); child != nullptr; child = child->next_sibling()) {
            if (child->type() == rapidxml::node_element) append(storage_.elements, Element(), element.offset_);
        }
        element.children_ = std::span(storage_.elements).subspan(first);
        auto next = element.children_.begin();
        for (const Node* child = node.first_node(); child != nullptr; child = child->next_sibling()) {
            if (!element.text_.empty()) addText(droppedSpaceBefore(*child), element);
            switch (child->type()) {
                case rapidxml::node_element: fill(*next++, *child); break;
                case rapidxml::node_data: addEscapedText(valueOf(*child), element); break;
                case rapidxml::node_cdata: addText(valueOf(*child), element); break;
                default: break;
            }
        }
    }

    /// Growing would leave spans dangling. Only a file that the census and RapidXML read differently could need it.
    template <class T>
    static void append(std::vector<T>& all, const T& one, std::size_t offset) {
        if (all.size() == all.capacity()) throw Fault{offset, "malformed XML"};
        all.push_back(one);
    }

    void addAttributes(const Node& node, Element& element) {
        const std::size_t first = storage_.attributes.size();
        for (const auto* item = node.first_attribute(); item != nullptr; item = item->next_attribute()) {
            if (isForEditors(nameOf(*item))) continue;
            const std::size_t offset = offsetOf(item->name());
            if (element.attributes_.size() == attributeLimit) {
                throw Fault{offset, fmt::format("more attributes than the limit of {}", attributeLimit)};
            }
            if (element[nameOf(*item)]) {
                throw Fault{offset, fmt::format("the attribute {} is given twice", inQuotes(nameOf(*item)))};
            }
            append(storage_.attributes, Value(source_, nameOf(*item), withoutEntities(valueOf(*item)), offset), offset);
            element.attributes_ = std::span(storage_.attributes).subspan(first);
        }
    }

    /// RapidXML drops white space that stands alone between two pieces of markup, though it may part two words.
    std::string_view droppedSpaceBefore(const Node& node) const {
        if (node.type() == rapidxml::node_data || node.previous_sibling()->type() == rapidxml::node_data) return {};
        const std::string_view before(source_.text().data(), startOfMarkup(node));
        return before.substr(before.find_last_not_of(whiteSpace) + 1);
    }

    /// A line at a time, so that an entity doesn't shift the places of the lines after it.
    void addEscapedText(std::string_view raw, Element& element) {
        if (raw.find('&') == std::string_view::npos) return addText(raw, element);
        while (!raw.empty()) {
            const std::string_view stretch = raw.substr(0, raw.find('\n', raw.find('&')));
            joinText(withoutEntities(stretch), offsetOf(stretch.data()), element);
            raw.remove_prefix(stretch.size());
        }
    }

    void addText(std::string_view verbatim, Element& element) {
        if (element.text_.empty()) {
            element.text_ = verbatim;
        } else if (!verbatim.empty()) {
            joinText(verbatim, offsetOf(verbatim.data()), element);
        }
    }

    void joinText(std::string_view piece, std::size_t offset, Element& element) {
        if (element.joined_ == nullptr) {
            element.joined_ = &storage_.texts.emplace_back();
            if (!element.text_.empty()) joinText(element.text_, offsetOf(element.text_.data()), element);
        }
        element.joined_->origins.push_back({element.joined_->text.size(), offset});
        element.text_ = element.joined_->text += piece;
    }

    std::string_view withoutEntities(std::string_view raw) {
        if (raw.find('&') == std::string_view::npos) return raw;
        auto text = unescaped(raw);
        if (!text) throw Fault{offsetOf(raw.data()) + text.error().offset, text.error().message};
        return storage_.texts.emplace_back(Element::JoinedText{std::move(*text), {}}).text;
    }

    const Source& source_;
    Document::Storage& storage_;
};

std::optional<Document> Document::load(const FileHandle& file, Problems& problems, ClosingTags closing) {
    const auto bytes = file.read(fileLimit);
    if (bytes) return parse(*bytes, file.path(), problems, closing);
    problems.error({file.path()}, bytes.error());
    return std::nullopt;
}

std::optional<Document> Document::load(const FileHandle& file, const Format& format, Problems& problems) {
    std::optional<Document> document = load(file, problems);
    if (document && !document->conformTo(format)) document.reset();
    return document;
}

bool Document::conformTo(const Format& format) { return Conformer::conform(storage_->root, format); }

std::optional<Document> Document::parse(std::string_view bytes, const std::filesystem::path& file, Problems& problems,
                                        ClosingTags closing) {
    if (const Result<void> fits = checkFileSize(bytes.size(), fileLimit); !fits) {
        problems.error({file}, fits.error());
        return std::nullopt;
    }
    Converted converted = toUtf8(bytes);
    auto storage = std::make_unique<Storage>(Storage{Source(file, std::move(converted.text), problems)});
    try {
        if (!converted.error.empty()) throw Fault{storage->source.text().size(), converted.error};
        TreeBuilder(*storage).build(closing);
    } catch (const Fault& fault) {
        storage->source.report(Severity::Error, fault.offset, fault.message);
        return std::nullopt;
    }
    return Document(std::move(storage));
}

std::string rootNameOf(std::string_view bytes) {
    const std::string text = toUtf8(bytes).text;
    std::string_view rest = trimmed(text);
    while (rest.starts_with("<?") || rest.starts_with("<!")) {
        const std::string_view closer = rest.starts_with("<!--") ? "-->" : ">";
        const std::size_t end = rest.find(closer);
        if (end == std::string_view::npos) return {};
        rest = trimmed(rest.substr(end + closer.size()));
    }
    return rest.starts_with('<') ? lowered(rest.substr(1, rest.find_first_of(" \t\r\n/>") - 1)) : "";
}

}  // namespace cresset::xml
