#include "base/text.hpp"
#include "cli/argument_values.hpp"
#include "cli/command_line.hpp"
#include "cli/commands.hpp"
#include "image/size_text.hpp"

namespace cresset::cli {
namespace {

CLI::Option* addMap(CLI::App& command, std::filesystem::path& map) {
    return command.add_option("MAP", map, "A level's file or stem")->type_name("")->check([](const std::string& text) {
        return text.empty() ? "it is empty" : "";
    });
}

void addExplore(CLI::App& command, bool& isExploring) {
    command.add_flag("--explore", isExploring, "For a game master: full light, still monsters, and every door opens");
}

void declarePlay(CommandLine& line) {
    const auto [command, options] =
        line.add(line.root(),
                 {"play", "Play the game, or one level",
                  "  cresset play\n  cresset play maps/cellar.xml --mod mods/rats --fullscreen"},
                 play);
    addMap(command, options.map)->description("A level's file or stem, or a save; it skips the title");
    command.add_option("--record", options.recording, "Write a recording of the last game, for replay")
        ->type_name("FILE");
    addParsed(command, "--size", "WxH", options.size, parseSize, "The window's size");
    command.add_flag("--fullscreen", options.isFullscreen, "Start in fullscreen");
    command.add_flag("--classic", options.isClassic, "Start with the classic lens");
    addExplore(command, options.isExploring);
    command.add_flag("--overlay", options.showsOverlay, "Start with the developer overlay, which F3 switches");
    addParsed(command, "--seed", "N", options.seed, parseSeed, "Seeds the monsters' choices");
}

void declareRender(CommandLine& line) {
    const auto [command, options] = line.add(line.root(),
                                             {"render", "Draw the 3D view to a PNG, with no display",
                                              "  cresset render room.xml --at 4,2 --facing north -o view.png\n"
                                              "  cresset render room.xml --classic -o view.png --json\n"
                                              "  cresset render --tour -o views"},
                                             render);
    const CLI::Option* map =
        addMap(command, options.map)->description("A level's file or stem; required without --tour");
    auto* at = addParsed(command, "--at", "X,Y", options.at, parseCell, "The party's cell; the start by default");
    auto* facing = addParsed(command, "--facing", "DIR", options.facing, parseFacing, "north, east, south or west");
    auto* size = addParsed(command, "--size", "WxH", options.size, parseSize, "960x540 by default");
    command.add_flag("--classic", options.isClassic, "The classic lens, at 224x136")->excludes(size);
    addExplore(command, options.isExploring);
    addParsed(command, "--painter", "NAME", options.painter, parsePainter, "tuned (the default) or reference");
    command.add_flag("--tour", options.isTour, "Fill the folder OUT with the start and each place that has a facing")
        ->excludes(at, facing);
    command.add_option("-o,--output", options.output, "The PNG to write")->type_name("OUT")->required();
    command.parse_complete_callback([map, &isTour = options.isTour] {
        if (map->empty() && !isTour) throw CLI::RequiredError("MAP");
    });
}

void addGameOptions(CLI::App& command, RunOptions& options) {
    addParsed(command, "--seed", "N", options.seed, parseSeed, "Seeds every chance in a new game");
    addParsed(command, "--party", "NAMES", options.party, parseParty, "A new game's champions, parted by commas");
    addParsed(command, "--difficulty", "NAME", options.difficulty, parseDifficulty, "easy, normal or hard");
    command.add_option("--save", options.save, "Save the game at the end")->type_name("FILE");
    command.add_option("--record", options.record, "Write a recording, for replay")->type_name("FILE");
    command.add_option("-o,--output", options.output, "A PNG of the whole screen at the end")->type_name("OUT");
}

void declareRun(CommandLine& line) {
    const auto [command, options] =
        line.add(line.root(),
                 {"run", "Play some words with no display, and print the state",
                  "  cresset run room.xml --do \"forward turn-left wait:60\" --json\n"
                  "  cresset run room.xml --do \"use forward\" -o screen.png --save room.save\n"
                  "  cresset run room.save --do \"attack:1 take\" --record fight.xml"},
                 runWords);
    addMap(command, options.map)->description("A level's file or stem, or a save")->required();
    addParsed(command, "--do", "WORDS", options.words, parseScript,
              "Such as forward, back, left, right, turn-left, turn-right, wait:TICKS, use, attack:N, take, hood")
        ->required();
    addExplore(command, options.isExploring);
    addGameOptions(command, options);
}

void declareAutoplay(CommandLine& line) {
    const auto [command, options] =
        line.add(line.root(),
                 {"autoplay", "Let a bot play the game or a level, and say how it went",
                  "  cresset autoplay --seed 7 --json\n  cresset autoplay cellar.xml --trace"},
                 autoplay);
    addMap(command, options.game.map)->description("A level's file or stem, or a save; the whole game by default");
    addGameOptions(command, options.game);
    command.add_flag("--plain", options.isPlain,
                     "Only walk up and hit: no stealth, dodging, flanking or shooting from afar");
    command.add_option("--reloads", options.reloads, "The most deaths to reload from; 10 by default")
        ->type_name("N")
        ->check(CLI::Range(0, 1000));
    command
        .add_option("--strength", options.strength, "Start the party stronger, for a later level: seasoned or veteran")
        ->type_name("NAME");
    command.add_option("--until", options.until, "Stop, with success, on entering this level")->type_name("STEM");
    command.add_flag("--trace", options.traces, "Print each thing that it sets out to do");
}

void declareReplay(CommandLine& line) {
    const auto [command, options] = line.add(line.root(),
                                             {"replay", "Play a recording again, and name the first tick that differs",
                                              "  cresset replay fight.xml --mod mods/rats --json\n"
                                              "  cresset replay fight.xml --frames film --from 600 --to 900"},
                                             replayFile);
    command.add_option("FILE", options.file, "From --record of play, run or autoplay")->type_name("")->required();
    auto* frames = command.add_option("--frames", options.frames, "Write the screen to DIR/TICK.png")->type_name("DIR");
    command.add_option("--from", options.from, "The first tick to draw")->type_name("TICK")->needs(frames);
    command.add_option("--to", options.to, "The last tick to draw")->type_name("TICK")->needs(frames);
    command.add_option("--every", options.every, "Ticks between frames; 4 by default")
        ->type_name("N")
        ->check(CLI::PositiveNumber)
        ->needs(frames);
    addParsed(command, "--size", "WxH", options.size, parseSize, "960x540 by default")->needs(frames);
}

void declareRegress(CommandLine& line) {
    const auto [command, options] = line.add(line.root(),
                                             {"regress", "Compare the scenes of a suite with their expected pictures",
                                              "  cresset regress tests/suite.xml --update\n"
                                              "  cresset regress tests/suite.xml --report report"},
                                             runRegression);
    command.add_option("SUITE", options.suite, "An XML file of <scene>s")->type_name("")->required();
    command.add_flag("--update", options.updates, "Rewrite the expected files that differ");
    command.add_option("--report", options.report, "Write DIR/index.html, which shows each difference")
        ->type_name("DIR");
}

void declareInfo(CommandLine& line) {
    const auto [command, options] = line.add(
        line.root(),
        {"info", "Say what a map holds", "  cresset info room.xml --json\n  cresset info lair.zip -o plan.png"}, info);
    addMap(command, options.map)->required();
    command.add_option("-o,--output", options.plan, "Draw the level from above, as a PNG")->type_name("PLAN");
}

void declareCheck(CommandLine& line) {
    const auto [command, options] = line.add(line.root(),
                                             {"check", "Report every problem in the databases, images and maps",
                                              "  cresset check --mod mods/rats\n  cresset check room.xml cellar.xml"},
                                             check);
    command.add_option("MAP", options.maps, "Levels' files or stems; all of them by default")->type_name("");
    command.add_flag("--strict", options.isStrict, "Fail on warnings too");
}

void declareFormats(CommandLine& line) {
    const auto [command, options] = line.add(
        line.root(),
        {"formats", "Write an XML Schema and a reference page for each kind of file", "  cresset formats -o schemas"},
        writeFormats);
    command.add_option("-o,--output", options, "The folder to write them to")->type_name("DIR")->required();
}

void declareConvert(CommandLine& line) {
    const auto [command, options] =
        line.add(line.root(),
                 {"convert", "Write another program's map as a mod, to go on editing it",
                  "  cresset convert cave.zip -o mods/cave\n  cresset convert LevelList.lst -o mods/duel"},
                 convert);
    addMap(command, options.map)->description("A Warlock's Gauntlet, Encounter+, TileMap or .lv map")->required();
    command.add_option("-o,--output", options.output, "The mod's folder")
        ->type_name("DIR")
        ->required()
        ->check([](const std::string& text) { return text.empty() ? "it is empty" : ""; });
    command.add_flag("--force", options.isForced, "Replace files in it that differ");
}

void declareSound(CommandLine& line) {
    const auto [command, options] = line.add(line.root(),
                                             {"sound", "Write one of the databases' sounds as a WAV file",
                                              "  cresset sound rat_alert --mod mods/rats -o squeak.wav"},
                                             writeSound);
    command.add_option("NAME", options.name, "The name of a <sound>")->type_name("")->required();
    command.add_option("-o,--output", options.output, "The file to write")
        ->type_name("OUT.wav")
        ->required()
        ->check([](const std::string& text) { return lowered(text).ends_with(".wav") ? "" : "it must end in .wav"; });
}

void declareBake(CommandLine& line) {
    const auto [command, options] = line.add(line.root(),
                                             {"bake", "Turn the models in gfx/models into the PNGs in gfx/3DView",
                                              "  cresset bake --mod mods/rats\n  cresset bake rat.xml -o pictures"},
                                             bakeModels);
    command
        .add_option("MODEL", options.models, "Models' files or stems; by default all of the mods', or else the game's")
        ->type_name("");
    command.add_option("-o,--output", options.output, "Write the PNGs to this folder instead")->type_name("DIR");
    command.add_flag("--draft", options.isDraft, "Bake coarsely and quickly, to try things");
    command.add_flag("--force", options.isForced, "Bake even what is up to date");
}

}  // namespace

void declareCommands(CommandLine& line) {
    declarePlay(line);
    declareRender(line);
    declareRun(line);
    declareAutoplay(line);
    declareReplay(line);
    declareRegress(line);
    declareInfo(line);
    declareCheck(line);
    declareConvert(line);
    declareBake(line);
    declareSound(line);
    declareFormats(line);
}

}  // namespace cresset::cli
