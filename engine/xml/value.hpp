// The text of an attribute or an element, and typed reads of it that report what is wrong and where.
#pragma once

#include <climits>
#include <initializer_list>
#include <optional>
#include <span>
#include <string_view>
#include <vector>

#include "base/colour.hpp"
#include "base/fixed.hpp"
#include "xml/form.hpp"
#include "xml/source.hpp"

namespace cresset::xml {

/// A list of names, written in place or kept in an array.
struct Names : std::span<const std::string_view> {
    using span::span;
    Names(const std::initializer_list<std::string_view>& names) : span(names.begin(), names.size()) {}

    /// In any letter case.
    bool has(std::string_view name) const;
};

/// A value may be absent. A read then gives nothing and reports nothing, so `.value_or(default)` is the usual end.
/// A read of a bad value reports an error and gives nothing. In a document of a described format, ranges and choices
/// come from the description; a read that names its own can only narrow them.
class Value {
public:
    Value() = default;
    Value(const Source& source, std::string_view name, std::string_view text, std::size_t offset,
          const ValueType* type = nullptr);

    explicit operator bool() const { return source_ != nullptr; }
    /// Of the attribute or the element.
    std::string_view name() const { return name_; }
    /// Without padding.
    std::string_view text() const { return text_; }
    /// With one space between words, however the file wraps and indents them.
    std::string onOneLine() const;
    /// `further` is in bytes.
    Location location(std::size_t further = 0) const { return source_->locate(offset_ + further); }
    /// For one that its own element's form leaves open, and that another form describes.
    Value describedBy(const Form& form) const;

    /// Not empty.
    std::optional<std::string> word() const;
    std::optional<int> integer(int low = INT_MIN, int high = INT_MAX) const;
    std::optional<double> number(double low = -unbounded, double high = unbounded) const;
    std::optional<Fixed> fixed(Fixed low = -32767_fx, Fixed high = 32767_fx) const;
    /// As many as the description says, parted by spaces or commas.
    std::optional<std::vector<double>> numbers() const;
    std::optional<std::vector<double>> numbers(std::size_t fewest, std::size_t most, double low = -unbounded,
                                               double high = unbounded) const;
    /// yes, no, true, false, 1 or 0.
    std::optional<bool> flag() const;
    /// #rrggbb or #rgb.
    std::optional<Rgba> colour() const;
    std::optional<Direction> direction() const;
    /// The index of the choice, in any letter case.
    std::optional<std::size_t> oneOf(Names choices) const;
    /// The enumerator with the index of the choice.
    template <class Enum>
    std::optional<Enum> choice(Names choices) const {
        const auto index = oneOf(choices);
        return index ? std::optional(static_cast<Enum>(*index)) : std::nullopt;
    }

    void error(std::string message) const { source_->report(Severity::Error, offset_, std::move(message)); }
    void warning(std::string message) const { source_->report(Severity::Warning, offset_, std::move(message)); }
    /// Whether an error would still be shown, and so is worth a search for a suggestion.
    bool hasRoomForError() const { return source_->hasRoomFor(Severity::Error); }
    bool hasRoomForWarning() const { return source_->hasRoomFor(Severity::Warning); }
    /// Reports `NAME must be EXPECTED, not "TEXT"`.
    std::nullopt_t mustBe(std::string_view expected) const;

private:
    friend class Conformer;

    static constexpr double unbounded = 1e300;

    std::pair<double, double> narrowed(double low, double high) const;

    const Source* source_ = nullptr;
    const ValueType* type_ = nullptr;
    std::string_view name_;
    std::string_view text_;
    std::size_t offset_ = 0;
};

}  // namespace cresset::xml
