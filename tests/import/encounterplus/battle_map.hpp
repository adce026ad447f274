// Small Encounter+ maps that a test writes, with 10 pixels to a cell, and what is made of them.
#pragma once

#include "../importing.hpp"

namespace cresset::battle {

struct Battle : Imported {
    /// As in <grid>, with a space between rows.
    std::string grid() const;
    /// Each edge that has something on it, such as "1,0e wall", "1,0s door", "2,0e movement" or "2,0e sight".
    std::vector<std::string> edges() const;
    /// Such as "4,1 x2 Giant rat".
    std::vector<std::string> groups() const;
};

Battle open(const std::filesystem::path& file, const MapChoice& choice = {});

/// `size` is in cells; with none, the map doesn't state it.
std::string map(Size size, std::string_view fields = {});
std::string wall(std::string_view data, std::string_view type = {}, std::string_view door = {});
std::string marker(std::string_view name, int x, int y, std::string_view content = {});
std::string xy(double x, double y);

/// A folder for a map and the files that it names.
class MapFolder : public Scratch {
public:
    Battle open(std::string_view xml) const { return battle::open(write("map.xml", xml)); }
};

/// Of a map with no other file.
inline Battle read(std::string_view xml) { return MapFolder().open(xml); }

}  // namespace cresset::battle
