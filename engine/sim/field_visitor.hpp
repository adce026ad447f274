// What hashes, writes or reads a world, as `fields.hpp` walks it: named values inside named parts.
#pragma once

#include <span>
#include <string>

#include "base/cell.hpp"

namespace cresset {

struct NumberRange {
    std::int64_t low = 0;
    std::int64_t high = 0;
    std::int64_t usual = 0;  ///< What a field that is left out stands for.
};

/// The names of the rows of one table of the content.
class Vocabulary {
public:
    virtual ~Vocabulary() = default;

    virtual std::string_view nameOf(int index) const = 0;
    /// Negative if there is none.
    virtual int find(std::string_view name) const = 0;
};

/// Whether the part that holds a reference means anything without it.
enum class Need : std::uint8_t { Optional, Required };

/// Only a reader changes what it is given.
class FieldVisitor {
public:
    virtual ~FieldVisitor() = default;

    virtual bool isReading() const { return false; }

    virtual void number(std::string_view name, std::int64_t& value, NumberRange range) = 0;
    /// An index of `choices`, or `usual`, which may be negative for none.
    virtual void choice(std::string_view name, int& index, std::span<const std::string_view> choices, int usual) = 0;
    /// A negative index is none.
    virtual void reference(std::string_view name, int& index, const Vocabulary& names, Need need) = 0;
    virtual void text(std::string_view name, std::string& value) = 0;
    /// Each cell is 0 or 1.
    virtual void marks(std::string_view name, Grid<std::uint8_t>& cells) = 0;

    /// How many rows of this name there are, of which the world has `count`.
    virtual std::size_t rowCount(std::string_view name, std::size_t count) = 0;
    /// Goes into a part of which there is just one.
    virtual void enterPart(std::string_view name) = 0;
    virtual void enterRow(std::string_view name, std::size_t row) = 0;
    /// Goes into the state of something that the content has, unless a reader has none for it.
    virtual bool enterKeyed(std::string_view name, std::string_view key) = 0;
    /// False if a reader lacked something that the part needs. The part is then to be left out of the world.
    virtual bool leave() = 0;
    /// Forgets the parts of that name that have not been read. A reader would otherwise keep them for the next save.
    virtual void dropUnread(std::string_view /*name*/) {}
};

}  // namespace cresset
