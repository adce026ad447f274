#include "import/encounterplus/svg_path.hpp"

#include <algorithm>
#include <cmath>
#include <numbers>

#include "base/text.hpp"
#include "import/encounterplus/fields.hpp"

namespace cresset::foreign::encounterplus {
namespace {

/// Keeps a quarter circle of 20 cells' radius within a thirtieth of a cell.
constexpr int piecesOfACurve = 16;
constexpr double radiansPerDegree = std::numbers::pi / 180;

Spot between(Spot from, Spot to, double share) {
    return {from.x + (to.x - from.x) * share, from.y + (to.y - from.y) * share};
}

/// Takes numbers off the front of a text. SVG needs no separator where none can be mistaken, as in "1-2.5.5".
class NumberReader {
public:
    explicit NumberReader(std::string_view text) : rest_(text) {}

    /// The next character that is no separator, or 0 at the end or after an error.
    char peek() {
        rest_.remove_prefix(std::min(rest_.find_first_not_of(", \t\r\n"), rest_.size()));
        return rest_.empty() || !error_.empty() ? '\0' : rest_.front();
    }

    char letter() {
        const char next = peek();
        if (next != '\0') rest_.remove_prefix(1);
        return next;
    }

    double number() {
        if (peek() == '+') rest_.remove_prefix(1);
        double value = 0;
        const auto [end, code] = std::from_chars(rest_.data(), rest_.data() + rest_.size(), value);
        if (code != std::errc{} || !(std::abs(value) <= pixelLimit)) {
            const std::string_view word = rest_.substr(0, rest_.find_first_of(", \t\r\n"));
            fail(rest_.empty() ? "a number is missing at the end"
                               : fmt::format("{} is no number within the limit of {:.0f}", inQuotes(word), pixelLimit));
            return 0;
        }
        rest_.remove_prefix(end - rest_.data());
        return value;
    }

    void fail(std::string reason) {
        if (error_.empty()) error_ = std::move(reason);
    }

    template <class T>
    Result<T> resultWith(T value) const {
        if (!error_.empty()) return tl::unexpected(error_);
        return value;
    }

private:
    std::string_view rest_;
    std::string error_;
};

class PathReader {
public:
    explicit PathReader(std::string_view text) : input_(text) {}

    Result<Outline> read(std::size_t limit) {
        constexpr std::string_view commands = "MmLlHhVvCcSsQqTtAaZz";
        char command = 0;
        while (input_.peek() != '\0' && outline_.sourceCount <= limit) {
            if (commands.find(input_.peek()) != std::string_view::npos) {
                command = input_.letter();
            } else if (command == 'M' || command == 'm') {
                --command;  // Further pairs are lines: L and l.
            } else if (command == 0 || command == 'Z' || command == 'z') {
                input_.fail(fmt::format("{} is no command of a path", inQuotes(std::string(1, input_.peek()))));
                break;
            }
            isRelative_ = command >= 'a';
            follow(isRelative_ ? static_cast<char>(command - 'a' + 'A') : command);
        }
        return input_.resultWith(std::move(outline_));
    }

private:
    double coordinate(double current) { return input_.number() + (isRelative_ ? current : 0); }
    Spot point() { return {coordinate(pen_.x), coordinate(pen_.y)}; }

    /// The mirror of the last control point, if the last command was one of `kin`.
    Spot smoothControl(std::string_view kin) const {
        return kin.find(previous_) == std::string_view::npos ? pen_ : between(control_, pen_, 2);
    }

    void follow(char command) {
        switch (command) {
            case 'M': pen_ = start_ = point(); break;
            case 'L': lineTo(point()); break;
            case 'H': lineTo({coordinate(pen_.x), pen_.y}); break;
            case 'V': lineTo({pen_.x, coordinate(pen_.y)}); break;
            case 'C': cubicWith(point()); break;
            case 'S': cubicWith(smoothControl("CS")); break;
            case 'Q': quadraticWith(point()); break;
            case 'T': quadraticWith(smoothControl("QT")); break;
            case 'A': arc(); break;
            default: lineTo(start_);
        }
        if (command != 'M') ++outline_.sourceCount;
        previous_ = command;
    }

    void lineTo(Spot to) { outline_.segments.push_back({std::exchange(pen_, to), to}); }

    /// Ends exactly on `end`, so that no gap is left to the next line.
    template <class SpotAt>
    void curveTo(Spot end, const SpotAt& spotAt) {
        for (int piece = 1; piece < piecesOfACurve; ++piece)
            lineTo(spotAt(static_cast<double>(piece) / piecesOfACurve));
        lineTo(end);
    }

    static Spot onQuadratic(Spot from, Spot control, Spot to, double t) {
        return between(between(from, control, t), between(control, to, t), t);
    }

    void quadraticWith(Spot control) {
        const Spot from = pen_;
        const Spot to = point();
        control_ = control;
        curveTo(to, [&](double t) { return onQuadratic(from, control, to, t); });
    }

    void cubicWith(Spot first) {
        const Spot from = pen_;
        control_ = point();
        const Spot to = point();
        curveTo(to, [&](double t) {
            return between(onQuadratic(from, first, control_, t), onQuadratic(first, control_, to, t), t);
        });
    }

    bool arcFlag() {
        const char flag = input_.letter();
        if (flag != '0' && flag != '1') input_.fail("the flags of an arc must be 0 or 1");
        return flag == '1';
    }

    /// Works in the space in which the ellipse is a circle of radius 1.
    void arc() {
        constexpr double least = 1e-6;
        const double across = std::abs(input_.number());
        const double down = std::abs(input_.number());
        const double tilt = input_.number() * radiansPerDegree;
        const bool isLarge = arcFlag();
        const bool isClockwise = arcFlag();
        const Spot to = point();
        if (across < least || down < least) return lineTo(to);
        const double cosine = std::cos(tilt);
        const double sine = std::sin(tilt);
        const Transform toCircle{cosine / across, -sine / down, sine / across, cosine / down};
        const Spot half = toCircle({(to.x - pen_.x) / 2, (to.y - pen_.y) / 2});
        const double length = std::hypot(half.x, half.y);
        if (length < least) return lineTo(to);

        // An ellipse that is too small to span the ends grows until it does.
        const double radius = std::max(length, 1.0);
        const double aside = std::sqrt(radius * radius - length * length) / length * (isLarge == isClockwise ? -1 : 1);
        const Spot middle{half.x - half.y * aside, half.y + half.x * aside};
        const double first = std::atan2(-middle.y, -middle.x);
        const double small = 2 * std::asin(length / radius);
        const double sweep = (isLarge ? 2 * std::numbers::pi - small : small) * (isClockwise ? 1 : -1);
        const Transform fromCircle{cosine * across, sine * across, -sine * down, cosine * down, pen_.x, pen_.y};
        curveTo(to, [&](double t) {
            const double angle = first + sweep * t;
            return fromCircle({middle.x + radius * std::cos(angle), middle.y + radius * std::sin(angle)});
        });
    }

    NumberReader input_;
    Outline outline_;
    Spot pen_;
    Spot start_;
    Spot control_;
    char previous_ = 'M';
    bool isRelative_ = false;
};

Result<Transform> transformNamed(std::string_view name, const std::vector<double>& given) {
    const auto value = [&](std::size_t index, double absent = 0) {
        return index < given.size() ? given[index] : absent;
    };
    const double angle = value(0) * radiansPerDegree;
    if (name == "matrix") return Transform{value(0), value(1), value(2), value(3), value(4), value(5)};
    if (name == "translate") return Transform{.e = value(0), .f = value(1)};
    if (name == "scale") return Transform{.a = value(0), .d = value(1, value(0))};
    if (name == "skewX") return Transform{.c = std::tan(angle)};
    if (name == "skewY") return Transform{.b = std::tan(angle)};
    if (name != "rotate") return failure("there is no transform {}", inQuotes(name));
    const Transform turn{std::cos(angle), std::sin(angle), -std::sin(angle), std::cos(angle), value(1), value(2)};
    return turn.after({.e = -value(1), .f = -value(2)});
}

}  // namespace

Transform Transform::after(const Transform& inner) const {
    const Spot origin = (*this)({inner.e, inner.f});
    return {a * inner.a + c * inner.b,
            b * inner.a + d * inner.b,
            a * inner.c + c * inner.d,
            b * inner.c + d * inner.d,
            origin.x,
            origin.y};
}

Result<std::vector<double>> parseNumbers(std::string_view text) {
    NumberReader input(text);
    std::vector<double> numbers;
    while (input.peek() != '\0') numbers.push_back(input.number());
    return input.resultWith(std::move(numbers));
}

Result<Transform> parseTransform(std::string_view text) {
    Transform whole;
    for (const std::string_view call : split(text, ")")) {
        const std::size_t bracket = std::min(call.find('('), call.size());
        const std::string_view name = trimmed(call.substr(0, bracket).substr(call.starts_with(',') ? 1 : 0));
        const Result<Transform> one =
            parseNumbers(call.substr(std::min(bracket + 1, call.size())))
                .and_then([&](const std::vector<double>& given) { return transformNamed(name, given); });
        if (!one) return one;
        whole = whole.after(*one);
    }
    return whole;
}

Result<Outline> parsePath(std::string_view text, std::size_t limit) { return PathReader(text).read(limit); }

}  // namespace cresset::foreign::encounterplus
