#include <fmt/format.h>

#include "audit/audit.hpp"
#include "formats/formats.hpp"
#include "xml/document.hpp"

namespace cresset::audit {

void warnOfOtherDensity(const Content& content, const std::filesystem::path& model, Problems& problems) {
    Problems reportedElsewhere;
    const auto document = xml::Document::load(model, reportedElsewhere);
    if (!document || !document->root().is("model")) return;
    const xml::Form& described = *formats::named("model").roots.front()->attribute("density");
    const int baked = document->root()["density"].integer().value_or(parseNumber<int>(described.usual).value_or(1));
    const std::string front = model.stem().native() + "_front.png";
    for (const MonsterKind& monster : content.monsters) {
        const Id<Picture> picture = monster.art[View::Front].picture;
        const double drawn = monster.art.density.toDouble();
        if (!picture || !sameWord(content.pictures[picture].name, front) || drawn == baked) continue;
        return problems.warning(
            content.pictures[picture].namedAt,
            fmt::format(R"({} is baked at density {}, but {} is drawn at {:.3g}; give it <sprite density="{}"/>, )"
                        "and use <size> to scale it",
                        model.filename().string(), baked, inQuotes(monster.name), drawn, baked));
    }
}

}  // namespace cresset::audit
