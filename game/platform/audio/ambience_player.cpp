#include "audio/ambience_player.hpp"

#include <thread>

namespace cresset::platform {

AmbiencePlayer::AmbiencePlayer() {
    initialize(2, sound::sampleRate);
    play();
}

AmbiencePlayer::~AmbiencePlayer() { stop(); }

void AmbiencePlayer::fadeTo(std::shared_ptr<const Sound> sound) {
    const std::scoped_lock lock(mutex_);
    wanted_ = std::move(sound);
}

std::shared_ptr<const Sound> AmbiencePlayer::wanted() {
    const std::scoped_lock lock(mutex_);
    return wanted_;
}

bool AmbiencePlayer::onGetData(Chunk& chunk) {
    constexpr double chunkSeconds = 0.2;
    // Once the device is lost, SFML asks for more with no pause. Its stream goes on saying that it plays.
    // NOLINTNEXTLINE(bugprone-parent-virtual-call)
    if (sf::SoundSource::getStatus() == Stopped) std::this_thread::sleep_for(std::chrono::milliseconds(10));
    const std::shared_ptr<const Sound> next = wanted();
    // Making a loop may take longer than what is queued will last, but by then that is silence.
    if (next != playing_ && loop_.isSilent()) {
        playing_ = next;
        loop_ = next ? sound::Loop(sound::clipOf(*next), next->speed) : sound::Loop();
    }
    const double volume = next && next == playing_ ? next->volume : 0;
    samples_ = sound::atTheEars(loop_.next(sound::samplesIn(chunkSeconds), volume));
    chunk = {samples_.data(), samples_.size()};
    return true;
}

}  // namespace cresset::platform
