#include "audio/effect_player.hpp"

#include <algorithm>
#include <utility>

namespace cresset::platform {

void EffectPlayer::play(const Sounds& sounds, const sound::Heard& heard) {
    if (volume_ == 0) return;
    const std::scoped_lock lock(mutex_);
    // On a machine that can't keep up, fewer sounds are better than ever later ones.
    if (requests_.size() < channelCount) requests_.push_back({sounds, heard});
    requested_.notify_one();
}

std::vector<EffectPlayer::Request> EffectPlayer::awaitRequests(const std::stop_token& stop) {
    std::unique_lock lock(mutex_);
    requested_.wait(lock, stop, [&] { return !requests_.empty(); });
    return std::exchange(requests_, {});
}

void EffectPlayer::start(const Request& request) {
    if (std::exchange(sounds_, request.sounds) != request.sounds) takes_.clear();
    const sound::Heard& heard = request.heard;
    const sound::Clip& clip = clipFor(heard);
    if (clip.left.empty()) return;
    // In stereo, which OpenAL plays as it is. SFML can place a sound, but can't muffle one.
    const std::vector<std::int16_t> samples = sound::atTheEars(clip, heard.arrival);
    Channel& channel = freeChannel();
    channel.sound.resetBuffer();
    if (!channel.buffer.loadFromSamples(samples.data(), samples.size(), 2, clip.rate)) return;
    channel.sound.setBuffer(channel.buffer);
    channel.sound.setPitch(static_cast<float>(heard.speed));
    channel.sound.setVolume(volume_);
    channel.sound.play();
}

const sound::Clip& EffectPlayer::clipFor(const sound::Heard& heard) {
    const int take = (*sounds_)[heard.sound].file.path().empty() ? heard.take : 0;
    const auto [entry, isNew] = takes_.try_emplace({heard.sound, take});
    if (isNew) entry->second = sound::clipOf((*sounds_)[heard.sound], take);
    return entry->second;
}

/// If all are busy, the one that is nearest its end, where there is little left but echo.
EffectPlayer::Channel& EffectPlayer::freeChannel() {
    return *std::ranges::min_element(channels_, {}, [](const Channel& channel) {
        const bool isBusy = channel.sound.getStatus() == sf::Sound::Playing;
        return isBusy ? (channel.buffer.getDuration() - channel.sound.getPlayingOffset()).asMicroseconds() : 0;
    });
}

}  // namespace cresset::platform
