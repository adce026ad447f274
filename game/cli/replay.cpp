#include <nlohmann/json.hpp>

#include "cli/commands.hpp"
#include "cli/state.hpp"
#include "saves/recording.hpp"
#include "sim/hash.hpp"
#include "ui/app/spectator.hpp"

namespace cresset::cli {
namespace {

/// Writes the frames that the options ask for, and stops at the first that fails.
class Film {
public:
    Film(const ReplayOptions& options, Invocation& invocation)
        : options_(options), invocation_(invocation), frame_(options.size) {}

    void follow(const World& world, const Events& events) {
        const std::int64_t tick = world.now.count();
        if (hasFailed_ || tick > options_.to) return;
        if (!spectator_) {
            std::optional<ui::Font> font = ui::Font::load(invocation_.problems);
            hasFailed_ = !font;
            if (!font) return;
            spectator_.emplace(world, std::move(*font), invocation_.workers);
        }
        spectator_->follow(world, events);
        if (tick < options_.from || tick % options_.every != 0) return;
        hasFailed_ = !spectator_->paint(world, frame_, invocation_.problems) ||
                     !invocation_.save(options_.frames / fmt::format("{:07}.png", tick), frame_);
    }

private:
    const ReplayOptions& options_;
    Invocation& invocation_;
    Image frame_;
    std::optional<ui::Spectator> spectator_;
    bool hasFailed_ = false;
};

}  // namespace

void replayFile(const ReplayOptions& options, Invocation& invocation) {
    const Content content = loadContent(invocation.folders, invocation.problems);
    Film film(options, invocation);
    const Onlooker onlooker = options.frames.empty() ? Onlooker() : std::bind_front(&Film::follow, &film);
    const std::optional<Replay> replayed = replay(content, options.file, invocation.problems, onlooker);
    if (!replayed) return;
    const World& world = replayed->game.world;
    Json answer{{"matches", replayed->matches()},
                {"sameRules", replayed->hasSameRules},
                {"sameContent", replayed->hasSameContent},
                {"firstDifference", replayed->firstDifference ? Json(replayed->firstDifference->count()) : Json()}};
    answer.update(stateOf(world));
    if (replayed->matches()) {
        invocation.say(fmt::format("the replay matches to its end: tick {}, hash {}", world.now.count(),
                                   hashText(worldHash(world))));
    } else {
        answer["problems"] = toJson(invocation.problems);
        if (!replayed->firstDifference) invocation.say("no tick differs, though");
    }
    invocation.answer(answer);
}

}  // namespace cresset::cli
