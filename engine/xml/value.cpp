#include "xml/value.hpp"

#include <algorithm>
#include <cmath>
#include <tuple>

#include <fmt/format.h>

#include "base/text.hpp"

namespace cresset::xml {
namespace {

std::optional<double> numberWithin(std::string_view text, double low, double high) {
    const auto number = parseNumber<double>(text);
    return number && *number >= low && *number <= high ? number : std::nullopt;  // NaN fails both
}

}  // namespace

bool Names::has(std::string_view name) const {
    return std::ranges::any_of(*this, [&](std::string_view own) { return sameWord(own, name); });
}

Value::Value(const Source& source, std::string_view name, std::string_view text, std::size_t offset,
             const ValueType* type)
    : source_(&source), type_(type), name_(name), text_(trimmed(text)), offset_(offset) {}

std::string Value::onOneLine() const { return fmt::format("{}", fmt::join(split(text_), " ")); }

Value Value::describedBy(const Form& form) const {
    Value described = *this;
    described.type_ = form.type ? &*form.type : nullptr;
    return described;
}

std::pair<double, double> Value::narrowed(double low, double high) const {
    const bool hasRange = type_ != nullptr && type_->low < type_->high;
    return hasRange ? std::pair(std::max(low, type_->low), std::min(high, type_->high)) : std::pair(low, high);
}

std::nullopt_t Value::mustBe(std::string_view expected) const {
    if (*this) error(fmt::format("{} must be {}, not {}", name_, expected, text_.empty() ? "empty" : inQuotes(text_)));
    return std::nullopt;
}

std::optional<std::string> Value::word() const {
    if (!text_.empty()) return std::string(text_);
    if (*this) error(fmt::format("{} is empty", name_));
    return std::nullopt;
}

std::optional<int> Value::integer(int low, int high) const {
    if (!*this) return std::nullopt;
    const auto [least, greatest] = narrowed(low, high);
    const auto number = numberWithin(text_, least, greatest);
    if (number && *number == std::trunc(*number)) return static_cast<int>(*number);
    return mustBe(fmt::format("a whole number from {:.0f} to {:.0f}", least, greatest));
}

std::optional<double> Value::number(double low, double high) const {
    if (!*this) return std::nullopt;
    std::tie(low, high) = narrowed(low, high);
    if (const auto number = numberWithin(text_, low, high)) return number;
    const bool hasComma = text_.find(',') != std::string_view::npos;
    return mustBe(fmt::format("a number from {:.7g} to {:.7g}{}", low, high, hasComma ? " with a decimal point" : ""));
}

std::optional<Fixed> Value::fixed(Fixed low, Fixed high) const {
    if (!*this) return std::nullopt;
    // Limits are written with a few decimals, which fixed point only comes near.
    const auto asWritten = [](Fixed limit) { return std::round(limit.toDouble() * 1000) / 1000; };
    const auto value = number(asWritten(low), asWritten(high));
    return value ? std::optional(std::clamp(Fixed::nearest(*value), low, high)) : std::nullopt;
}

std::optional<std::vector<double>> Value::numbers() const {
    return type_ == nullptr ? numbers(1, 1) : numbers(type_->fewest, type_->most);
}

std::optional<std::vector<double>> Value::numbers(std::size_t fewest, std::size_t most, double low, double high) const {
    if (!*this) return std::nullopt;
    std::tie(low, high) = narrowed(low, high);
    const auto parts = split(text_, ", \t\n");
    std::vector<double> result;
    for (const std::string_view part : parts) {
        if (const auto number = numberWithin(part, low, high)) result.push_back(*number);
    }
    if (result.size() == parts.size() && parts.size() >= fewest && parts.size() <= most) return result;
    const std::string count = fewest == most ? fmt::to_string(most) : fmt::format("{} to {}", fewest, most);
    return mustBe(fmt::format("{} numbers from {:.7g} to {:.7g}", count, low, high));
}

std::optional<bool> Value::flag() const {
    if (!*this) return std::nullopt;
    if (sameWord(text_, "yes") || sameWord(text_, "true") || text_ == "1") return true;
    if (sameWord(text_, "no") || sameWord(text_, "false") || text_ == "0") return false;
    return mustBe("yes or no");
}

std::optional<Rgba> Value::colour() const {
    const std::string_view digits = text_.substr(text_.starts_with('#') ? 1 : 0);
    std::uint32_t bits = 0;
    const bool isHexadecimal = std::from_chars(digits.begin(), digits.end(), bits, 16).ptr == digits.end();
    if (!isHexadecimal || (digits.size() != 6 && digits.size() != 3)) return mustBe("a colour such as #ff8020");
    const auto channel = [&](unsigned fromRight) {
        return static_cast<std::uint8_t>(digits.size() == 6 ? bits >> 8 * fromRight
                                                            : (bits >> 4 * fromRight & 0xfU) * 0x11U);
    };
    return Rgba{channel(2), channel(1), channel(0)};
}

std::optional<Direction> Value::direction() const {
    if (const auto direction = parseDirection(text_)) return direction;
    return mustBe("north, east, south or west (or Up, Right, Down or Left)");
}

std::optional<std::size_t> Value::oneOf(Names choices) const {
    if (!*this) return std::nullopt;
    const Names allowed = type_ != nullptr && !type_->choices.empty() ? Names(type_->choices) : choices;
    const auto isGiven = [&](std::string_view choice) { return sameWord(text_, choice); };
    const auto found = std::ranges::find_if(choices, isGiven);
    if (found != choices.end() && allowed.has(text_)) return found - choices.begin();
    if (text_.empty()) return mustBe(fmt::format("one of {}", fmt::join(allowed, ", ")));
    error(fmt::format("{} must be one of {}, not {}{}", name_, fmt::join(allowed, ", "), inQuotes(text_),
                      didYouMean(text_, allowed)));
    return std::nullopt;
}

}  // namespace cresset::xml
