// Finds what foreign names stand for in the mapping database, and writes the definitions that an import needs.
#pragma once

#include <map>

#include "import/reader.hpp"

namespace cresset::foreign {

enum class Role : std::uint8_t { Monster, Item, Prop, Wall, Floor };

/// The counterpart with the longest phrase that `name` holds; of equals the last in the name, and then a later mod's.
/// Null if none of that role has one.
const Counterpart* counterpartOf(const Content& content, std::string_view name, Role role);

/// The look that `name` has as a wall or a floor. Empty if it has none, or the theme lacks it.
std::string lookFor(const Content& content, const Theme& theme, std::string_view name, Role role);

/// As the mapping database has it; with no entry there, it scales nothing.
ForeignFormat formatNamed(const Content& content, std::string_view name);

const Theme& themeOf(const Content& content, const ForeignFormat& format, const Sketch& sketch);

/// None if the scale is empty.
std::optional<double> scaled(const Scale& scale, std::optional<double> foreign);

/// Each gives the name of a definition, which is new if need be. It is empty if the databases have not even a stand-in.
class Definitions {
public:
    Definitions(Import& into, ForeignFormat format);

    const ForeignFormat& format() const { return format_; }

    std::string monsterFor(const Creature& creature, const Location& origin);
    std::string itemFor(const sketch::Item& item);
    std::string propFor(const sketch::Prop& prop);
    /// How a prop that breaks looks.
    std::string fixtureFor(const sketch::Prop& prop);

    /// The root of a database of the new ones.
    const Tag& database() const { return database_; }

private:
    template <class Make>
    std::string once(std::string key, const Make& make);
    template <class Kind>
    Tag& define(std::string element, const Catalogue<Kind>& taken, std::string_view name);
    const Counterpart* standIn(Role role, std::string_view name, const Location& origin);
    std::string defineMonster(const Creature& creature, const Location& origin);
    std::string defineItem(const sketch::Item& item);
    std::string defineProp(const sketch::Prop& prop);
    std::string definePictureProp(const sketch::Prop& prop);

    Import& import_;
    ForeignFormat format_;
    Tag database_{"database"};
    std::map<std::string, UniqueNames> names_;  ///< By element.
    std::map<std::string, std::string> known_;
};

}  // namespace cresset::foreign
