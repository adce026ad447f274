#include "lexicon.hpp"

#include <algorithm>
#include <array>
#include <cmath>

#include <fmt/core.h>

#include "base/text.hpp"
#include "support/scratch.hpp"

namespace cresset::fuzz {

namespace {

constexpr auto edgyNumbers = std::to_array<std::string_view>({"0",
                                                              "-1",
                                                              "0.5",
                                                              "0.001",
                                                              "1e-9",
                                                              "1e-40",
                                                              "100",
                                                              "255",
                                                              "360",
                                                              "999",
                                                              "1024",
                                                              "3600",
                                                              "32767",
                                                              "65536",
                                                              "1000000",
                                                              "-1000000",
                                                              "1000000000",
                                                              "2147483647",
                                                              "-2147483648",
                                                              "4294967296",
                                                              "1e30",
                                                              "1e300",
                                                              "9223372036854775807",
                                                              "nan"});

std::string anyNumber(Random& random) {
    if (oneIn(2, random)) return std::string(anyOf(edgyNumbers, random));
    return fmt::format("{}", random.between(-2, 16) / (oneIn(3, random) ? 2.0 : 1.0));
}

std::string numberOf(const xml::ValueType& type, Random& random) {
    const double anywhere = std::lerp(type.low, type.high, random.between(0, 1000) / 1000.0);
    const double small = random.between(-8, 40) / 8.0;
    const std::array choices{type.low, type.high, anywhere, small, small, 0.0, 1e-30};
    const double number = std::clamp(anyOf(choices, random), type.low, type.high);
    return type.kind == xml::ValueType::Kind::Integer ? fmt::format("{:.0f}", number) : fmt::format("{}", number);
}

/// Empty for free text.
std::string valueOfType(const xml::ValueType& type, Random& random) {
    using Kind = xml::ValueType::Kind;
    switch (type.kind) {
        case Kind::Text: return {};
        case Kind::Flag: return oneIn(2, random) ? "yes" : "no";
        case Kind::Colour: return anyOf(std::array{"#000", "#fff", "#f80", "#010203"}, random);
        case Kind::Direction: return anyOf(std::array{"north", "east", "south", "west"}, random);
        case Kind::Choice: return std::string(anyOf(type.choices, random));
        case Kind::Integer:
        case Kind::Number: break;
    }
    std::string numbers = numberOf(type, random);
    const int count =
        random.between(static_cast<int>(type.fewest), static_cast<int>(std::min(type.most, type.fewest + 6)));
    for (int index = 1; index < count; ++index) numbers += ' ' + numberOf(type, random);
    return numbers;
}

bool isOfNumber(char c) { return (c >= '0' && c <= '9') || c == '.'; }
bool isOfWord(char c) { return (loweredLetter(c) >= 'a' && loweredLetter(c) <= 'z') || c == '_' || c == '-'; }

}  // namespace

Lexicon::Lexicon(std::string_view partOfPath) {
    std::string code;
    for (const char* folder : {"engine", "game"}) {
        for (const auto& entry : std::filesystem::recursive_directory_iterator(projectFolder() / folder)) {
            const std::filesystem::path& file = entry.path();
            if (file.extension() == ".cpp" && file.native().find(partOfPath) != std::string::npos)
                code += contentsOf(file);
        }
    }
    for (const std::string_view part : split(code, "\"")) {
        if (std::ranges::all_of(part, isOfWord)) words_.emplace_back(part);
    }
}

void Lexicon::learn(std::string_view name, std::string_view value) {
    constexpr std::size_t mostValues = 40;
    constexpr std::size_t mostNames = 2000;
    if (value.empty() || values_.size() == mostNames) return;
    std::vector<std::string>& known = values_[std::string(name)];
    if (known.size() < mostValues && std::ranges::find(known, value) == known.end()) known.emplace_back(value);
}

std::string Lexicon::valueFor(std::string_view name, const xml::Form* form, Random& random) const {
    const auto known = values_.find(name);
    const bool isKnown = known != values_.end();
    if (form != nullptr && form->type && !(isKnown && oneIn(4, random))) {
        if (std::string value = valueOfType(*form->type, random); !value.empty()) return value;
    }
    if (isKnown && !oneIn(4, random)) return anyOf(known->second, random);
    switch (random.between(0, 2)) {
        case 0: return anyNumber(random);
        case 1: return word(random);
        // What one field defines, another refers to.
        default: return values_.contains("name") ? anyOf(values_.at("name"), random) : "";
    }
}

std::string Lexicon::varied(std::string text, Random& random) const {
    if (text.empty()) return anyNumber(random);
    const auto at = text.begin() + random.between(0, static_cast<int>(text.size()) - 1);
    const bool isNumber = !isOfWord(*at) || !oneIn(2, random);
    const auto isAlike = isNumber ? isOfNumber : isOfWord;
    const auto inside = std::find_if(at, text.end(), isAlike);
    const auto start = std::find_if_not(std::reverse_iterator(inside), text.rend(), isAlike).base();
    const auto end = std::find_if_not(inside, text.end(), isAlike);
    return text.replace(start, end, isNumber ? anyNumber(random) : word(random));
}

}  // namespace cresset::fuzz
