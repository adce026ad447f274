// What the mutator writes: words that a reader knows, and values at the edges of what it allows.
#pragma once

#include <map>

#include "support/dice.hpp"
#include "xml/form.hpp"

namespace cresset::fuzz {

class Lexicon {
public:
    /// Starts with the quoted words in the project's sources that have `partOfPath` in their paths.
    explicit Lexicon(std::string_view partOfPath);

    /// Remembers what an attribute or an element of that name has held.
    void learn(std::string_view name, std::string_view value);

    std::string word(Random& random) const { return anyOf(words_, random); }
    /// For the field `name`. `form` may be null.
    std::string valueFor(std::string_view name, const xml::Form* form, Random& random) const;
    /// With one of its numbers or words changed.
    std::string varied(std::string text, Random& random) const;

private:
    std::vector<std::string> words_{"name"};
    std::map<std::string, std::vector<std::string>, std::less<>> values_;
};

}  // namespace cresset::fuzz
