#include "sim/field_walk.hpp"

namespace cresset {

namespace {

constexpr std::array<std::string_view, 2> flagWords{"no", "yes"};
constexpr std::array<std::string_view, 4> compassWords{"north", "east", "south", "west"};

}  // namespace

void FieldWalk::flag(Name name, bool& field, bool usual) const { choice(name, field, flagWords, usual); }
void FieldWalk::direction(Name name, Direction& field) const { choice(name, field, compassWords); }
void FieldWalk::slot(Name name, Slot& field) const { choice(name, field, slotNames, Slot::Centre); }

void FieldWalk::direction(Name name, std::optional<Direction>& field) const {
    int index = field ? static_cast<int>(*field) : -1;
    visitor_.choice(name, index, compassWords, -1);
    if (isReading_) field = index < 0 ? std::nullopt : std::optional(static_cast<Direction>(index));
}

void FieldWalk::ticks(Name name, Ticks& field, NumberRange range) const {
    std::int64_t count = field.count();
    visitor_.number(name, count, range);
    if (isReading_) field = Ticks{count};
}

void FieldWalk::duration(Name name, Ticks& field, Ticks shortest, Ticks usual) const {
    ticks(name, field, {shortest.count(), longestTime.count(), usual.count()});
}

void FieldWalk::past(Name name, Ticks& field) const { ticks(name, field, {-longestTime.count(), world_.now.count()}); }

void FieldWalk::moment(Name name, Ticks& field) const {
    ticks(name, field, {-longestTime.count(), (world_.now + longestTime).count()});
}

void FieldWalk::moment(Name name, std::optional<Ticks>& field) const {
    constexpr Ticks never{-1};
    Ticks time = field.value_or(never);
    ticks(name, time, {never.count(), (world_.now + longestTime).count(), never.count()});
    if (isReading_) field = time == never ? std::nullopt : std::optional(time);
}

void FieldWalk::interval(Name name, Interval& field) const {
    auto& [start, length] = field;
    visitor_.enterPart(name);
    past("start", start);
    duration("length", length);
    visitor_.leave();
}

void FieldWalk::cell(Cell& field) const {
    auto& [x, y] = field;
    number("x", x, {0, level_.tiles.width() - 1});
    number("y", y, {0, level_.tiles.height() - 1});
}

void FieldWalk::placement(Placement& field) const {
    auto& [at, facing] = field;
    cell(at);
    direction("facing", facing);
}

void FieldWalk::item(Item& field) const {
    auto& [kind, count] = field;
    reference("item", kind, content().items);
    number("count", count, {1, itemCountLimit, 1});
}

std::vector<Item> FieldWalk::holding(Name name, Item& field) const {
    std::vector<Item> items;
    if (field) items.push_back(field);
    list(name, items, [&](Item& each) { item(each); });
    if (isReading_) field = items.empty() ? Item{} : items.front();
    if (!items.empty()) items.erase(items.begin());
    return items;
}

void FieldWalk::conditions(std::vector<Condition>& rows) const {
    list("condition", rows, [&](Condition& condition) {
        auto& [kind, time] = condition;
        reference("condition", kind, content().conditions);
        interval("time", time);
    });
}

}  // namespace cresset
