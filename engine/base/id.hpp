// Typed indices, and the tables that they index.
#pragma once

#include <compare>
#include <cstdint>
#include <utility>
#include <vector>

namespace cresset {

/// Names one row of a `Table<T>`, or none.
template <class T>
struct Id {
    std::int32_t index = -1;

    explicit constexpr operator bool() const { return index >= 0; }
    friend constexpr auto operator<=>(Id, Id) = default;
};

/// No row is ever taken out from among the others, so an id stays good.
template <class T>
class Table {
public:
    Id<T> add(T row) {
        rows_.push_back(std::move(row));
        return {size() - 1};
    }

    void reserve(std::size_t count) { rows_.reserve(count); }

    /// Ends every id, and keeps the memory.
    void clear() { rows_.clear(); }

    T& operator[](Id<T> id) { return rows_[id.index]; }
    const T& operator[](Id<T> id) const { return rows_[id.index]; }
    std::int32_t size() const { return static_cast<std::int32_t>(rows_.size()); }
    auto begin() { return rows_.begin(); }
    auto end() { return rows_.end(); }
    auto begin() const { return rows_.begin(); }
    auto end() const { return rows_.end(); }

private:
    std::vector<T> rows_;
};

}  // namespace cresset
