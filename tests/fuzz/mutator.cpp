#include "mutator.hpp"

#include "bundle.hpp"
#include "formats/formats.hpp"
#include "xml/document.hpp"
#include "xml/escapes.hpp"

namespace cresset::fuzz {

namespace {

using Node = Mutator::Node;

const xml::Form* formOfRoot(std::string_view name) {
    for (const xml::Format& format : formats::all()) {
        for (const xml::Form* root : format.roots) {
            if (root->isNamed(name)) return root;
        }
    }
    return nullptr;
}

Node nodeOf(const xml::Element& element, const xml::Form* form) {
    Node node{.name = std::string(element.name()), .form = form, .text = std::string(element.text().text())};
    for (const xml::Value& value : element.attributes()) node.attributes.emplace_back(value.name(), value.text());
    for (const xml::Element& child : element.children()) {
        node.children.push_back(nodeOf(child, form != nullptr ? form->child(child.name()) : nullptr));
    }
    return node;
}

void write(const Node& node, std::string& text) {
    text += '<' + node.name;
    for (const auto& [name, value] : node.attributes) text += fmt::format(" {}=\"{}\"", name, xml::escaped(value));
    if (node.text.empty() && node.children.empty()) {
        text += "/>\n";
        return;
    }
    text += '>' + xml::escaped(node.text);
    for (const Node& child : node.children) write(child, text);
    text += fmt::format("</{}>\n", node.name);
}

void gather(Node& node, std::vector<Node*>& all) {
    all.push_back(&node);
    for (Node& child : node.children) gather(child, all);
}

void set(Node& node, std::string_view name, std::string value) {
    std::erase_if(node.attributes, [&](const auto& attribute) { return sameWord(attribute.first, name); });
    node.attributes.emplace_back(name, std::move(value));
}

template <class Item>
void eraseAny(std::vector<Item>& items, Random& random) {
    if (!items.empty()) items.erase(items.begin() + random.between(0, static_cast<int>(items.size()) - 1));
}

void insertAnywhere(Node& parent, Node child, Random& random) {
    std::vector<Node>& children = parent.children;
    if (child.form != nullptr && !child.form->repeats) {
        std::erase_if(children, [&](const Node& other) { return other.name == child.name; });
    }
    children.insert(children.begin() + random.between(0, static_cast<int>(children.size())), std::move(child));
}

}  // namespace

std::string Mutator::mutated(std::string_view input, std::uint64_t seed) {
    random_ = {seed};
    std::vector<BundledFile> files = unbundled(input);
    std::string& bytes = (oneIn(2, random_) ? files.front() : anyOf(files, random_)).bytes;
    Problems ignored;
    if (const auto document = xml::Document::parse(bytes, {}, ignored)) {
        Node root = nodeOf(document->root(), formOfRoot(document->root().name()));
        if (cuttings_.empty() || oneIn(16, random_)) learnFrom(root);
        change(root);
        bytes.clear();
        write(root, bytes);
    } else {
        bytes = lexicon_.varied(std::move(bytes), random_);
    }
    return bundled(files);
}

void Mutator::change(Node& root) {
    std::vector<Node*> all;
    gather(root, all);
    Node& node = *anyOf(all, random_);
    // Most elements are leaves, which seldom may have children.
    Node& parent = node.children.empty() && oneIn(2, random_) ? root : node;
    switch (random_.between(0, 9)) {
        case 0: return eraseAny(node.attributes, random_);
        case 1: return eraseAny(parent.children, random_);
        case 2: return graft(parent);
        case 3:
        case 4: return addChild(parent);
        case 5:
        case 6: return addAttribute(node);
        default: return changeValue(node);
    }
}

void Mutator::changeValue(Node& node) {
    const auto changed = [&](std::string_view name, const xml::Form* form, const std::string& old) {
        const bool isFree = form == nullptr || !form->type || form->type->kind == xml::ValueType::Kind::Text;
        return oneIn(isFree ? 2 : 8, random_) ? lexicon_.varied(old, random_) : lexicon_.valueFor(name, form, random_);
    };
    if (node.attributes.empty() || (!node.text.empty() && oneIn(2, random_))) {
        node.text = changed(node.name, node.form, node.text);
        return;
    }
    auto& [name, value] = anyOf(node.attributes, random_);
    value = changed(name, node.form != nullptr ? node.form->attribute(name) : nullptr, value);
}

void Mutator::addAttribute(Node& node) {
    const bool isDescribed =
        node.form != nullptr && !node.form->attributes.empty() && !(node.form->takesAnyAttribute && oneIn(4, random_));
    const xml::Form* form = isDescribed ? anyOf(node.form->attributes, random_) : nullptr;
    const std::string name = isDescribed ? std::string(anyOf(form->names, random_)) : lexicon_.word(random_);
    set(node, name, lexicon_.valueFor(name, form, random_));
}

void Mutator::addChild(Node& node) {
    if (node.form != nullptr && !node.form->children.empty()) {
        return insertAnywhere(node, invented(*anyOf(node.form->children, random_), 0), random_);
    }
    Node child{.name = lexicon_.word(random_)};
    child.text = lexicon_.valueFor(child.name, nullptr, random_);
    insertAnywhere(node, std::move(child), random_);
}

void Mutator::graft(Node& node) {
    const auto known = cuttings_.find(node.name);
    const bool isOwn = known == cuttings_.end() || oneIn(2, random_);
    if (isOwn && node.children.empty()) return addChild(node);
    Node child = anyOf(isOwn ? node.children : known->second, random_);
    if (oneIn(2, random_)) changeValue(child);
    insertAnywhere(node, std::move(child), random_);
}

Node Mutator::invented(const xml::Form& form, int depth) {
    constexpr int deepest = 2;
    Node node{.name = std::string(anyOf(form.names, random_)), .form = &form};
    if (form.type) node.text = lexicon_.valueFor(node.name, &form, random_);
    for (const xml::Form* attribute : form.attributes) {
        if (!attribute->isRequired && !oneIn(static_cast<int>(form.attributes.size()), random_)) continue;
        for (const std::string_view name : attribute->names)
            set(node, name, lexicon_.valueFor(name, attribute, random_));
    }
    for (const xml::Form* child : form.children) {
        const bool isWanted = child->isRequired || oneIn(2 * static_cast<int>(form.children.size()), random_);
        if (isWanted && depth < deepest) node.children.push_back(invented(*child, depth + 1));
    }
    return node;
}

void Mutator::learnFrom(const Node& node) {
    constexpr std::size_t mostCuttings = 100;
    lexicon_.learn(node.name, node.text);
    for (const auto& [name, value] : node.attributes) lexicon_.learn(name, value);
    if (node.children.empty()) return;
    std::vector<Node>& known = cuttings_[node.name];
    if (known.size() == mostCuttings) eraseAny(known, random_);
    known.push_back(anyOf(node.children, random_));
    for (const Node& child : node.children) learnFrom(child);
}

}  // namespace cresset::fuzz
