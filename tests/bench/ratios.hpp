// Ratios between the times of one run, which depend on the machine far less than the times do.
#pragma once

#include <map>
#include <string>
#include <vector>

#include <benchmark/benchmark.h>

namespace cresset {

/// Prints the usual table, and remembers its real times.
class RatioReporter : public benchmark::ConsoleReporter {
public:
    RatioReporter() : ConsoleReporter(OO_None) {}

    void ReportRuns(const std::vector<Run>& runs) override;
    /// Leaves out a ratio if either of its benchmarks didn't run.
    void printRatios() const;

private:
    /// Milliseconds, by benchmark. Of repetitions, the median.
    std::map<std::string, double, std::less<>> times_;
};

}  // namespace cresset
