#include "audio/audio.hpp"

#include <cstdio>
#include <sstream>

#include <SFML/Audio/SoundBuffer.hpp>
#include <SFML/System/Err.hpp>
#include <fcntl.h>
#include <unistd.h>

#include "audio/ambience_player.hpp"
#include "audio/effect_player.hpp"
#include "sound/clip_maker.hpp"

namespace cresset::platform {
namespace {

/// While it lasts, what is written to standard error is lost.
class MutedStandardError {
public:
    MutedStandardError() {
        const int sink = ::open("/dev/null", O_WRONLY | O_CLOEXEC);
        dup2(sink, STDERR_FILENO);
        close(sink);
    }
    ~MutedStandardError() {
        dup2(original_, STDERR_FILENO);
        close(original_);
    }
    MutedStandardError(const MutedStandardError&) = delete;
    MutedStandardError& operator=(const MutedStandardError&) = delete;

private:
    int original_ = dup(STDERR_FILENO);
};

/// SFML keeps the device open for as long as any buffer lives, and tells of a failure only by complaining. Null then.
std::unique_ptr<sf::SoundBuffer> holdDevice() {
    const MutedStandardError muted;  // ALSA and OpenAL write a line for each thing that they try
    std::stringbuf complaints;
    std::streambuf* const usual = sf::err().rdbuf(&complaints);
    auto holder = std::make_unique<sf::SoundBuffer>();
    if (!complaints.str().empty()) holder.reset();
    sf::err().rdbuf(usual);
    return holder;
}

class SfmlAudio final : public Audio {
public:
    explicit SfmlAudio(const Catalogue<Sound>& sounds) : sounds_(std::make_shared<const Catalogue<Sound>>(sounds)) {}

    void setSounds(const Catalogue<Sound>& sounds) override {
        sounds_ = std::make_shared<const Catalogue<Sound>>(sounds);
    }
    void setVolumes(Volumes volumes) override {
        effects_.setVolume(percentFor(volumes.effects));
        ambience_.setVolume(percentFor(volumes.ambience));
    }
    void play(const sound::Heard& heard) override { effects_.play(sounds_, heard); }
    void setAmbience(Id<Sound> sound) override {
        ambience_.fadeTo(sound ? std::shared_ptr<const Sound>(sounds_, &(*sounds_)[sound]) : nullptr);
    }

private:
    static float percentFor(double volume) { return static_cast<float>(100 * volume * volume); }

    /// A copy, which the players' threads keep for as long as they need.
    std::shared_ptr<const Catalogue<Sound>> sounds_;
    EffectPlayer effects_;
    AmbiencePlayer ambience_;
};

}  // namespace

std::unique_ptr<Audio> Audio::open(const Catalogue<Sound>& sounds, Problems& problems) {
    const std::unique_ptr<sf::SoundBuffer> device = holdDevice();
    if (!device) {
        problems.warning({}, "there is no audio device, so the game is silent");
        return nullptr;
    }
    sound::probeSoundFiles(sounds, problems);
    return std::make_unique<SfmlAudio>(sounds);
}

}  // namespace cresset::platform
