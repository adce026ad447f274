#include "ui/app/settings.hpp"

#include "base/files.hpp"
#include "base/text.hpp"
#include "formats/formats.hpp"
#include "saves/stored_text.hpp"
#include "xml/document.hpp"
#include "xml/escapes.hpp"

namespace cresset::ui {
namespace {

constexpr std::array<std::string_view, Bindings::placeCount> placeNames{"key", "key2", "key3", "pad", "pad2"};

/// The one list of the simple settings, for reading and for writing.
template <class AnySettings, class Visitor>
void forEachSetting(AnySettings& settings, Visitor& visit) {
    visit("difficulty", settings.difficulty, difficultyNames);
    visit("turn_based", settings.isTurnBased);
    visit("hints", settings.showsHints);
    visit("fullscreen", settings.isFullscreen);
    visit("lens", settings.lens, lensNames);
    visit("hud_scale", settings.hudScale, hudScaleRange);
    visit("brightness", settings.brightness, brightnessRange);
    visit("render_scale", settings.renderScale, renderScaleRange);
    visit("reduced_motion", settings.reducesMotion);
    visit("reduced_flicker", settings.reducesFlicker);
    visit("volume", settings.volume, volumeRange);
    visit("effects_volume", settings.effectsVolume, volumeRange);
    visit("ambience_volume", settings.ambienceVolume, volumeRange);
}

struct SettingReader {
    const xml::Element& root;

    xml::Value read(std::string_view name) const { return root.childText(name); }
    void operator()(std::string_view name, bool& flag) const { flag = read(name).flag().value_or(flag); }
    void operator()(std::string_view name, int& percent, Range range) const {
        percent = read(name).integer(range.low, range.high).value_or(percent);
    }
    template <class Enum>
    void operator()(std::string_view name, Enum& chosen, xml::Names names) const {
        chosen = read(name).choice<Enum>(names).value_or(chosen);
    }
};

struct SettingWriter {
    std::string text;

    void write(std::string_view name, std::string_view value) {
        text += fmt::format("  <{0}>{1}</{0}>\n", name, xml::escaped(value));
    }
    void operator()(std::string_view name, bool flag) { write(name, flag ? "yes" : "no"); }
    void operator()(std::string_view name, int percent, Range /*range*/) { write(name, std::to_string(percent)); }
    template <class Enum>
    void operator()(std::string_view name, Enum chosen, xml::Names names) {
        write(name, names[static_cast<std::size_t>(chosen)]);
    }
};

std::optional<Key> readKey(const xml::Value& value, Device device) {
    if (!value) return std::nullopt;
    for (std::size_t index = 0; index < keyNames.size(); ++index) {
        const auto named = static_cast<Key>(index);
        if (deviceOf(named) == device && sameWord(nameOf(named), value.text())) return named;
    }
    return value.mustBe(device == Device::Keyboard ? "a key, such as W or Space" : "a gamepad's, such as Pad A");
}

void readBinding(const xml::Element& bind, Bindings& bindings) {
    std::array<std::string_view, allActions.size()> names;
    std::ranges::transform(actionNames, names.begin(), &ActionName::name);
    const std::optional<Action> action = bind["action"].choice<Action>(names);
    if (!action) return;
    for (int place = 0; place < Bindings::placeCount; ++place) {
        const xml::Value value = bind[placeNames[place]];
        const std::optional<Key> bound = readKey(value, Bindings::deviceAt(place));
        if (bound || !value) bindings.bind(*action, place, bound);
    }
}

void readModChoice(const xml::Value& value, std::vector<std::string>& mods) {
    if (!value) return;
    const std::string name = storedText(value);
    if (name.empty() || name.starts_with('.') || name.find('/') != std::string::npos) {
        value.mustBe("the name of a folder or a zip in the mods folder");
    } else if (std::ranges::count(mods, name) == 0) {
        mods.push_back(name);
    }
}

std::optional<Settings> readSettings(const std::filesystem::path& file, Problems& problems) {
    const std::optional<xml::Document> document = xml::Document::load(file, formats::named("settings"), problems);
    if (!document) return std::nullopt;
    Settings settings;
    SettingReader reader{document->root()};
    forEachSetting(settings, reader);
    for (const xml::Element& child : document->root().children()) {
        if (child.is("bind")) readBinding(child, settings.bindings);
        if (child.is("mod")) readModChoice(child["file"], settings.mods);
        if (child.is("learnt")) settings.learntHints.emplace(child.text().text());
    }
    return settings;
}

std::string settingsText(const Settings& settings) {
    SettingWriter writer{fmt::format("<settings format=\"{}\">\n", formats::named("settings").version)};
    forEachSetting(settings, writer);
    for (const Action action : allActions) {
        writer.text += fmt::format("  <bind action=\"{}\"", nameOf(action));
        for (int place = 0; place < Bindings::placeCount; ++place) {
            if (const std::optional<Key> bound = settings.bindings.at(action, place))
                writer.text += fmt::format(" {}=\"{}\"", placeNames[place], xml::escaped(nameOf(*bound)));
        }
        writer.text += "/>\n";
    }
    for (const std::string& mod : settings.mods) writer.text += fmt::format("  <mod{}/>\n", attributeText("file", mod));
    for (const std::string& hint : settings.learntHints) writer.write("learnt", hint);
    return writer.text + "</settings>\n";
}

std::filesystem::path previousSettings(std::filesystem::path file) { return file += ".bak"; }

}  // namespace

Settings loadSettings(const std::filesystem::path& file, Problems& problems) {
    if (!isFile(file)) return {};
    Problems found;
    std::optional<Settings> settings = readSettings(file, found);
    if (!settings && isFile(previousSettings(file))) {
        found.warning({file}, "the previous settings are used instead");
        settings = readSettings(previousSettings(file), found);
    }
    for (const Problem& problem : found.sorted()) problems.warning(problem.location, problem.message);
    return settings.value_or(Settings());
}

Result<void> saveSettings(const std::filesystem::path& file, const Settings& settings) {
    const Result<std::string> previous = readFile(file, mebibyte);
    const Result<void> kept = previous ? writeFile(previousSettings(file), *previous) : Result<void>();
    return kept ? writeFile(file, settingsText(settings)) : kept;
}

}  // namespace cresset::ui
