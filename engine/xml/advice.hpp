// Guesses at what was meant by a name that a form doesn't have. Each is the end of a message, or empty.
#pragma once

#include "xml/form.hpp"

namespace cresset::xml {

/// `text` is the attribute's value.
std::string adviceOnAttribute(const Form& owner, std::string_view name, std::string_view text);

/// `root` is the form of the whole file, in which the element may belong somewhere else.
std::string adviceOnElement(const Form& owner, const Form& root, std::string_view name, std::string_view text);

}  // namespace cresset::xml
