#include "saves/recording.hpp"

#include "formats/formats.hpp"
#include "saves/game_element.hpp"
#include "saves/stored_file.hpp"
#include "saves/stored_text.hpp"
#include "sim/hash.hpp"
#include "sim/tick.hpp"
#include "sim/words.hpp"
#include "xml/document.hpp"

namespace cresset {

namespace fs = std::filesystem;

namespace {

constexpr std::size_t checkSize = 2;  ///< Bytes. One difference in 65,536 shows a tick late.

std::string checkOf(const World& world) {
    const std::uint64_t hash = tickHash(world);
    return {static_cast<char>(hash >> 8U), static_cast<char>(hash)};
}

/// Of what the databases and the levels say, so that layout, comments, pictures and the names of folders don't count.
std::uint64_t contentHashOf(const World& world) {
    const Mods& mods = world.content->mods;
    std::vector<fs::path> files;
    for (Layer layer = 0; layer < mods.count(); ++layer) {
        for (fs::path& file : mods.filesIn(layer, "databases", ".xml")) files.push_back(std::move(file));
    }
    for (const Level& level : world.levels) files.push_back(level.file);
    std::uint64_t hash = 0;
    for (const fs::path& file : files) {
        Problems ignored;
        if (const auto document = xml::Document::load(mods.open(file), ignored))
            hash = mix(hash, elementHash(document->root()));
    }
    return hash;
}

/// Their folders' names, without the game's own.
std::string modNamesOf(const Mods& mods) {
    std::string names;
    for (Layer layer = 1; layer < mods.count(); ++layer) {
        names += (layer > 1 ? ", " : "") +
                 (fs::absolute(mods.folder(layer)) / "").lexically_normal().parent_path().filename().native();
    }
    return names;
}

struct TimedCommand {
    Ticks at{};
    Command command;
};

std::vector<TimedCommand> readCommands(const xml::Element& root, Ticks first, Ticks last) {
    std::vector<TimedCommand> commands;
    for (const xml::Element& element : root.children()) {
        if (!element.is("do")) continue;
        const auto at = parseNumber<std::int64_t>(element["tick"].text());
        const Result<Command> command = parseCommand(storedText(element["word"]));
        if (!command) element["word"].error(command.error());
        if (at < first.count() || at > last.count()) {
            element["tick"].mustBe(fmt::format("from {} to {}", first.count(), last.count()));
        } else if (command) {
            first = Ticks{*at};
            commands.push_back({first, *command});
        }
    }
    return commands;
}

/// Gives the first tick that differs.
std::optional<Ticks> playThrough(World& world, std::span<const TimedCommand> commands, std::string_view checks,
                                 const Onlooker& onlooker) {
    Events events;
    while (true) {
        for (; !commands.empty() && commands.front().at == world.now; commands = commands.subspan(1)) {
            execute(world, commands.front().command, events);
        }
        if (onlooker) onlooker(world, events);
        if (!checks.starts_with(checkOf(world))) return world.now;
        checks.remove_prefix(checkSize);
        if (checks.empty()) return std::nullopt;
        events.clear();
        tick(world, events);
    }
}

void compareOrigins(const xml::Element& root, Replay& replayed) {
    const World& world = replayed.game.world;
    replayed.hasSameRules = parseNumber<int>(root["rules"].text()) == rulesVersion;
    if (!replayed.hasSameRules) {
        root["rules"].error(
            fmt::format("rules mismatch: it was recorded with version {} of the rules, and this is version {}",
                        root["rules"].text(), rulesVersion));
    }
    replayed.hasSameContent = sameWord(root["content"].text(), hashText(contentHashOf(world)));
    if (replayed.hasSameContent) return;
    const std::string mods = storedText(root["mods"]);
    root["content"].error(fmt::format("content mismatch: it was recorded with other databases or levels, and {}",
                                      mods.empty() ? "no mods" : "the mods " + mods));
}

}  // namespace

Recorder::Recorder(const Playthrough& start)
    : start_{.map = start.map,
             .levels = start.levels,
             .world = start.world,
             .choice = start.choice,
             .ownContent = start.ownContent},
      contentHash_(contentHashOf(start.world)),
      checks_(checkOf(start.world)) {}

void Recorder::afterCommand(const World& world, const Command& command) {
    commands_ += fmt::format("  <do tick=\"{}\"{}/>\n", world.now.count(), attributeText("word", wordOf(command)));
    checks_.replace(checks_.size() - checkSize, checkSize, checkOf(world));
}

void Recorder::afterTick(const World& world) { checks_ += checkOf(world); }

Result<void> Recorder::write(const fs::path& file, const World& world) const {
    const std::string text = fmt::format(
        "<recording format=\"{}\" rules=\"{}\" content=\"{}\"{} hash=\"{}\">\n{}{}  <checks>\n{}  "
        "</checks>\n</recording>\n",
        formats::named("recording").version, rulesVersion, hashText(contentHash_),
        attributeText("mods", modNamesOf(world.content->mods)), hashText(worldHash(world)), gameText(start_, file),
        commands_, hexLines(checks_));
    Problems problems;
    if (!xml::Document::parse(text, file, problems))
        return failure("can't record this game: {}", problems.sorted().front().message);
    return writeFile(file, text);
}

Driver driverOf(World& world, Recorder* recorder) {
    const auto tickOnce = [&world, recorder, unheard = Events()]() mutable {
        unheard.clear();
        tick(world, unheard);
        if (recorder != nullptr) recorder->afterTick(world);
    };
    const auto executeOnce = [&world, recorder](const Command& command) {
        Events unheard;
        execute(world, command, unheard);
        if (recorder != nullptr) recorder->afterCommand(world, command);
    };
    return {tickOnce, executeOnce};
}

std::optional<Replay> replay(const Content& content, const fs::path& file, Problems& problems,
                             const Onlooker& onlooker) {
    const std::optional<xml::Document> document = xml::Document::load(file, formats::named("recording"), problems);
    if (!document || problems.hasErrors()) return std::nullopt;
    const xml::Element& root = document->root();
    const std::string checks = bytesOfHex(root.child("checks")->text().text()).value_or("");
    if (checks.empty() || checks.size() % checkSize != 0) {
        root.child("checks")->error("the checks must be four hexadecimal digits for each tick");
        return std::nullopt;
    }
    std::optional<Playthrough> game = readGame(content, *root.child("game"), problems);
    if (!game) return std::nullopt;
    const Ticks last = game->world.now + Ticks{checks.size() / checkSize - 1};
    const std::vector<TimedCommand> commands = readCommands(root, game->world.now, last);
    if (problems.hasErrors()) return std::nullopt;

    Replay replayed{std::move(*game)};
    compareOrigins(root, replayed);
    World& world = replayed.game.world;
    replayed.firstDifference = playThrough(world, commands, checks, onlooker);
    if (!replayed.firstDifference && !sameWord(root["hash"].text(), hashText(worldHash(world)))) {
        replayed.firstDifference = world.now;
    }
    if (replayed.firstDifference) {
        problems.error({file}, fmt::format("the game first differs from the recording at tick {}", world.now.count()));
    }
    return replayed;
}

}  // namespace cresset
