#include <nlohmann/json.hpp>

#include "base/text.hpp"
#include "cli/commands.hpp"
#include "regress/run.hpp"

namespace cresset::cli {
namespace {

Json scenesOf(const regress::Outcome& outcome) {
    Json scenes = Json::array();
    for (const regress::SceneOutcome& scene : outcome.scenes) {
        Json findings = Json::array();
        for (const regress::Finding& finding : scene.findings) findings.push_back(finding.words);
        scenes.push_back({{"name", scene.name},
                          {"verdict", nameOf(scene.verdict)},
                          {"pixels", scene.pixels.count},
                          {"findings", std::move(findings)}});
    }
    return scenes;
}

std::string adviceFor(const RegressOptions& options, const regress::Outcome& outcome) {
    if (options.updates) return "nothing was updated, because of the other errors";
    return fmt::format("{} failed; {}--update accepts the new pictures",
                       counted(outcome.count(regress::Verdict::Failed), "scene"),
                       options.report.empty() ? "--report DIR shows how, and " : "");
}

}  // namespace

void runRegression(const RegressOptions& options, Invocation& invocation) {
    const regress::Request request{.suite = options.suite,
                                   .game = invocation.folders.front(),
                                   .mods = {invocation.folders.begin() + 1, invocation.folders.end()},
                                   .updates = options.updates,
                                   .report = options.report};
    const regress::Outcome outcome = regress::runSuite(request, invocation.problems);

    invocation.printProblems();
    invocation.say(trimmed(describe(outcome)));
    if (!outcome.page.empty()) invocation.say("The report is " + outcome.page.string());
    if (outcome.count(regress::Verdict::Failed) > 0) {
        invocation.problems.error({options.suite}, adviceFor(options, outcome));
    }
    invocation.answer(
        {{"passed", outcome.succeeded()}, {"scenes", scenesOf(outcome)}, {"problems", toJson(invocation.problems)}});
}

}  // namespace cresset::cli
