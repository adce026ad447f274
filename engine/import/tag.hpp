// An XML element that is being written.
#pragma once

#include <string>
#include <utility>
#include <vector>

#include <fmt/core.h>

#include "base/cell.hpp"
#include "base/colour.hpp"

namespace cresset::foreign {

/// With no name, it is a comment.
struct Tag {
    std::string name;
    std::string text;
    std::vector<std::pair<std::string, std::string>> attributes;
    std::vector<Tag> children;

    /// An empty value sets nothing.
    Tag& set(std::string attribute, std::string_view value);
    Tag& set(std::string attribute, int value);
    /// To three decimals.
    Tag& set(std::string attribute, double value);
    Tag& set(std::string attribute, Direction value);
    Tag& set(std::string attribute, Rgba value);
    /// Sets x and y.
    Tag& at(Cell cell);
    /// Gives the new child, which lasts until the next is added.
    Tag& add(std::string child, std::string childText = {});
};

std::string decimalText(double number);
std::string colourText(Rgba colour);

/// Indented, with one element to a line.
std::string xmlText(const Tag& root);

}  // namespace cresset::foreign
