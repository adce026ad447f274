// Foreign names as words to match, and as names that native files can use.
#pragma once

#include <map>
#include <string>
#include <vector>

namespace cresset::foreign {

/// In lower case: "GiantRat_02" has "giant", "rat" and "02".
std::vector<std::string> wordsOf(std::string_view name);

/// Its words joined by underscores, and cut short if they are long; `otherwise` if it has none.
std::string slugOf(std::string_view name, std::string_view otherwise);

/// For players: "timberman-with-axe" is "Timberman with axe".
std::string titleOf(std::string_view name);

/// At most `limit` bytes, and whole characters.
std::string_view shortened(std::string_view text, std::size_t limit);

/// Names that differ in more than letter case.
class UniqueNames {
public:
    /// `wanted` the first time, and after that with `separator` and a number.
    std::string claim(std::string_view wanted, std::string_view separator = "_");
    bool isEmpty() const { return counts_.empty(); }

private:
    std::map<std::string, int> counts_;
};

}  // namespace cresset::foreign
