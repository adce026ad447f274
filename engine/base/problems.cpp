#include "base/problems.hpp"

#include <algorithm>
#include <map>
#include <tuple>

#include <fmt/core.h>

namespace cresset {

std::string_view nameOf(Severity severity) { return severity == Severity::Error ? "error" : "warning"; }

namespace {

/// Users' text must not start a new line or steer the terminal.
std::string printable(std::string text) {
    std::ranges::replace_if(
        text, [](unsigned char c) { return c < ' '; }, ' ');
    return text;
}

}  // namespace

std::string describe(const Problem& problem) {
    const Location& at = problem.location;
    std::string where = at.file.empty() ? "cresset" : at.file.string();
    if (at.line > 0) where += fmt::format(":{}:{}", at.line, at.column);
    return printable(fmt::format("{}: {}: {}", where, nameOf(problem.severity), problem.message));
}

std::string excerptOf(const Problem& problem) {
    const Location& at = problem.location;
    if (at.excerpt.empty()) return {};
    // Measuring what comes before the mark by its width keeps the mark in place under any script.
    std::size_t bytes = 0;
    for (int column = 1; column < at.excerptColumn && bytes < at.excerpt.size(); ++column) {
        ++bytes;
        while (bytes < at.excerpt.size() && (at.excerpt[bytes] & 0xc0) == 0x80) ++bytes;
    }
    const std::string line = printable(at.excerpt);
    const std::string_view before = std::string_view(line).substr(0, bytes);
    const std::size_t room = 2 * bytes;
    const std::size_t width = room - (fmt::format("{:<{}}", before, room).size() - bytes);
    return fmt::format("{:>7} | {}\n{:>7} | {:<{}}^\n", at.line, line, "", "", width);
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
