// Plays sounds that start and end. Its thread makes each the first time that it is wanted, and places it.
#pragma once

#include <array>
#include <atomic>
#include <condition_variable>
#include <map>
#include <mutex>
#include <thread>
#include <vector>

#include <SFML/Audio/Sound.hpp>
#include <SFML/Audio/SoundBuffer.hpp>

#include "sound/clip_maker.hpp"
#include "sound/heard.hpp"

namespace cresset::platform {

class EffectPlayer {
public:
    explicit EffectPlayer(const Catalogue<Sound>& sounds) : sounds_(sounds) {}

    /// For the sounds that start from now on.
    void setVolume(float percent) { volume_ = percent; }
    void play(const sound::Heard& heard);

private:
    static constexpr std::size_t channelCount = 48;

    struct Channel {
        sf::SoundBuffer buffer;
        sf::Sound sound;
    };

    std::vector<sound::Heard> awaitRequests(const std::stop_token& stop);
    void start(const sound::Heard& heard);
    const sound::Clip& clipFor(const sound::Heard& heard);
    Channel& freeChannel();

    const Catalogue<Sound>& sounds_;
    std::atomic<float> volume_ = 100;
    std::mutex mutex_;
    std::condition_variable_any requested_;
    std::vector<sound::Heard> requests_;

    // The thread's own.
    std::map<std::pair<Id<Sound>, int>, sound::Clip> takes_;
    std::array<Channel, channelCount> channels_;

    /// Last, so that it starts after all that it uses, and stops before.
    std::jthread thread_{[this](const std::stop_token& stop) {
        while (!stop.stop_requested()) {
            for (const sound::Heard& heard : awaitRequests(stop)) start(heard);
        }
    }};
};

}  // namespace cresset::platform
