#include "targets.hpp"

#include "bake/bake.hpp"
#include "bundle.hpp"
#include "import/encounterplus/svg_path.hpp"
#include "ordeal.hpp"
#include "saves/recording.hpp"
#include "saves/save_file.hpp"
#include "saves/stored_text.hpp"
#include "sim/hash.hpp"
#include "sound/clip_maker.hpp"
#include "support/random_game.hpp"
#include "ui/app/settings.hpp"
#include "xml/document.hpp"

namespace cresset::fuzz {

namespace fs = std::filesystem;

namespace {

/// The files of one input, on disk among a few pictures for as long as it lives.
class LaidOut {
public:
    LaidOut(std::string_view input, std::string_view firstName) {
        for (const BundledFile& file : unbundled(input)) {
            files_.push_back(
                scratch().write(fs::path(depth) / (file.name.empty() ? firstName : file.name), file.bytes));
        }
    }
    ~LaidOut() {
        std::error_code ignored;
        for (const fs::path& file : files_) fs::remove(file, ignored);
    }
    LaidOut(const LaidOut&) = delete;
    LaidOut& operator=(const LaidOut&) = delete;

    static fs::path folder() { return scratch() / depth; }
    const fs::path& first() const { return files_.front(); }

private:
    /// Importers look for their game's files a few folders above the map.
    static constexpr std::string_view depth = "1/2/3/4/5/input";

    static const Scratch& scratch() {
        static const Scratch folder;
        [[maybe_unused]] static const bool hasPictures = [] {
            fs::create_directories(folder / depth);
            fs::copy(projectFolder() / "tests/fuzz/pictures", folder / depth, fs::copy_options::recursive);
            return true;
        }();
        return folder;
    }

    std::vector<fs::path> files_;
};

std::vector<fs::path> smallGameFolders() { return {frozenFolder(), projectFolder() / "tests/fuzz/mod"}; }

const Content& smallGame() {
    static const Content content = [] {
        Problems problems;
        Content loaded = loadContent(smallGameFolders(), problems);
        require(problems.sorted().empty(), "the small game is sound\n" + linesOf(problems));
        return loaded;
    }();
    return content;
}

bool playMap(const Content& content, const fs::path& map, std::uint64_t seed, Problems& problems) {
    std::optional<Playthrough> game = startPlaythrough(content, {.map = map, .seed = seed}, problems);
    if (!game) return false;
    putThroughOrdeal(content, std::move(*game), seed);
    return true;
}

void readEveryWay(const xml::Value& value) {
    value.word();
    value.integer();
    value.fixed();
    value.numbers(1, 4);
    value.flag();
    value.colour();
    value.direction();
}

void readEveryValue(const xml::Element& element) {
    for (const xml::Value& value : element.attributes()) readEveryWay(value);
    for (const xml::Value& line : element.lines()) require(line.location().line >= element.line(), "text is inside");
    readEveryWay(element.text());
    element.allow({"name"}, {"item"});
    for (const xml::Element& child : element.children()) readEveryValue(child);
}

bool readXml(std::string_view input, std::uint64_t seed, Problems& problems) {
    xml::rootNameOf(input);
    const auto closing = seed % 2 == 0 ? xml::ClosingTags::MustMatch : xml::ClosingTags::MayDiffer;
    const auto document = xml::Document::parse(input, "input.xml", problems, closing);
    if (document) readEveryValue(document->root());
    return document.has_value();
}

Content contentWithMod(Problems& problems) {
    std::vector<fs::path> folders = smallGameFolders();
    folders.push_back(LaidOut::folder());
    return loadContent(folders, problems);
}

bool readDatabase(std::string_view input, std::uint64_t seed, Problems& problems) {
    const LaidOut files(input, "databases/input.xml");
    return playMap(contentWithMod(problems), "arena", seed, problems);
}

bool readSounds(std::string_view input, std::uint64_t /*seed*/, Problems& problems) {
    const LaidOut files(input, "databases/input.xml");
    const Content content = contentWithMod(problems);
    if (problems.hasErrors()) return false;
    for (const Sound& each : content.sounds) sound::clipOf(each);
    return true;
}

bool readMap(std::string_view input, std::uint64_t seed, Problems& problems) {
    const LaidOut files(input, "input.xml");
    return playMap(smallGame(), files.first(), seed, problems);
}

bool readModel(std::string_view input, std::uint64_t /*seed*/, Problems& problems) {
    const LaidOut files(input, "input.xml");
    // A sound model may take minutes, so only a small one is baked to its end.
    constexpr int mostTasks = 300;
    std::stop_source stop;
    int tasks = 0;
    const auto count = [&](double) {
        if (++tasks == mostTasks) stop.request_stop();
    };
    Workers workers(1);
    const auto images = bakeModel(files.first(), workers, problems, {BakeQuality::Draft, stop.get_token(), count});
    return images || stop.stop_requested();
}

bool readSvgPath(std::string_view input, std::uint64_t /*seed*/, Problems& problems) {
    namespace svg = foreign::encounterplus;
    const auto numbers = svg::parseNumbers(input);
    const auto transform = svg::parseTransform(input);
    const auto outline = svg::parsePath(input, levelThingLimit);
    for (const svg::Segment& segment : outline.value_or(svg::Outline{}).segments) {
        require(std::isfinite(segment.from.x + segment.from.y + segment.to.x + segment.to.y), "a path is finite");
    }
    if (!outline) problems.error({}, outline.error());
    return numbers || transform || outline;
}

bool readSave(std::string_view input, std::uint64_t seed, Problems& problems) {
    const LaidOut files(input, "input.save");
    [[maybe_unused]] const Result<SaveSummary> summary = readSummary(files.first());
    std::optional<Playthrough> game = loadSave(smallGame(), files.first(), problems);
    if (!game) return false;
    putThroughOrdeal(smallGame(), std::move(*game), seed);
    return true;
}

bool readRecording(std::string_view input, std::uint64_t seed, Problems& problems) {
    const LaidOut files(input, "input.xml");
    std::optional<Replay> replayed = replay(smallGame(), files.first(), problems);
    if (!replayed) return false;
    putThroughOrdeal(smallGame(), std::move(replayed->game), seed);
    return true;
}

bool readScript(std::string_view input, std::uint64_t seed, Problems& problems) {
    const auto words = parseScript(input);
    if (!words) {
        problems.error({}, words.error());
        return false;
    }
    static const Playthrough start = startPlaythrough(smallGame(), {.map = "arena"}, problems).value();
    Playthrough game = start;
    Events events;
    for (const Word& word : *words) {
        const auto* command = std::get_if<Command>(&word);
        if (command == nullptr) continue;
        require(parseCommand(wordOf(*command)).map(wordOf) == wordOf(*command), "a command's word reads back");
        execute(game.world, *command, events);
    }
    putThroughOrdeal(smallGame(), std::move(game), seed);
    return true;
}

bool readSettings(std::string_view input, std::uint64_t /*seed*/, Problems& problems) {
    const LaidOut files(input, "settings.xml");
    const ui::Settings settings = ui::loadSettings(files.first(), problems);
    require(!problems.hasErrors(), "what is wrong with settings is only a warning");
    fs::remove(files.first());
    require(ui::saveSettings(files.first(), settings).has_value(), "settings can be saved");
    Problems again;
    require(ui::loadSettings(files.first(), again) == settings, "settings load as they were saved");
    return true;
}

constexpr std::array targets{
    Target{"xml", "engine/xml", readXml},
    Target{"database", "engine/content/read", readDatabase},
    Target{"sounds", "engine/content/read/sounds.cpp", readSounds},
    Target{"level", "engine/content/read", readMap},
    Target{"shape", "engine/bake/shape", readModel},
    Target{"surface", "engine/bake/surface", readModel},
    Target{"encounterplus", "engine/import/encounterplus", readMap},
    Target{"warlock", "engine/import/warlock", readMap},
    Target{"tilemap", "engine/import/tile_map.cpp", readMap},
    Target{"lv", "engine/import/lv.cpp", readMap},
    Target{"svg", "engine/import/encounterplus/svg_path.cpp", readSvgPath},
    Target{"save", "_fields.cpp", readSave},
    Target{"recording", "engine/sim/words.cpp", readRecording},
    Target{"script", "engine/sim/words.cpp", readScript},
    Target{"settings", "game/ui/input", readSettings},
};

}  // namespace

std::span<const Target> allTargets() { return targets; }

bool feed(const Target& target, std::string_view input, Problems& problems, std::uint64_t variation) {
    const bool isAccepted = target.read(input, mixText(variation, input), problems);
    require(isAccepted || problems.hasErrors(), "a refusal gives a reason");
    for (const Problem& problem : problems.sorted()) {
        require(!(describe(problem) + excerptOf(problem)).empty() && !problem.message.empty(), "a problem has words");
    }
    return isAccepted;
}

}  // namespace cresset::fuzz
