#include "import/counterparts.hpp"

#include <cmath>
#include <tuple>

#include "import/names.hpp"

namespace cresset::foreign {

namespace {

constexpr std::string_view anyName = "*";
/// Bytes. More than this is no name.
constexpr std::size_t matchedLimit = 200;

bool plays(const Counterpart& counterpart, Role role) {
    switch (role) {
        case Role::Monster: return static_cast<bool>(counterpart.monster);
        case Role::Item: return static_cast<bool>(counterpart.item);
        case Role::Prop: return static_cast<bool>(counterpart.prop);
        case Role::Wall: return !counterpart.walls.empty();
        case Role::Floor: return !counterpart.floors.empty();
    }
    return false;
}

/// Plurals match too.
bool isFormOf(const std::string& word, const std::string& listed) {
    if (!word.starts_with(listed)) return false;
    const std::string_view ending = std::string_view(word).substr(listed.size());
    return ending.empty() || ending == "s" || ending == "es";
}

}  // namespace

const Counterpart* counterpartOf(const Content& content, std::string_view name, Role role) {
    const std::vector<std::string> words = wordsOf(shortened(name, matchedLimit));
    const Counterpart* best = nullptr;
    std::tuple<std::size_t, std::ptrdiff_t, int> bestRank;
    for (const Counterpart& counterpart : content.mapping.counterparts) {
        if (!plays(counterpart, role)) continue;
        for (const std::string& phrase : counterpart.phrases) {
            const std::vector<std::string> listed = wordsOf(phrase);
            const auto found = std::find_end(words.begin(), words.end(), listed.begin(), listed.end(), isFormOf);
            const std::tuple rank{listed.size(), found - words.begin(), counterpart.layer};
            if (found == words.end() || (best != nullptr && rank < bestRank)) continue;
            best = &counterpart;
            bestRank = rank;
        }
    }
    return best;
}

const Counterpart* standInFor(const Content& content, Role role) {
    const Counterpart* found = nullptr;
    for (const Counterpart& counterpart : content.mapping.counterparts) {
        const bool standsIn = plays(counterpart, role) && std::ranges::count(counterpart.phrases, anyName) > 0;
        if (standsIn && (found == nullptr || counterpart.layer >= found->layer)) found = &counterpart;
    }
    return found;
}

std::string lookFor(const Content& content, const Theme& theme, std::string_view name, Role role) {
    const Counterpart* counterpart = counterpartOf(content, name, role);
    if (counterpart == nullptr) return {};
    for (const std::string& wanted : role == Role::Wall ? counterpart->walls : counterpart->floors) {
        const auto isWanted = [&](const Look& look) { return sameWord(look.name, wanted); };
        if (std::ranges::any_of(role == Role::Wall ? theme.walls : theme.floors, isWanted)) return wanted;
    }
    return {};
}

ForeignFormat formatNamed(const Content& content, std::string_view name) {
    const Id<ForeignFormat> id = content.mapping.formats.find(name);
    ForeignFormat format = id ? content.mapping.formats[id] : ForeignFormat{std::string(name)};
    if (!format.theme) format.theme = content.rules.theme;
    if (!format.openAirTheme) format.openAirTheme = format.theme;
    if (!format.caveTheme) format.caveTheme = format.theme;
    return format;
}

const Theme& themeOf(const Content& content, const ForeignFormat& format, const Sketch& sketch) {
    const Id<Theme> own = content.themes.find(sketch.theme);
    const Id<Theme> indoors = sketch.isCave ? format.caveTheme : format.theme;
    return content.themes[own ? own : (sketch.isUnderSky ? format.openAirTheme : indoors)];
}

std::optional<double> scaled(const Scale& scale, std::optional<double> foreign) {
    if (!foreign || scale.knots.empty()) return std::nullopt;
    const auto above = std::ranges::upper_bound(scale.knots, *foreign, {}, &Scale::Knot::foreign);
    if (above == scale.knots.begin()) return above->native;
    const Scale::Knot& below = *(above - 1);
    if (above == scale.knots.end()) return below.native;
    return below.native +
           (above->native - below.native) * (*foreign - below.foreign) / (above->foreign - below.foreign);
}

int wholeWithin(double value, int low, int high) {
    return static_cast<int>(std::lround(std::clamp<double>(value, low, high)));
}

}  // namespace cresset::foreign
