// The kinds of file that Cresset reads. descriptions/ says what each may hold, and values.xml how that is written.
#pragma once

#include <span>

#include "xml/form.hpp"

namespace cresset::formats {

std::span<const xml::Format> all();

/// Such as "level". An unknown name is a fault in the program.
const xml::Format& named(std::string_view name);

/// An XML Schema, by which editors complete, document and check files of that kind.
std::string schemaOf(const xml::Format& format);

/// A page of tables in Markdown.
std::string referenceOf(const xml::Format& format);

}  // namespace cresset::formats
