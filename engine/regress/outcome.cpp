#include "regress/outcome.hpp"

#include <algorithm>

#include <fmt/format.h>

#include "base/text.hpp"

namespace cresset::regress {
namespace {

/// The report and the JSON have them all.
constexpr std::size_t findingsPerLine = 5;

std::string lineFor(const SceneOutcome& scene) {
    std::vector<std::string> parts;
    for (const Finding& finding : scene.findings) {
        if (parts.size() == findingsPerLine) {
            parts.push_back(fmt::format("and {} more", scene.findings.size() - findingsPerLine));
            break;
        }
        parts.push_back(finding.words);
    }
    std::string line = fmt::format("{:<7} {}: {}", nameOf(scene.verdict), scene.name, fmt::join(parts, "; "));
    // Users' text must not start a new line or steer the terminal.
    std::ranges::replace_if(
        line, [](unsigned char c) { return c < ' '; }, ' ');
    return line + '\n';
}

}  // namespace

std::size_t Outcome::count(Verdict verdict) const {
    return std::ranges::count(scenes, verdict, &SceneOutcome::verdict);
}

std::string tallyOf(const Outcome& outcome) {
    if (outcome.scenes.empty()) return "no scenes were run";
    std::vector<std::string> parts;
    for (const Verdict verdict : {Verdict::Passed, Verdict::Updated, Verdict::Failed, Verdict::Broken}) {
        const std::size_t count = outcome.count(verdict);
        if (count > 0) parts.push_back(fmt::format("{} {}", count, nameOf(verdict)));
    }
    return fmt::format("{}: {}", counted(outcome.scenes.size(), "scene"), fmt::join(parts, ", "));
}

std::string describe(const Outcome& outcome) {
    std::string text;
    for (const SceneOutcome& scene : outcome.scenes) {
        if (scene.verdict != Verdict::Passed) text += lineFor(scene);
    }
    return text + tallyOf(outcome) + '\n';
}

}  // namespace cresset::regress
