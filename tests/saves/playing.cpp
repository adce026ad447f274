#include "playing.hpp"

#include <stdexcept>

namespace cresset {

void playWords(Playthrough& game, std::string_view words, Recorder* recorder) {
    const std::vector<Word> script = parseScript(words).value();
    for (const Word& word : script) {
        const Verdict verdict = perform(game.world, word, driverOf(game.world, recorder));
        if (isRefusal(verdict))
            throw std::runtime_error(fmt::format("{}: {}", wordOf(std::get<Command>(word)), reasonFor(verdict)));
    }
}

Playthrough gameAfter(std::string_view words, const NewGame& start, const Content& content) {
    Problems problems;
    std::optional<Playthrough> game = startPlaythrough(content, start, problems);
    if (!game || !problems.sorted().empty()) throw std::runtime_error(linesOf(problems));
    playWords(*game, words);
    return std::move(*game);
}

std::string withReplaced(std::string text, std::string_view old, std::string_view with) {
    const std::size_t at = text.find(old);
    if (at == std::string::npos) throw std::runtime_error(fmt::format("no {} in {}", old, text));
    return text.replace(at, old.size(), with);
}

std::string withoutChecksum(std::string save) {
    constexpr std::size_t digits = 16;
    return save.replace(save.find('"') + 1, digits, "none");
}

}  // namespace cresset
