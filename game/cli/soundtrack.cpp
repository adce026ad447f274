#include "cli/soundtrack.hpp"

#include "sound/hearing.hpp"

namespace cresset::cli {

Soundtrack::Soundtrack(const Content& content, Problems& problems)
    : content_(&content), audio_(platform::Audio::open(content.sounds, problems)) {}

void Soundtrack::follow(const ui::App& app) {
    const World* const world = app.shownWorld();
    if (!audio_ || world == nullptr) return;
    if (std::exchange(content_, world->content) != world->content) audio_->setSounds(content_->sounds);
    setVolumes(app.settings());
    if (const std::optional<Cue> chime = app.chime()) play(*chime);
    audio_->setAmbience(sound::ambienceOf(*world));
    if (app.game() == nullptr) return;
    for (const sound::Heard& heard : sound::hear(*world, app.events())) audio_->play(heard);
}

void Soundtrack::setVolumes(const ui::Settings& settings) {
    const auto shareOfFull = [&](int percent) { return settings.volume / 100.0 * percent / 100.0; };
    const double effects = shareOfFull(settings.effectsVolume);
    audio_->setVolumes({effects, shareOfFull(settings.ambienceVolume)});

    // Nothing happens while the options are open, so a sample tells the player what the slider has done.
    const bool hasChanged = effectsVolume_ && *effectsVolume_ != effects;
    effectsVolume_ = effects;
    if (hasChanged) play(Cue::Hit);
}

void Soundtrack::play(Cue cue) {
    if (const std::optional<sound::Heard> heard = sound::hear(*content_, cue)) audio_->play(*heard);
}

}  // namespace cresset::cli
