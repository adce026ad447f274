// The settings, each of which takes effect as it is changed.
#include "ui/menus/bindings_list.hpp"
#include "ui/menus/menus.hpp"
#include "ui/menus/play_options.hpp"
#include "ui/paint/look.hpp"

namespace cresset::ui {
namespace {

constexpr std::array<std::string_view, 4> optionTabs{"Game", "Picture", "Sound", "Controls"};

constexpr auto aboutOptions = std::to_array<std::pair<std::string_view, std::string_view>>({
    {"Hints", "A short hint teaches each thing the first time that it matters."},
    {"Give all hints again", "Forgets which hints you have been given."},
    {"Lens", "The classic lens is the picture of 1987: 224 by 136 pixels, and whole steps."},
    {"HUD scale", "The size of the portraits, the compass and the messages."},
    {"Brightness", "It doesn't change what monsters can see."},
    {"Render scale", "Lower is faster, and softer. Text stays sharp."},
    {"Reduced motion", "The view never bobs, bumps or shakes."},
    {"Reduced flicker", "Lamps burn steadily, and nothing flashes."},
    {"Effects", "Steps, blows, doors and monsters. You can hear which side a sound comes from."},
    {"Ambience", "The sound of the place."},
});

Rect nextOptionRow(Rect& rest) { return rest.cutTop(48, 6).inset(40, 0); }

void gameOptions(Ui& ui, Shell& shell, Rect rest) {
    difficultyRow(ui, shell, nextOptionRow(rest));
    timeRow(ui, shell, nextOptionRow(rest));
    toggle(ui, "Hints", nextOptionRow(rest), shell.settings.showsHints);
    rest.cutTop(10);
    if (button(ui, "Give all hints again", nextOptionRow(rest).inset(260, 2),
               {.isEnabled = !shell.settings.learntHints.empty()}))
        shell.settings.learntHints.clear();
}

void pictureOptions(Ui& ui, Settings& settings, Rect rest) {
    constexpr std::array<std::string_view, lensNames.size()> lenses{"Default", "Classic"};
    toggle(ui, "Fullscreen", nextOptionRow(rest), settings.isFullscreen);
    auto lens = static_cast<int>(settings.lens);
    choice(ui, "Lens", nextOptionRow(rest), lens, lenses);
    settings.lens = static_cast<LensKind>(lens);
    percentSlider(ui, "HUD scale", nextOptionRow(rest), settings.hudScale, hudScaleRange);
    percentSlider(ui, "Brightness", nextOptionRow(rest), settings.brightness, brightnessRange);
    percentSlider(ui, "Render scale", nextOptionRow(rest), settings.renderScale, renderScaleRange);
    toggle(ui, "Reduced motion", nextOptionRow(rest), settings.reducesMotion);
    toggle(ui, "Reduced flicker", nextOptionRow(rest), settings.reducesFlicker);
}

void soundOptions(Ui& ui, Settings& settings, Rect rest) {
    percentSlider(ui, "Volume", nextOptionRow(rest), settings.volume, volumeRange);
    percentSlider(ui, "Effects", nextOptionRow(rest), settings.effectsVolume, volumeRange);
    percentSlider(ui, "Ambience", nextOptionRow(rest), settings.ambienceVolume, volumeRange);
}

class OptionsPage final : public Page {
public:
    /// The view is there to judge the picture by.
    float shade() const override { return tab_ == Picture ? 0 : Page::shade(); }

    void run(Ui& ui, Shell& shell) override {
        Sheet page = sheet(ui, "Options", {940, 640});
        if (page.isClosed) return shell.pages.close();
        tabs(ui, page.body.cutTop(42, 18), tab_, optionTabs);
        const Rect foot = page.body.cutBottom(36, 8);
        if (tab_ == Play) gameOptions(ui, shell, page.body);
        if (tab_ == Picture) pictureOptions(ui, shell.settings, page.body);
        if (tab_ == Sound) soundOptions(ui, shell.settings, page.body);
        if (tab_ == Controls) bindingsList(ui, shell, page.body);
        paintPanel(ui.canvas, foot, Panel::Well);
        ui.canvas.text(about(ui.focused(), shell), foot.inset(12, 0), {18, ink::muted, Align::Centre});
    }

private:
    enum Tab : std::uint8_t { Play, Picture, Sound, Controls };

    std::string about(std::string_view name, const Shell& shell) const {
        const KeyNames keys = shell.keys();
        if (tab_ == Controls) {
            return fmt::format("{} or a click changes a key. {} or a right click clears it.", keys[Nav::Confirm],
                               keys[Nav::Erase]);
        }
        for (const auto& [option, words] : aboutOptions) {
            if (option == name) return std::string(words);
        }
        if (std::string words = aboutPlayOption(name, shell); !words.empty()) return words;
        return fmt::format("{} and {} turn the page. {} goes back.", keys[Nav::Previous], keys[Nav::Next],
                           keys[Nav::Back]);
    }

    int tab_ = Play;
};

}  // namespace

std::unique_ptr<Page> optionsPage() { return std::make_unique<OptionsPage>(); }

}  // namespace cresset::ui
