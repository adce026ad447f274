// Fixed-point numbers and points, which give the same results on every machine.
#pragma once

#include <compare>
#include <cstdint>

#include "base/cell.hpp"

namespace cresset {

/// Division that rounds down for negative numbers too. `divisor` is positive.
constexpr std::int64_t floorDivide(std::int64_t dividend, std::int64_t divisor) {
    return dividend / divisor - (dividend % divisor < 0 ? 1 : 0);
}

/// 16 whole and 16 fractional bits.
struct Fixed {
    static constexpr int fractionBits = 16;
    static constexpr std::int32_t one = 1 << fractionBits;

    std::int32_t raw = 0;

    static constexpr Fixed fromRaw(std::int64_t raw) { return {static_cast<std::int32_t>(raw)}; }
    static constexpr Fixed whole(int value) { return {value * one}; }
    static constexpr Fixed ratio(std::int64_t dividend, std::int64_t divisor) {
        return fromRaw(floorDivide(dividend * one, divisor));
    }
    /// For numbers from files and literals only.
    static constexpr Fixed nearest(long double value) {
        return {static_cast<std::int32_t>(value * one + (value < 0 ? -0.5L : 0.5L))};
    }

    constexpr int floor() const { return raw >> fractionBits; }
    /// Halves go up.
    constexpr int rounded() const { return (raw + one / 2) >> fractionBits; }
    constexpr Fixed fraction() const { return {raw & (one - 1)}; }
    constexpr double toDouble() const { return static_cast<double>(raw) / one; }

    friend constexpr auto operator<=>(Fixed, Fixed) = default;
    friend constexpr Fixed operator-(Fixed a) { return {-a.raw}; }
    friend constexpr Fixed operator+(Fixed a, Fixed b) { return {a.raw + b.raw}; }
    friend constexpr Fixed operator-(Fixed a, Fixed b) { return {a.raw - b.raw}; }
    friend constexpr Fixed operator*(Fixed a, int b) { return {a.raw * b}; }
    friend constexpr Fixed operator/(Fixed a, int b) { return {a.raw / b}; }
    /// Rounds towards zero, so that a turned or mirrored scene gives the same magnitudes.
    friend constexpr Fixed operator*(Fixed a, Fixed b) { return fromRaw(std::int64_t{a.raw} * b.raw / one); }
    friend constexpr Fixed operator/(Fixed a, Fixed b) { return fromRaw(std::int64_t{a.raw} * one / b.raw); }
};

// Not consteval, which Clang 14 refuses in default arguments.
constexpr Fixed operator""_fx(long double value) { return Fixed::nearest(value); }
constexpr Fixed operator""_fx(unsigned long long value) { return Fixed::whole(static_cast<int>(value)); }

constexpr Fixed abs(Fixed value) { return value.raw < 0 ? -value : value; }

/// Maps 0 to 1 onto 0 to 1, starting and stopping gently.
constexpr Fixed smoothstep(Fixed t) { return t * t * (3_fx - t * 2); }

/// A place on the map, or an offset, in cells.
struct Point {
    Fixed x;
    Fixed y;

    friend constexpr bool operator==(Point, Point) = default;
    friend constexpr Point operator+(Point a, Point b) { return {a.x + b.x, a.y + b.y}; }
    friend constexpr Point operator-(Point a, Point b) { return {a.x - b.x, a.y - b.y}; }
    friend constexpr Point operator*(Point a, Fixed b) { return {a.x * b, a.y * b}; }
};

constexpr Fixed dot(Point a, Point b) { return a.x * b.x + a.y * b.y; }
/// The north-west corner.
constexpr Point cornerOf(Cell cell) { return {Fixed::whole(cell.x), Fixed::whole(cell.y)}; }
constexpr Point middleOf(Cell cell) { return cornerOf(cell) + Point{0.5_fx, 0.5_fx}; }
constexpr Cell cellAt(Point point) { return {point.x.floor(), point.y.floor()}; }
constexpr Point unitTo(Direction direction) { return cornerOf(stepTo(direction)); }

}  // namespace cresset
