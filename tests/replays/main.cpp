// Replays recordings, or records a script, with no more of the engine than that takes: it is built twice.
#include "base/files.hpp"
#include "saves/recording.hpp"
#include "sim/hash.hpp"
#include "sim/script.hpp"

namespace cresset {
namespace {

namespace fs = std::filesystem;

constexpr std::string_view usage = "usage: cresset-replays GAME-FOLDER RECORDING... | SCRIPT.words...";

/// Beside the script. Every word of it must be one that can be done, so that it still tests what it was written for.
void record(const Content& content, const fs::path& script, Problems& problems) {
    const auto words = readFile(script, mebibyte).and_then(parseScript);
    if (!words) return problems.error({script}, words.error());
    std::optional<Playthrough> game = startPlaythrough(content, {}, problems);
    if (!game) return;
    Recorder recorder(*game);
    const Driver driver = driverOf(game->world, &recorder);
    for (std::size_t index = 0; index < words->size(); ++index) {
        const Verdict verdict = perform(game->world, (*words)[index], driver);
        if (isRefusal(verdict)) problems.error({script}, fmt::format("word {}: {}", index + 1, reasonFor(verdict)));
    }
    const Result<void> written = recorder.write(fs::path(script).replace_extension(".xml"), game->world);
    if (!written) problems.error({script}, written.error());
}

bool play(const Content& content, const fs::path& file) {
    Problems problems;
    if (file.extension() == ".words") {
        record(content, file, problems);
    } else if (const std::optional<Replay> replayed = replay(content, file, problems)) {
        const World& world = replayed->game.world;
        fmt::print("{}: tick {}, hash {}\n", file.filename().native(), world.now.count(), hashText(worldHash(world)));
    }
    for (const Problem& problem : problems.sorted()) fmt::print(stderr, "{}\n", describe(problem));
    return problems.sorted().empty();
}

bool playAll(std::span<char*> arguments) {
    if (arguments.size() < 2) throw std::runtime_error(std::string(usage));
    Problems problems;
    const Content content = loadContent({arguments[0]}, problems);
    if (problems.hasErrors()) throw std::runtime_error(describe(problems.sorted().front()));
    bool isWell = true;
    for (const char* file : arguments.subspan(1)) isWell = play(content, file) && isWell;
    return isWell;
}

}  // namespace
}  // namespace cresset

int main(int argc, char** argv) {
    try {
        return cresset::playAll(std::span(argv + 1, argv + argc)) ? 0 : 1;
    } catch (const std::exception& error) {
        fmt::print(stderr, "{}\n", error.what());
        return 1;
    }
}
