// Plays sounds that start and end. Its thread makes each the first time that it is wanted, and places it.
#pragma once

#include <array>
#include <atomic>
#include <condition_variable>
#include <map>
#include <memory>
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
    using Sounds = std::shared_ptr<const Catalogue<Sound>>;

    /// For the sounds that start from now on.
    void setVolume(float percent) { volume_ = percent; }
    void play(const Sounds& sounds, const sound::Heard& heard);

private:
    static constexpr std::size_t channelCount = 48;

    struct Channel {
        sf::SoundBuffer buffer;
        sf::Sound sound;
    };

    struct Request {
        Sounds sounds;
        sound::Heard heard;
    };

    std::vector<Request> awaitRequests(const std::stop_token& stop);
    void start(const Request& request);
    const sound::Clip& clipFor(const sound::Heard& heard);
    Channel& freeChannel();

    std::atomic<float> volume_ = 100;
    std::mutex mutex_;
    std::condition_variable_any requested_;
    std::vector<Request> requests_;

    // The thread's own.
    Sounds sounds_;  ///< That the takes are of.
    std::map<std::pair<Id<Sound>, int>, sound::Clip> takes_;
    std::array<Channel, channelCount> channels_;

    /// Last, so that it starts after all that it uses, and stops before.
    std::jthread thread_{[this](const std::stop_token& stop) {
        while (!stop.stop_requested()) {
            for (const Request& request : awaitRequests(stop)) start(request);
        }
    }};
};

}  // namespace cresset::platform
