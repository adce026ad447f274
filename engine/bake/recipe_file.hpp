// Loads a model's file, and the library beside it that holds what several models share.
#pragma once

#include "xml/document.hpp"

namespace cresset::bake {

/// For a name that becomes part of a file's name, and so must not lead out of its folder.
bool checkPlainName(const xml::Value& value);

/// NAME.xml, whose root must be `rootName`. Nothing if `name` is absent or bad.
std::optional<xml::Document> loadLibrary(const xml::Value& name, std::string_view rootName, Problems& problems);

/// Its file, unread. None, with an error, if it isn't there or is a link.
std::optional<std::filesystem::path> libraryFile(const xml::Value& name);

/// A model, a surface or a library, held to the description of its format.
std::optional<xml::Document> loadRecipe(const std::filesystem::path& file, Problems& problems);

}  // namespace cresset::bake
