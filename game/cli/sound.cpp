#include <nlohmann/json.hpp>

#include "base/files.hpp"
#include "cli/commands.hpp"
#include "cli/names.hpp"
#include "sound/clip_maker.hpp"

namespace cresset::cli {

void writeSound(const SoundOptions& options, Invocation& invocation) {
    Problems& problems = invocation.problems;
    const Content content = loadContent(invocation.folders, problems);
    sound::checkSoundFiles(content.sounds, problems);
    if (problems.hasErrors()) return;
    const Id<Sound> id = findNamed(content.sounds, options.name, "sound", problems);
    if (!id) return;
    sound::Clip clip = sound::clipOf(content.sounds[id]);
    clip.rate = static_cast<int>(clip.rate * content.sounds[id].speed);
    if (const Result<void> written = writeFile(options.output, sound::encodeWav(clip)); !written) {
        return problems.error({options.output}, written.error());
    }
    const double seconds = sound::shareOf(clip.left.size(), clip.rate);
    invocation.say(fmt::format("Wrote {:.2f} seconds to {}.", seconds, options.output.string()));
    invocation.answer({{"file", options.output.string()}, {"seconds", seconds}});
}

}  // namespace cresset::cli
