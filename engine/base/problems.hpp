// Errors and warnings about users' files, gathered so that one run reports them all.
#pragma once

#include <filesystem>
#include <set>
#include <string>
#include <vector>

namespace cresset {

struct Location {
    std::filesystem::path file;  ///< Empty if the problem is in no file.
    int line = 0;                ///< From 1; 0 for the file as a whole.
    int column = 0;              ///< From 1, in characters.
    std::string excerpt;         ///< The line, or as much of a long one as lies round the column.
    int excerptColumn = 0;       ///< The column within that.
};

enum class Severity { Warning, Error };

struct Problem {
    Severity severity = Severity::Error;
    Location location;
    std::string message;
};

std::string_view nameOf(Severity severity);

/// One line, in the form that editors jump to: "file:12:5: error: message".
std::string describe(const Problem& problem);

/// Two more lines: the one that the problem is in, and a mark under the place. Empty if it is in no line.
std::string excerptOf(const Problem& problem);

class Problems {
public:
    /// Of each severity. Past it, problems are counted but not kept.
    static constexpr std::size_t limit = 1000;

    /// A problem that is reported twice is kept once.
    void add(Problem problem);
    void error(Location location, std::string message);
    void warning(Location location, std::string message);

    /// Grows with every error, repeated or not, so a step has failed if this changed during it.
    std::size_t errorCount() const { return errorCount_; }
    bool hasErrors() const { return errorCount_ > 0; }
    std::size_t warningCount() const { return keptWarnings_; }
    /// Whether another problem of this severity would be dropped, and so isn't worth wording.
    bool isFull(Severity severity) const;

    /// Each file's problems together, by line.
    std::vector<Problem> sorted() const;

private:
    std::vector<Problem> problems_;
    std::set<std::string> seen_;
    std::size_t errorCount_ = 0;
    std::size_t keptErrors_ = 0;
    std::size_t keptWarnings_ = 0;
};

}  // namespace cresset
