#include "regress/report.hpp"

#include "base/text.hpp"
#include "regress/page/assets.hpp"
#include "regress/page/html.hpp"

namespace cresset::regress {
namespace {

constexpr std::string_view pageFrame = R"(<!DOCTYPE html>
<html lang="en">
<head>
<meta charset="utf-8">
<meta name="viewport" content="width=device-width, initial-scale=1">
<title>{suite}: {tally}</title>
<style>
{style}</style>
</head>
<body>
<header class="{verdict}">
<p class="product">Cresset picture regression</p>
<h1>{tally}</h1>
<p class="suite">{suite}</p>
{index}</header>
<main>
{body}</main>
<script>
{script}</script>
</body>
</html>
)";

constexpr std::string_view sceneFrame = R"(<section class="scene {verdict}" id="scene-{number}" tabindex="-1">
<h2><span class="badge">{verdict}</span> <bdi>{name}</bdi></h2>
<p class="setting">{setting}</p>
<ul class="findings">
{findings}</ul>
{pictures}</section>
)";

std::string areaAttribute(PixelRect area) {
    if (area.isEmpty()) return {};
    return fmt::format(R"( data-area="{} {} {} {}")", area.left, area.top, area.width(), area.height());
}

std::string figureFor(std::string_view role, const Exhibit& picture, PixelRect marked = {}) {
    if (picture.png.empty()) return {};
    return fmt::format(R"(<figure class="{0}"{1}><figcaption>{0} <span>{2}&times;{3}</span></figcaption>)"
                       R"(<img alt="{0}" width="{2}" height="{3}" src="data:image/png;base64,{4}"></figure>)"
                       "\n",
                       role, areaAttribute(marked), picture.size.width, picture.size.height, base64(picture.png));
}

std::string picturesOf(const SceneOutcome& scene) {
    if (scene.actual.png.empty()) return {};
    return fmt::format("<div class=\"pictures\">\n{}{}{}</div>\n", figureFor("expected", scene.expected),
                       figureFor("actual", scene.actual),
                       figureFor("difference", scene.difference, scene.pixels.bounds));
}

std::string sectionFor(const SceneOutcome& scene, std::size_t number) {
    std::string findings;
    for (const Finding& finding : scene.findings) {
        findings += fmt::format("<li{}>{}</li>\n", areaAttribute(finding.area), escaped(finding.words));
    }
    return fmt::format(sceneFrame, fmt::arg("verdict", nameOf(scene.verdict)), fmt::arg("number", number),
                       fmt::arg("name", escaped(scene.name)), fmt::arg("setting", escaped(scene.setting)),
                       fmt::arg("findings", findings), fmt::arg("pictures", picturesOf(scene)));
}

std::string problemsSection(const Problems& problems) {
    std::string items;
    for (const Problem& problem : problems.sorted()) {
        items += fmt::format("<li class=\"{}\">{}</li>\n", nameOf(problem.severity), escaped(describe(problem)));
    }
    if (items.empty()) return {};
    return fmt::format("<section class=\"problems\">\n<h2>Problems</h2>\n<ul>\n{}</ul>\n</section>\n", items);
}

std::string passedSection(const Outcome& outcome) {
    std::string items;
    for (const SceneOutcome& scene : outcome.scenes) {
        if (scene.verdict == Verdict::Passed) items += fmt::format("<li>{}</li>\n", escaped(scene.name));
    }
    if (items.empty()) return {};
    const std::size_t count = outcome.count(Verdict::Passed);
    return fmt::format("<details class=\"passed\"{}>\n<summary>{} passed</summary>\n<ul>\n{}</ul>\n</details>\n",
                       count == outcome.scenes.size() ? " open" : "", counted(count, "scene"), items);
}

}  // namespace

std::string reportPage(const std::filesystem::path& suite, const Outcome& outcome, const Problems& problems) {
    std::string links;
    std::string body = problemsSection(problems);
    std::size_t number = 0;
    for (const SceneOutcome& scene : outcome.scenes) {
        ++number;
        if (scene.verdict == Verdict::Passed) continue;
        links += fmt::format("<a class=\"{}\" href=\"#scene-{}\">{}</a>\n", nameOf(scene.verdict), number,
                             scene.name.empty() ? fmt::format("scene {}", number) : escaped(scene.name));
        body += sectionFor(scene, number);
    }
    body += passedSection(outcome);
    const std::string index = links.empty() ? "" : fmt::format("<nav aria-label=\"Scenes\">\n{}</nav>\n", links);
    return fmt::format(pageFrame, fmt::arg("suite", escaped(suite.native())), fmt::arg("tally", tallyOf(outcome)),
                       fmt::arg("verdict", outcome.succeeded() ? "passed" : "failed"), fmt::arg("index", index),
                       fmt::arg("body", body), fmt::arg("style", reportStyle), fmt::arg("script", reportScript));
}

}  // namespace cresset::regress
