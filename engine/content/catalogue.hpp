// Definitions of one kind, by id and by name.
#pragma once

#include <map>
#include <string>
#include <unordered_map>

#include "base/id.hpp"
#include "base/problems.hpp"
#include "base/text.hpp"

namespace cresset {

/// `T` has a `name`, which matches in any letter case.
template <class T>
class Catalogue {
public:
    /// False if a file that may hold more could not be read. Its error then explains any name that isn't here.
    bool isWhole = true;

    /// Where each definition that a mod has taken out is removed, by its name in lower case.
    std::map<std::string, Location> removals;

    void reserve(std::size_t count) {
        rows_.reserve(count);
        ids_.reserve(count);
    }

    /// Replaces a row of the same name.
    Id<T> add(T row) {
        Id<T>& id = ids_[lowered(row.name)];
        if (id) {
            rows_[id] = std::move(row);
        } else {
            id = rows_.add(std::move(row));
        }
        return id;
    }

    Id<T> find(std::string_view name) const {
        const auto found = ids_.find(lowered(name));
        return found == ids_.end() ? Id<T>{} : found->second;
    }

    std::vector<std::string_view> names() const {
        std::vector<std::string_view> names;
        for (const T& row : rows_) names.push_back(row.name);
        return names;
    }

    const T& operator[](Id<T> id) const { return rows_[id]; }
    /// Its name must stay as it is.
    T& operator[](Id<T> id) { return rows_[id]; }
    std::int32_t size() const { return rows_.size(); }
    auto begin() const { return rows_.begin(); }
    auto end() const { return rows_.end(); }

private:
    Table<T> rows_;
    std::unordered_map<std::string, Id<T>> ids_;
};

}  // namespace cresset
