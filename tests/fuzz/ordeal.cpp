#include "ordeal.hpp"

#include <algorithm>
#include <stdexcept>

#include "saves/save_file.hpp"
#include "sim/hash.hpp"
#include "sim/tick.hpp"
#include "support/dice.hpp"
#include "support/random_game.hpp"
#include "view/renderer.hpp"

namespace cresset::fuzz {

namespace {

constexpr int ordealTicks = 100;
constexpr Size ordealFrame{32, 18};

void look(const World& world, Random& random) {
    Workers workers(1);
    Problems problems;
    const std::optional<Textures> textures = loadTextures(world, workers, problems);
    require(textures || problems.hasErrors(), "pictures that can't be loaded are reported");
    if (!textures) return;
    // The classic frame has one size, which is fifty times the small one.
    const Lens lens = oneIn(64, random) ? classicLens() : defaultLens(ordealFrame);
    Renderer renderer(*textures, workers);
    Image tuned;
    Image reference;
    renderer.render(world, lens, tuned, PainterKind::Tuned);
    renderer.render(world, lens, reference, PainterKind::Reference);
    require(tuned == reference, "the painters agree");
}

void play(World& world, Random& random) {
    Events events;
    for (int count = 0; count < ordealTicks; ++count) {
        if (oneIn(3, random)) execute(world, randomCommand(world, random), events);
        tick(world, events);
        events.clear();
    }
}

/// A save that is edited to a year of play, or a million kills, passes that limit in play and is put back to it.
bool isOfATallyAtItsLimit(const Problem& problem) {
    return problem.message.starts_with("tick must be") || problem.message.starts_with("kills must be");
}

void saveAndLoad(const Content& content, const Playthrough& game) {
    const Result<std::string> text = saveText(game, {.time = {}});
    require(text.has_value(), "a game can be saved");
    Problems problems;
    const std::optional<Playthrough> loaded = parseSave(content, *text, {}, problems);
    require(loaded.has_value(), "a game's own save loads\n" + linesOf(problems));
    if (std::ranges::any_of(problems.sorted(), isOfATallyAtItsLimit)) return;
    require(worldHash(loaded->world) == worldHash(game.world), "a save loads as it was\n" + linesOf(problems));
}

}  // namespace

void require(bool holds, std::string_view promise) {
    if (!holds) throw std::logic_error(fmt::format("broken promise: {}", promise));
}

void putThroughOrdeal(const Content& content, Playthrough game, std::uint64_t seed) {
    Random random{seed};
    // One view a run, as it costs more than all the ticks.
    const bool looksFirst = random.between(0, 1) == 0;
    if (looksFirst) look(game.world, random);
    play(game.world, random);
    if (!looksFirst) look(game.world, random);
    saveAndLoad(content, game);
}

}  // namespace cresset::fuzz
