// The monsters, items, props and fixtures that an import adds to the databases.
#pragma once

#include <map>

#include "import/counterparts.hpp"
#include "import/reader.hpp"

namespace cresset::foreign {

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
