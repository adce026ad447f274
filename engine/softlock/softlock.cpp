#include "softlock/softlock.hpp"

#include "softlock/chances.hpp"
#include "softlock/search.hpp"

namespace cresset::softlock {

Report search(const Content& content, std::span<const Level> levels, Id<Level> first, std::size_t effort) {
    Report report;
    for (const Stage& stage : stagesOf(content, levels, first)) {
        Diagrams diagrams(effort);
        const Board board(content, levels, stage, diagrams);
        const Ways ways = waysToGetStuck(movesOn(board), diagrams);
        for (const std::vector<Step>& way : ways.found) {
            report.softLocks.push_back({way, stage.entry.level, ways.areShortest});
        }
        report.searched.insert(report.searched.end(), stage.levels.begin(), stage.levels.end());
        if (diagrams.isExhausted() && ways.found.empty()) {
            report.unfinished.insert(report.unfinished.end(), stage.levels.begin(), stage.levels.end());
        }
    }
    if (!report.softLocks.empty()) {
        report.verdict = Report::Verdict::Stuck;
    } else if (!report.searched.empty()) {
        report.verdict = report.unfinished.empty() ? Report::Verdict::Proven : Report::Verdict::GaveUp;
    }
    return report;
}

}  // namespace cresset::softlock
