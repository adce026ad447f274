// Changes an input as XML, by its format's description if it has one. Changed bytes seldom get past the parser.
#pragma once

#include <optional>

#include "lexicon.hpp"

namespace cresset::fuzz {

class Mutator {
public:
    explicit Mutator(Lexicon lexicon) : lexicon_(std::move(lexicon)) {}

    /// One of its files is changed in one place. If that isn't XML, it is a number or a word that changes.
    std::string mutated(std::string_view input, std::uint64_t seed);

    /// An element that can be changed.
    struct Node {
        std::string name;
        const xml::Form* form = nullptr;  ///< Null if it isn't described.
        std::vector<std::pair<std::string, std::string>> attributes;
        std::string text;
        std::vector<Node> children;
    };

private:
    void change(Node& root);
    void changeValue(Node& node);
    void addAttribute(Node& node);
    void addChild(Node& node);
    void graft(Node& node);
    Node invented(const xml::Form& form, int depth);
    void learnFrom(const Node& node);

    Lexicon lexicon_;
    Random random_;
    /// Children from earlier inputs, by their parent's name.
    std::map<std::string, std::vector<Node>> cuttings_;
};

}  // namespace cresset::fuzz
