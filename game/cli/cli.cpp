#include "cli/cli.hpp"

#include <ostream>

#include <CLI/CLI.hpp>
#include <fmt/format.h>

#include "base/text.hpp"
#include "cli/commands.hpp"
#include "image/size_text.hpp"

namespace cresset::cli {
namespace {

Result<Cell> parseCell(std::string_view text) {
    if (const auto xy = parsePair(text, ",")) return Cell{xy->first, xy->second};
    return failure("{} is not of the form X,Y, such as 4,2", inQuotes(text));
}

Result<Direction> parseFacing(std::string_view text) {
    if (const auto direction = parseDirection(trimmed(text))) return *direction;
    return failure("{} is not north, east, south or west", inQuotes(text));
}

Result<PainterKind> parsePainter(std::string_view text) {
    const auto* found = std::ranges::find(painterNames, lowered(text));
    if (found == painterNames.end()) return failure("{} is not tuned or reference", inQuotes(text));
    return static_cast<PainterKind>(found - painterNames.begin());
}

Result<std::uint64_t> parseSeed(std::string_view text) {
    if (const auto seed = parseNumber<std::uint64_t>(trimmed(text))) return *seed;
    return failure("{} is not a whole number from 0 up", inQuotes(text));
}

Result<Difficulty> parseDifficulty(std::string_view text) {
    const auto* found = std::ranges::find(difficultyNames, lowered(trimmed(text)));
    if (found == difficultyNames.end()) return failure("{} is not easy, normal or hard", inQuotes(text));
    return static_cast<Difficulty>(found - difficultyNames.begin());
}

Result<std::vector<std::string>> parseParty(std::string_view text) {
    std::vector<std::string> names;
    for (const std::string_view name : split(text, ",")) {
        const auto isSame = [&](const std::string& other) { return sameWord(name, other); };
        if (std::ranges::any_of(names, isSame)) return failure("{} is named twice", inQuotes(name));
        names.emplace_back(name);
    }
    if (!names.empty() && std::ssize(names) <= partySizeLimit) return names;
    return failure("a party has 1 to {} champions, not {}", partySizeLimit, names.size());
}

template <class Target, class Parse>
CLI::Option* addParsed(CLI::App& command, const std::string& name, const std::string& form, Target& target, Parse parse,
                       const std::string& help) {
    const auto store = [&target, name, parse](const std::string& text) {
        auto parsed = parse(text);
        if (!parsed) throw CLI::ValidationError(name, parsed.error());
        target = std::move(*parsed);
    };
    return command.add_option_function<std::string>(name, store, help)->type_name(form);
}

/// Declares the subcommands, and holds their arguments until one is run.
class Parser {
public:
    explicit Parser(Invocation& invocation) : invocation_(invocation) {
        app_.set_version_flag("--version", "cresset " CRESSET_VERSION, "Print the version");
        app_.require_subcommand(0, 1);
        app_.footer(
            "Examples:\n"
            "  cresset                                   play\n"
            "  cresset play my-level --mod mods/rats     play a mod's level\n"
            "  cresset check --mod mods/rats             find every problem in a mod\n"
            "  cresset render room.xml -o view.png       draw a view, with no display\n"
            "  cresset regress tests/suite.xml           see whether a pixel has changed\n\n"
            "MAP is a level's file, or the stem of one in the game or a mod.\n"
            "The exit status is 0 for success, 1 for bad content or a failed check, and 2 for bad usage.");
        addCommonOptions(app_);
        addPlay();
        addRender();
        addRun();
        addReplay();
        addRegress();
        addInfo();
        addCheck();
        addBake();
        addSound();
    }

    ExitStatus run(std::vector<std::string> arguments, std::ostream& out) {
        // Known before parsing, so that bad usage is answered in JSON too.
        invocation_.wantsJson = std::ranges::count(arguments, "--json") > 0;
        // CLI11 would take the next argument for the value of --do="".
        std::ranges::replace(arguments, std::string("--do="), std::string("--do= "));
        std::ranges::reverse(arguments);
        try {
            app_.parse(arguments);
        } catch (const CLI::Success& request) {
            app_.exit(request, out);
            return ExitStatus::Success;
        } catch (const CLI::ParseError& error) {
            const std::string command =
                app_.get_subcommands().empty() ? "" : app_.get_subcommands()[0]->get_name() + " ";
            invocation_.problems.error({}, fmt::format("{} (see cresset {}--help)", reasonFor(error), command));
            return ExitStatus::BadUsage;
        }
        chosen_();
        return ExitStatus::Success;
    }

private:
    std::string reasonFor(const CLI::ParseError& error) {
        const std::vector<std::string> unknown = app_.remaining();
        if (!app_.get_subcommands().empty() || unknown.empty() || unknown[0].starts_with('-')) return error.what();
        std::vector<std::string_view> names;
        for (const CLI::App* command : app_.get_subcommands({})) names.emplace_back(command->get_name());
        return fmt::format("no command {}{}", inQuotes(unknown[0]), didYouMean(unknown[0], names));
    }

    void addCommonOptions(CLI::App& command) {
        const auto addMods = [this](const std::vector<std::string>& mods) {
            invocation_.folders.insert(invocation_.folders.end(), mods.begin(), mods.end());
        };
        command.add_option_function<std::vector<std::string>>("--mod", addMods, "Load a mod; a later one wins")
            ->type_name("DIR")
            ->allow_extra_args(false);
        command.add_flag("--json")->description("Print one JSON value and nothing else");
    }

    CLI::App& addCommand(const std::string& name, const std::string& help, const std::string& examples,
                         const std::function<void()>& action) {
        CLI::App& command = *app_.add_subcommand(name, help);
        command.footer("Examples:\n" + examples);
        command.callback([this, action] { chosen_ = action; });
        addCommonOptions(command);
        return command;
    }

    static CLI::Option* addMap(CLI::App& command, std::filesystem::path& map) {
        return command.add_option("MAP", map, "A level's file or stem")
            ->type_name("")
            ->check([](const std::string& text) { return text.empty() ? "it is empty" : ""; });
    }

    void addPlay() {
        CLI::App& command =
            addCommand("play", "Play the game, or one level",
                       "  cresset play\n  cresset play maps/cellar.xml --mod mods/rats --fullscreen", chosen_);
        addMap(command, play_.map)->description("A level's file or stem, or a save; it skips the title");
        command.add_option("--record", play_.recording, "Write a recording of the last game, for replay")
            ->type_name("FILE");
        addParsed(command, "--size", "WxH", play_.size, parseSize, "The window's size");
        command.add_flag("--fullscreen", play_.isFullscreen, "Start in fullscreen");
        command.add_flag("--classic", play_.isClassic, "Start with the classic lens");
        addParsed(command, "--seed", "N", play_.seed, parseSeed, "Seeds the monsters' choices");
    }

    void addRender() {
        CLI::App& command = addCommand("render", "Draw the 3D view to a PNG, with no display",
                                       "  cresset render room.xml --at 4,2 --facing north -o view.png\n"
                                       "  cresset render room.xml --classic -o view.png --json\n"
                                       "  cresset render --tour -o views",
                                       [this] { render(render_, invocation_); });
        const CLI::Option* map =
            addMap(command, render_.map)->description("A level's file or stem; required without --tour");
        auto* at = addParsed(command, "--at", "X,Y", render_.at, parseCell, "The party's cell; the start by default");
        auto* facing = addParsed(command, "--facing", "DIR", render_.facing, parseFacing, "north, east, south or west");
        auto* size = addParsed(command, "--size", "WxH", render_.size, parseSize, "960x540 by default");
        command.add_flag("--classic", render_.isClassic, "The classic lens, at 224x136")->excludes(size);
        addParsed(command, "--painter", "NAME", render_.painter, parsePainter, "tuned (the default) or reference");
        command
            .add_flag("--tour", render_.isTour, "Fill the folder OUT with the start and each place that has a facing")
            ->excludes(at, facing);
        command.add_option("-o,--output", render_.output, "The PNG to write")->type_name("OUT")->required();
        command.parse_complete_callback([this, map] {
            if (map->empty() && !render_.isTour) throw CLI::RequiredError("MAP");
        });
    }

    void addRun() {
        CLI::App& command = addCommand("run", "Play some words with no display, and print the state",
                                       "  cresset run room.xml --do \"forward turn-left wait:60\" --json\n"
                                       "  cresset run room.xml --do \"use forward\" -o screen.png --save room.save\n"
                                       "  cresset run room.save --do \"attack:1 take\" --record fight.xml",
                                       [this] { runWords(run_, invocation_); });
        addMap(command, run_.map)->description("A level's file or stem, or a save")->required();
        addParsed(command, "--do", "WORDS", run_.words, parseScript,
                  "Such as forward, back, left, right, turn-left, turn-right, wait:TICKS, use, attack:N, take, hood")
            ->required();
        addParsed(command, "--seed", "N", run_.seed, parseSeed, "Seeds every chance in a new game");
        addParsed(command, "--party", "NAMES", run_.party, parseParty, "A new game's champions, parted by commas");
        addParsed(command, "--difficulty", "NAME", run_.difficulty, parseDifficulty, "easy, normal or hard");
        command.add_option("--save", run_.save, "Save the game at the end")->type_name("FILE");
        command.add_option("--record", run_.record, "Write a recording, for replay")->type_name("FILE");
        command.add_option("-o,--output", run_.output, "A PNG of the whole screen at the end")->type_name("OUT");
    }

    void addReplay() {
        CLI::App& command = addCommand("replay", "Play a recording again, and name the first tick that differs",
                                       "  cresset replay fight.xml --mod mods/rats --json",
                                       [this] { replayFile(recording_, invocation_); });
        command.add_option("FILE", recording_, "From run --record or play --record")->type_name("")->required();
    }

    void addRegress() {
        CLI::App& command = addCommand("regress", "Compare the scenes of a suite with their expected pictures",
                                       "  cresset regress tests/suite.xml --update\n"
                                       "  cresset regress tests/suite.xml --report report",
                                       [this] { runRegression(regress_, invocation_); });
        command.add_option("SUITE", regress_.suite, "An XML file of <scene>s")->type_name("")->required();
        command.add_flag("--update", regress_.updates, "Rewrite the expected files that differ");
        command.add_option("--report", regress_.report, "Write DIR/index.html, which shows each difference")
            ->type_name("DIR");
    }

    void addInfo() {
        CLI::App& command = addCommand("info", "Say what a map holds", "  cresset info room.xml --json",
                                       [this] { info(infoMap_, invocation_); });
        addMap(command, infoMap_)->required();
    }

    void addCheck() {
        CLI::App& command = addCommand("check", "Report every problem in the databases, images and maps",
                                       "  cresset check --mod mods/rats\n  cresset check room.xml cellar.xml",
                                       [this] { check(checkedMaps_, invocation_); });
        command.add_option("MAP", checkedMaps_, "Levels' files or stems; all of them by default")->type_name("");
    }

    void addSound() {
        CLI::App& command = addCommand("sound", "Write one of the databases' sounds as a WAV file",
                                       "  cresset sound rat_alert --mod mods/rats -o squeak.wav",
                                       [this] { writeSound(sound_, invocation_); });
        command.add_option("NAME", sound_.name, "The name of a <sound>")->type_name("")->required();
        command.add_option("-o,--output", sound_.output, "The file to write")
            ->type_name("OUT.wav")
            ->required()
            ->check(
                [](const std::string& text) { return lowered(text).ends_with(".wav") ? "" : "it must end in .wav"; });
    }

    void addBake() {
        CLI::App& command = addCommand("bake", "Turn the models in gfx/models into the PNGs in gfx/3DView",
                                       "  cresset bake --mod mods/rats\n  cresset bake rat.xml -o pictures",
                                       [this] { bakeModels(bake_, invocation_); });
        command
            .add_option("MODEL", bake_.models,
                        "Models' files or stems; by default all of the mods', or else the game's")
            ->type_name("");
        command.add_option("-o,--output", bake_.output, "Write the PNGs to this folder instead")->type_name("DIR");
        command.add_flag("--draft", bake_.isDraft, "Bake shape models coarsely and quickly, to try things");
    }

    Invocation& invocation_;
    CLI::App app_{"Cresset, a first-person dungeon crawler", "cresset"};
    PlayOptions play_;
    RenderOptions render_;
    RunOptions run_;
    std::filesystem::path recording_;
    RegressOptions regress_;
    std::filesystem::path infoMap_;
    std::vector<std::filesystem::path> checkedMaps_;
    BakeOptions bake_;
    SoundOptions sound_;
    std::function<void()> chosen_ = [this] { play(play_, invocation_); };
};

}  // namespace

ExitStatus run(std::vector<std::string> arguments, const std::filesystem::path& gameFolder, std::ostream& out,
               std::ostream& err) {
    Invocation invocation(out, err);
    invocation.folders = {gameFolder};
    try {
        return invocation.finish(Parser(invocation).run(std::move(arguments), out));
    } catch (const std::bad_alloc&) {
        invocation.problems.error({}, "out of memory");
    } catch (const std::exception& error) {
        invocation.problems.error({}, error.what());
    }
    return invocation.finish(ExitStatus::Failure);
}

}  // namespace cresset::cli
