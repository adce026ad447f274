#include "import/open_map.hpp"

#include <fstream>

#include "base/files.hpp"
#include "content/level_file.hpp"
#include "import/encounterplus/encounter_plus.hpp"
#include "import/lv.hpp"
#include "import/settle.hpp"
#include "import/tile_map.hpp"
#include "import/warlock/warlock.hpp"
#include "xml/document.hpp"

namespace cresset {

namespace fs = std::filesystem;

namespace {

using foreign::Import;
using foreign::Probe;
using foreign::Reader;
using foreign::Sketch;

/// The first that recognises a file reads it.
constexpr std::array foreignReaders{
    Reader{"lv", foreign::isLevelList, foreign::readLevelList},
    Reader{"lv", foreign::isLv, foreign::readLv},
    Reader{"tilemap", foreign::isTileMap, foreign::readTileMap},
    Reader{"warlocks-gauntlet", foreign::isWarlocksGauntlet, foreign::readWarlocksGauntlet},
    Reader{"encounterplus", foreign::isEncounterPlus, foreign::readEncounterPlus},
};

constexpr std::size_t headSize = 4096;
constexpr std::string_view noKnownFormat =
    "this is no level in a known format (Cresset, Warlock's Gauntlet, Encounter+, TileMap, .lv or LevelList.lst)";

const Reader* readerOf(const Probe& probe) {
    const auto found = std::ranges::find_if(foreignReaders, [&](const Reader& each) { return each.recognises(probe); });
    return found == foreignReaders.end() ? nullptr : &*found;
}

/// A file whose format has been told. With no reader it is native.
struct Recognised {
    Probe probe;
    const Reader* reader = nullptr;
    std::optional<xml::Document> document;  ///< That the probe's root is in.
};

std::optional<Recognised> recogniseFile(const fs::path& file, Problems& problems) {
    Recognised found{{file, std::string(headSize, '\0')}};
    std::string& head = found.probe.head;
    std::ifstream stream(file, std::ios::binary);
    head.resize(stream.read(head.data(), headSize).gcount());
    // The native loader is the one that says why a file can't be read.
    if (!stream.is_open() || xml::rootNameOf(head) == "level") return found;
    found.reader = readerOf(found.probe);
    if (found.reader != nullptr) return found;

    constexpr std::size_t longestPreamble = 8;  // A byte order mark, or a stray character.
    if (trimmed(head).find('<') > longestPreamble) {
        problems.error({file}, fmt::format("{}{}", noKnownFormat, head.empty() ? ": it is empty" : ""));
        return std::nullopt;
    }
    found.document = xml::Document::load(file, problems, xml::ClosingTags::MayDiffer);
    if (!found.document) return std::nullopt;
    const xml::Element& root = found.document->root();
    found.probe.root = &root;
    found.reader = readerOf(found.probe);
    if (found.reader != nullptr || root.is("level")) return found;
    root.error(fmt::format("{}: it starts with <{}>, not <level>", noKnownFormat, foreign::shortened(root.name(), 60)));
    return std::nullopt;
}

std::optional<Recognised> recognise(const Content& content, const fs::path& map, Problems& problems) {
    if (const Reader* reader = isFolder(map) ? readerOf({map}) : nullptr) return Recognised{{map}, reader};
    const auto file = findLevel(content.mods, map.empty() ? fs::path(content.rules.firstLevel) : map, problems);
    if (!file) return std::nullopt;
    return content.mods.open(*file).isOnDisk() ? recogniseFile(*file, problems) : Recognised{{*file}};
}

/// `all` are levels or sketches. None, with an error, if the choice names none of them.
template <class Named>
std::optional<std::size_t> indexOfChoice(const std::vector<Named>& all, const MapChoice& choice, const fs::path& file,
                                         Problems& problems) {
    const std::string_view wanted = trimmed(choice.level);
    if (wanted.empty()) return 0;
    for (const std::string Named::*label : {&Named::name, &Named::stem}) {
        const auto found =
            std::ranges::find_if(all, [&](const Named& each) { return sameWord(trimmed(each.*label), wanted); });
        if (found != all.end()) return found - all.begin();
    }
    std::string names;
    for (const Named& each : all)
        names += (names.empty() ? "" : ", ") + inQuotes(each.name.empty() ? each.stem : each.name);
    problems.error({file}, fmt::format("no level {} here; there is {}", inQuotes(wanted), names));
    return std::nullopt;
}

std::optional<OpenedMap> openNative(const Content& content, const fs::path& file, const MapChoice& choice,
                                    Problems& problems) {
    OpenedMap opened{.file = file, .levels = loadLevels(content, file, problems)};
    const auto chosen = opened.levels.empty() ? std::nullopt : indexOfChoice(opened.levels, choice, file, problems);
    if (!chosen) return std::nullopt;
    if (*chosen == 0) return opened;
    return openNative(content, opened.levels[*chosen].file, {}, problems);
}

/// Gives the chosen level the stem of the source, unless exits know the levels by their stems.
void putFirst(std::vector<Sketch>& sketches, std::size_t chosen) {
    if (chosen == 0 || std::ranges::any_of(sketches, [](const Sketch& each) { return !each.exits.empty(); })) return;
    for (Sketch* sketch : {&sketches.front(), &sketches[chosen]}) {
        if (sketch->name.empty()) sketch->name = sketch->stem;
    }
    std::swap(sketches.front().stem, sketches[chosen].stem);
}

/// The mod exists only in memory, so what is wrong with it is laid at its source's door.
void loadImported(OpenedMap& opened, const Content& content, std::string_view stem, Problems& problems) {
    const fs::path root = (opened.file / "").parent_path().native() + " (imported)";
    Mods mods = content.mods;
    mods.add(FileTree(root, opened.mod));
    Problems inMod;
    opened.ownContent = std::make_shared<const Content>(loadContent(std::move(mods), inMod));
    opened.levels = loadLevels(*opened.ownContent, root / foreign::levelPathOf(stem), inMod);
    for (const Problem& problem : inMod.sorted()) {
        if (problem.severity == Severity::Error) problems.error({opened.file}, problem.message);
    }
}

std::optional<OpenedMap> openForeign(const Content& content, const Recognised& source, const MapChoice& choice,
                                     Problems& problems) {
    const std::size_t errorsBefore = problems.errorCount();
    const fs::path& file = source.probe.file;
    Import imported{source.probe, choice, content, problems};
    source.reader->read(imported);
    if (problems.errorCount() != errorsBefore) return std::nullopt;
    if (imported.sketches.empty()) {
        problems.error({file}, "there is no map in this");
        return std::nullopt;
    }
    const auto chosen = indexOfChoice(imported.sketches, choice, file, problems);
    if (!chosen) return std::nullopt;
    putFirst(imported.sketches, *chosen);
    foreign::settle(imported, source.reader->format);
    if (problems.errorCount() != errorsBefore) return std::nullopt;
    for (Problem& warning : imported.notes.warnings()) problems.add(std::move(warning));

    OpenedMap opened{.format = source.reader->format, .file = file, .mod = std::move(imported.files)};
    for (const Sketch& sketch : imported.sketches) opened.sources.push_back(sketch.origin.file);
    loadImported(opened, content, imported.sketches[*chosen].stem, problems);
    return opened.levels.empty() ? std::nullopt : std::optional(std::move(opened));
}

}  // namespace

std::optional<OpenedMap> openMap(const Content& content, const fs::path& map, const MapChoice& choice,
                                 Problems& problems) {
    const std::optional<Recognised> source = recognise(content, map, problems);
    if (!source) return std::nullopt;
    if (!choice.encounters.empty() && (source->reader == nullptr || source->reader->format != "encounterplus")) {
        problems.error({source->probe.file}, "only an Encounter+ map can take an encounter");
        return std::nullopt;
    }
    if (source->reader == nullptr) return openNative(content, source->probe.file, choice, problems);
    return content.isSound ? openForeign(content, *source, choice, problems) : std::nullopt;
}

std::vector<std::string> levelNamesIn(const Content& content, const fs::path& file, Problems& problems) {
    const std::size_t errorsBefore = problems.errorCount();
    const std::optional<Recognised> source = recognise(content, file, problems);
    if (!source || source->reader == nullptr) return {};
    const MapChoice choice;
    Import imported{source->probe, choice, content, problems};
    source->reader->read(imported);
    std::vector<std::string> names;
    if (problems.errorCount() != errorsBefore) return names;
    for (const Sketch& sketch : imported.sketches) names.push_back(sketch.name.empty() ? sketch.stem : sketch.name);
    return names;
}

}  // namespace cresset
