#include "xml/document.hpp"

#include <algorithm>

#include <rapidxml.hpp>

#include "base/files.hpp"
#include "base/text.hpp"
#include "xml/encoding.hpp"
#include "xml/escapes.hpp"
#include "xml/nesting.hpp"

namespace cresset::xml {
namespace {

constexpr std::size_t fileLimit = 64 * mebibyte;
constexpr std::size_t attributeLimit = 256;  // on one element

using Node = rapidxml::xml_node<>;

std::string_view nameOf(const rapidxml::xml_base<>& item) { return {item.name(), item.name_size()}; }
std::string_view valueOf(const rapidxml::xml_base<>& item) { return {item.value(), item.value_size()}; }

}  // namespace

/// Copies RapidXML's tree into elements, making the checks that RapidXML leaves out. Throws a `Fault`.
class TreeBuilder {
public:
    TreeBuilder(const Source& source, std::deque<std::string>& rewrittenText)
        : source_(source), rewrittenText_(rewrittenText) {}

    Element build() {
        if (const auto zero = source_.text().find('\0'); zero != std::string::npos) {
            throw Fault{zero, "a zero byte: this is not XML, or it is UTF-16 without a byte order mark"};
        }
        if (auto fault = checkNesting(source_)) throw std::move(*fault);
        const auto tree = std::make_unique<rapidxml::xml_document<>>();
        try {
            // In this mode RapidXML writes nothing, so every name and value keeps its place in the source.
            tree->parse<rapidxml::parse_non_destructive>(const_cast<char*>(source_.text().c_str()));
        } catch (const rapidxml::parse_error& error) {
            throw Fault{offsetOf(error.where<char>()), fmt::format("malformed XML: {}", error.what())};
        }
        return element(onlyRoot(*tree));
    }

private:
    std::size_t offsetOf(const char* position) const { return position - source_.text().data(); }

    const Node& onlyRoot(const Node& tree) const {
        const Node* root = tree.first_node();
        if (root == nullptr || root->type() != rapidxml::node_element) throw Fault{0, "the file has no XML element"};
        if (const Node* next = root->next_sibling()) {
            const char* start = next->type() == rapidxml::node_element ? next->name() - 1 : next->value();
            throw Fault{offsetOf(start), "malformed XML: a second root element; one element must hold all the others"};
        }
        return *root;
    }

    Element element(const Node& node) {
        Element result;
        result.source_ = &source_;
        result.name_ = nameOf(node);
        result.offset_ = offsetOf(node.name()) - 1;
        addAttributes(node, result);
        std::string* joined = nullptr;
        for (const Node* child = node.first_node(); child != nullptr; child = child->next_sibling()) {
            if (child->type() == rapidxml::node_element) {
                result.children_.push_back(element(*child));
            } else {
                addText(*child, result, joined);
            }
        }
        return result;
    }

    void addAttributes(const Node& node, Element& element) {
        for (const auto* item = node.first_attribute(); item != nullptr; item = item->next_attribute()) {
            const std::size_t offset = offsetOf(item->name());
            if (element.attributes_.size() == attributeLimit) {
                throw Fault{offset, fmt::format("more attributes than the limit of {}", attributeLimit)};
            }
            if (element[nameOf(*item)]) {
                throw Fault{offset, fmt::format("the attribute {} is given twice", inQuotes(nameOf(*item)))};
            }
            element.attributes_.emplace_back(source_, nameOf(*item), withoutEntities(valueOf(*item)), offset);
        }
    }

    void addText(const Node& node, Element& element, std::string*& joined) {
        const std::string_view raw = valueOf(node);
        const std::string_view piece = node.type() == rapidxml::node_cdata ? raw : withoutEntities(raw);
        if (element.textOrigins_.empty()) {
            element.text_ = piece;
        } else {
            if (joined == nullptr) joined = &rewrittenText_.emplace_back(element.text_);
            // RapidXML drops white space that stands alone between two comments or CDATA sections.
            if (startsALine(node)) *joined += '\n';
            element.text_ = *joined += piece;
        }
        element.textOrigins_.push_back({element.text_.size() - piece.size(), offsetOf(raw.data())});
    }

    /// Whether only markup and white space lie between a line end and this piece of text.
    bool startsALine(const Node& node) const {
        const Node& previous = *node.previous_sibling();
        if (previous.type() == rapidxml::node_element) return false;
        const std::string_view between(previous.value() + previous.value_size(), node.value());
        for (auto end = between.find('\n'); end != std::string_view::npos; end = between.find('\n', end + 1)) {
            const std::string_view before = trimmed(between.substr(0, end));
            if (before.ends_with("-->") || before.ends_with("]]>")) return true;
        }
        return false;
    }

    std::string_view withoutEntities(std::string_view raw) {
        if (raw.find('&') == std::string_view::npos) return raw;
        auto text = unescaped(raw);
        if (!text) throw Fault{offsetOf(raw.data()) + text.error().offset, text.error().message};
        return rewrittenText_.emplace_back(std::move(*text));
    }

    const Source& source_;
    std::deque<std::string>& rewrittenText_;
};

std::optional<Document> Document::load(const std::filesystem::path& file, Problems& problems) {
    const auto bytes = readFile(file, fileLimit);
    if (bytes) return parse(*bytes, file, problems);
    problems.error({file}, bytes.error());
    return std::nullopt;
}

std::optional<Document> Document::parse(std::string_view bytes, const std::filesystem::path& file, Problems& problems) {
    Converted converted = toUtf8(bytes);
    auto storage = std::make_unique<Storage>(Storage{Source(file, std::move(converted.text), problems), {}, {}});
    try {
        if (!converted.error.empty()) throw Fault{storage->source.text().size(), converted.error};
        storage->root = TreeBuilder(storage->source, storage->rewrittenText).build();
    } catch (const Fault& fault) {
        storage->source.report(Severity::Error, fault.offset, fault.message);
        return std::nullopt;
    }
    return Document(std::move(storage));
}

}  // namespace cresset::xml
