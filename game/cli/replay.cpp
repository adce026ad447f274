#include <nlohmann/json.hpp>

#include "cli/commands.hpp"
#include "cli/state.hpp"
#include "saves/recording.hpp"
#include "sim/hash.hpp"

namespace cresset::cli {

void replayFile(const std::filesystem::path& file, Invocation& invocation) {
    const Content content = loadContent(invocation.folders, invocation.problems);
    const std::optional<Replay> replayed = replay(content, file, invocation.problems);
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
