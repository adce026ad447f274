// The subcommands, each with its arguments already checked and typed. One that reports an error has failed.
#pragma once

#include "cli/invocation.hpp"
#include "sim/script.hpp"
#include "view/renderer.hpp"

namespace cresset::cli {

struct PlayOptions {
    std::filesystem::path map;
    std::optional<Size> size;
    bool isFullscreen = false;
    bool isClassic = false;
    bool isExploring = false;
    bool showsOverlay = false;
    std::uint64_t seed = defaultSeed;
    std::filesystem::path recording;  ///< Empty for none.
};
void play(const PlayOptions& options, Invocation& invocation);

struct RenderOptions {
    std::filesystem::path map;
    std::optional<Cell> at;
    std::optional<Direction> facing;
    Size size = defaultSize;
    bool isClassic = false;
    bool isTour = false;
    bool isExploring = false;
    PainterKind painter = PainterKind::Tuned;
    std::filesystem::path output;
};
void render(const RenderOptions& options, Invocation& invocation);

struct RunOptions {
    std::filesystem::path map;  ///< Or a save.
    std::vector<Word> words;
    std::optional<std::uint64_t> seed;
    std::vector<std::string> party;  ///< Empty for the default one.
    std::optional<Difficulty> difficulty;
    bool isExploring = false;
    // Each is empty if it isn't wanted.
    std::filesystem::path output;
    std::filesystem::path save;
    std::filesystem::path record;
};
void runWords(const RunOptions& options, Invocation& invocation);

struct AutoplayOptions {
    RunOptions game;  ///< With no words.
    bool isPlain = false;
    bool traces = false;
    int reloads = 10;
    std::string strength;  ///< Empty for the party as it is.
    std::string until;     ///< A level's stem, or empty.
};
void autoplay(const AutoplayOptions& options, Invocation& invocation);

struct ReplayOptions {
    std::filesystem::path file;
    std::filesystem::path frames;  ///< A folder, or empty for no pictures.
    Size size = defaultSize;
    // In ticks.
    std::int64_t from = 0;
    std::int64_t to = std::numeric_limits<std::int64_t>::max();
    int every = 4;
};
void replayFile(const ReplayOptions& options, Invocation& invocation);

struct RegressOptions {
    std::filesystem::path suite;
    bool updates = false;
    std::filesystem::path report;  ///< Empty for none.
};
void runRegression(const RegressOptions& options, Invocation& invocation);

struct InfoOptions {
    std::filesystem::path map;
    std::filesystem::path plan;  ///< Empty for none.
};
void info(const InfoOptions& options, Invocation& invocation);

struct CheckOptions {
    std::vector<std::filesystem::path> maps;  ///< With none, every one of the game and its mods.
    bool isStrict = false;
};
void check(const CheckOptions& options, Invocation& invocation);

/// The schema and the reference page of each format.
void writeFormats(const std::filesystem::path& folder, Invocation& invocation);

struct ConvertOptions {
    std::filesystem::path map;
    std::filesystem::path output;
    bool isForced = false;  ///< Replaces files that differ.
};
void convert(const ConvertOptions& options, Invocation& invocation);

struct SoundOptions {
    std::string name;
    std::filesystem::path output;
};
void writeSound(const SoundOptions& options, Invocation& invocation);

struct BakeOptions {
    std::vector<std::filesystem::path> models;
    std::filesystem::path output;  ///< Empty for the folder that goes with each model.
    bool isDraft = false;
    bool isForced = false;
};
void bakeModels(const BakeOptions& options, Invocation& invocation);

}  // namespace cresset::cli
