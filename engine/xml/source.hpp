// The text of one file, and the way from a byte in it to a problem with a line and a column.
#pragma once

#include <string>
#include <vector>

#include "base/problems.hpp"

namespace cresset::xml {

/// Why a file can't be read any further.
struct Fault {
    std::size_t offset = 0;  ///< In bytes of UTF-8.
    std::string message;
};

class Source {
public:
    /// `text` is UTF-8. Its line ends, of whatever kind, become "\n", and its no-break spaces plain ones.
    Source(std::filesystem::path file, std::string text, Problems& problems);

    const std::filesystem::path& file() const { return file_; }
    const std::string& text() const { return text_; }
    Location locate(std::size_t offset) const;
    int lineAt(std::size_t offset) const;
    void report(Severity severity, std::size_t offset, std::string message) const;
    /// Whether a problem of this severity would still be shown, and so is worth a search for a suggestion.
    bool hasRoomFor(Severity severity) const { return !problems_->isFull(severity); }

private:
    std::filesystem::path file_;
    std::string text_;
    std::vector<std::uint32_t> lineStarts_{0};
    std::vector<std::uint32_t> charactersBeforeBlock_;  ///< So that a column in a very long line is quick to find.
    Problems* problems_;
};

}  // namespace cresset::xml
