// The typed steps that the description of the world's fields is made of.
#pragma once

#include <limits>

#include "sim/field_visitor.hpp"
#include "sim/world.hpp"

namespace cresset {

/// Of life, of points and of counts. The rules may multiply it by a few hundred.
inline constexpr int amountLimit = 1'000'000;

template <class T>
class CatalogueNames : public Vocabulary {
public:
    explicit CatalogueNames(const Catalogue<T>& catalogue) : catalogue_(catalogue) {}

    std::string_view nameOf(int index) const override { return catalogue_[{index}].name; }
    int find(std::string_view name) const override { return catalogue_.find(name).index; }

private:
    const Catalogue<T>& catalogue_;
};

/// Writes to no field unless its visitor is reading, so a world that is only looked at may be shared between threads.
class FieldWalk {
public:
    using Name = std::string_view;

    static constexpr Ticks longestTime = std::chrono::hours(24);

    /// A reader must have read the world's time before it comes to any other.
    FieldWalk(FieldVisitor& visitor, const World& world, const Level& level)
        : visitor_(visitor), world_(world), level_(level), isReading_(visitor.isReading()) {}

    FieldVisitor& visitor() const { return visitor_; }
    const Content& content() const { return *world_.content; }
    const Level& level() const { return level_; }
    bool isReading() const { return isReading_; }

    template <class Number>
    void number(Name name, Number& field, NumberRange range) const {
        auto value = static_cast<std::int64_t>(field);
        visitor_.number(name, value, range);
        if (isReading_) field = static_cast<Number>(value);
    }

    template <class Enum>
    void choice(Name name, Enum& field, std::span<const Name> choices, Enum usual = {}) const {
        auto index = static_cast<int>(field);
        visitor_.choice(name, index, choices, static_cast<int>(usual));
        if (isReading_) field = static_cast<Enum>(index);
    }

    template <class T>
    void reference(Name name, Id<T>& field, const Catalogue<T>& catalogue, Need need = Need::Required) const {
        visitor_.reference(name, field.index, CatalogueNames<T>(catalogue), need);
    }

    template <class Part>
    void part(Name name, void (*visit)(const FieldWalk&, Part&), Part& field) const {
        visitor_.enterPart(name);
        visit(*this, field);
        visitor_.leave();
    }

    /// A reader leaves the rows past the `most` unread.
    template <class Row, class Visit>
    void list(Name name, std::vector<Row>& rows, const Visit& visit,
              std::size_t most = std::numeric_limits<std::size_t>::max()) const {
        const std::size_t count = visitor_.rowCount(name, rows.size());
        if (isReading_) rows.clear();
        for (std::size_t row = 0; row < count && !(isReading_ && rows.size() == most); ++row) {
            visitor_.enterRow(name, row);
            visit(isReading_ ? rows.emplace_back() : rows[row]);
            if (!visitor_.leave()) rows.pop_back();
        }
    }

    /// For parts that the world has no use for now, and that a later load would take for its own if they were kept.
    void dropUnread(Name name) const { visitor_.dropUnread(name); }

    void flag(Name name, bool& field, bool usual = false) const;
    void direction(Name name, Direction& field) const;
    void direction(Name name, std::optional<Direction>& field) const;
    void slot(Name name, Slot& field) const;
    void ticks(Name name, Ticks& field, NumberRange range) const;
    void duration(Name name, Ticks& field, Ticks shortest = {}, Ticks usual = {}) const;
    void past(Name name, Ticks& field) const;
    /// Past or to come.
    void moment(Name name, Ticks& field) const;
    void moment(Name name, std::optional<Ticks>& field) const;
    void interval(Name name, Interval& field) const;
    /// As x and y of the part that is being visited.
    void cell(Cell& field) const;
    void placement(Placement& field) const;
    void item(Item& field) const;
    /// A place that holds one item or none. Gives any more that a reader finds there.
    std::vector<Item> holding(Name name, Item& field) const;
    void conditions(std::vector<Condition>& rows) const;

private:
    FieldVisitor& visitor_;
    const World& world_;
    const Level& level_;
    bool isReading_;
};

}  // namespace cresset
