#include "audio/ambience_player.hpp"

namespace cresset::platform {

AmbiencePlayer::AmbiencePlayer(const Catalogue<Sound>& sounds) : sounds_(sounds) {
    initialize(2, sound::sampleRate);
    play();
}

AmbiencePlayer::~AmbiencePlayer() { stop(); }

bool AmbiencePlayer::onGetData(Chunk& chunk) {
    constexpr double chunkSeconds = 0.2;
    const Id<Sound> wanted = wanted_;
    // Making a loop may take longer than what is queued will last, but by then that is silence.
    if (wanted != playing_ && loop_.isSilent()) {
        playing_ = wanted;
        loop_ = wanted ? sound::Loop(sound::clipOf(sounds_[wanted]), sounds_[wanted].speed) : sound::Loop();
    }
    const double volume = wanted && wanted == playing_ ? sounds_[wanted].volume : 0;
    samples_ = sound::atTheEars(loop_.next(sound::samplesIn(chunkSeconds), volume));
    chunk = {samples_.data(), samples_.size()};
    return true;
}

}  // namespace cresset::platform
