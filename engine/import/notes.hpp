// What an import approximated or left out, gathered so that it takes a few lines however large the map is.
#pragma once

#include <set>
#include <string>
#include <vector>

#include "base/problems.hpp"
#include "xml/element.hpp"

namespace cresset::foreign {

/// Each topic becomes one warning, where it first came up: "left out: TOPIC: example, example" or "... (12 times)".
class Notes {
public:
    void approximated(const Location& where, std::string_view topic, std::string_view example = {});
    void leftOut(const Location& where, std::string_view topic, std::string_view example = {});
    /// Notes as left out each attribute and child of `element` that isn't one of `honoured`. The topic is by default
    /// "fields of <NAME>".
    void leaveOutOthers(const xml::Element& element, xml::Names honoured, std::string_view topic = {});

    std::vector<Problem> warnings() const;

private:
    struct Topic {
        std::string text;
        Location first;
        std::set<std::string> examples;
        std::size_t count = 0;
    };

    void add(const Location& where, std::string text, std::string_view example);

    std::vector<Topic> topics_;
};

}  // namespace cresset::foreign
