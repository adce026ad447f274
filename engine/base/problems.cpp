#include "base/problems.hpp"

#include <algorithm>
#include <map>
#include <tuple>

#include <fmt/core.h>

namespace cresset {

std::string_view nameOf(Severity severity) { return severity == Severity::Error ? "error" : "warning"; }

std::string describe(const Problem& problem) {
    const auto& [file, line, column] = problem.location;
    std::string where = file.empty() ? "cresset" : file.string();
    if (line > 0) where += fmt::format(":{}:{}", line, column);
    std::string text = fmt::format("{}: {}: {}", where, nameOf(problem.severity), problem.message);
    // Users' text must not start a new line or steer the terminal.
    std::ranges::replace_if(
        text, [](unsigned char c) { return c < ' '; }, ' ');
    return text;
}

void Problems::add(Problem problem) {
    if (problem.severity == Severity::Error) ++errorCount_;
    std::size_t& kept = problem.severity == Severity::Error ? keptErrors_ : keptWarnings_;
    if (kept > limit || !seen_.insert(describe(problem)).second) return;
    if (++kept > limit) {
        problem.location = {};
        problem.message =
            fmt::format("more {}s than the limit of {}; the rest are not shown", nameOf(problem.severity), limit);
    }
    problems_.push_back(std::move(problem));
}

void Problems::error(Location location, std::string message) {
    add({Severity::Error, std::move(location), std::move(message)});
}

void Problems::warning(Location location, std::string message) {
    add({Severity::Warning, std::move(location), std::move(message)});
}

bool Problems::isFull(Severity severity) const {
    return (severity == Severity::Error ? keptErrors_ : keptWarnings_) > limit;
}

std::vector<Problem> Problems::sorted() const {
    std::map<std::filesystem::path, std::size_t> fileOrder;
    for (const Problem& problem : problems_) fileOrder.try_emplace(problem.location.file, fileOrder.size());
    std::vector<Problem> result = problems_;
    std::ranges::stable_sort(result, {}, [&](const Problem& problem) {
        return std::tuple(fileOrder.at(problem.location.file), problem.location.line, problem.location.column);
    });
    return result;
}

}  // namespace cresset
