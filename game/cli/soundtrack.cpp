#include "cli/soundtrack.hpp"

#include "sound/hearing.hpp"

namespace cresset::cli {

Soundtrack::Soundtrack(const Content& content, Id<Sound> titleAmbience, Problems& problems)
    : content_(content), titleAmbience_(titleAmbience), audio_(platform::Audio::open(content.sounds, problems)) {}

void Soundtrack::follow(const ui::App& app) {
    if (!audio_) return;
    setVolumes(app.settings());
    if (const std::optional<Cue> chime = app.chime()) play(*chime);
    const ui::Game* const game = app.game();
    if (game == nullptr) return audio_->setAmbience(titleAmbience_);
    audio_->setAmbience(sound::ambienceOf(game->world()));
    for (const sound::Heard& heard : sound::hear(game->world(), app.events())) audio_->play(heard);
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
    if (const std::optional<sound::Heard> heard = sound::hear(content_, cue)) audio_->play(*heard);
}

}  // namespace cresset::cli
