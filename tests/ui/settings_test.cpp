#include "ui/app/settings.hpp"

#include <gmock/gmock.h>

#include "support/scratch.hpp"

namespace cresset::ui {
namespace {

using testing::HasSubstr;

/// What tests/ui/format1/settings.xml says: nothing in it is as it is by default.
Settings unusualSettings() {
    Settings settings{
        Difficulty::Hard, true, false, {"hood", "a<b"}, true, LensKind::Classic, 120, 140, 50, true, true, 35, 60, 0};
    settings.bindings.bind(Action::Forward, 0, key("Z"));
    settings.bindings.bind(Action::Map, 1, key("'"));
    settings.bindings.bind(Action::Log, 4, key("Pad 12"));
    return settings;
}

class SettingsFile : public testing::Test {
protected:
    Settings read(std::string_view text) { return loadSettings(folder.write("settings.xml", text), problems); }

    Scratch folder;
    std::filesystem::path file = folder / "settings.xml";
    Problems problems;
};

TEST_F(SettingsFile, Format1StillReads) {
    EXPECT_TRUE(loadSettings(projectFolder() / "tests/ui/format1/settings.xml", problems) == unusualSettings());
    EXPECT_EQ(linesOf(problems), "");
}

TEST_F(SettingsFile, WhatIsSavedComesBack) {
    for (const Settings& settings : {Settings(), unusualSettings()}) {
        ASSERT_TRUE(saveSettings(file, settings));
        EXPECT_TRUE(loadSettings(file, problems) == settings);
    }
    EXPECT_EQ(linesOf(problems), "");
}

TEST_F(SettingsFile, NoFileIsTheDefaultsAndNoProblem) {
    EXPECT_TRUE(loadSettings(file, problems) == Settings());
    EXPECT_EQ(linesOf(problems), "");
}

TEST_F(SettingsFile, ItReadsAsAnEditorSavesIt) {
    const Settings settings = read(
        "\xef\xbb\xbf<Settings>\r\n<!-- mine --><Volume> 20 </Volume>\r\n<bind action='MAP' key=' num 3 "
        "'/></Settings>");
    EXPECT_EQ(settings.volume, 20);
    EXPECT_EQ(settings.bindings.actionOf(key("Num 3")), Action::Map);
    EXPECT_EQ(linesOf(problems), "");
}

TEST_F(SettingsFile, ABadValueIsAWarningAndCostsOnlyItself) {
    const Settings settings =
        read("<settings>\n<hud_scale>0</hud_scale><volume>20</volume>\n<bind action='map' key='Pad A'/></settings>");
    EXPECT_EQ(settings.hudScale, 100);
    EXPECT_EQ(settings.volume, 20);
    EXPECT_EQ(settings.bindings.actionOf(key("M")), Action::Map);
    EXPECT_FALSE(problems.hasErrors());
    EXPECT_THAT(linesOf(problems), testing::AllOf(HasSubstr("settings.xml:2:"), HasSubstr("settings.xml:3:")));
}

TEST_F(SettingsFile, ADamagedOrNewerFileGivesWayToThePreviousOne) {
    ASSERT_TRUE(saveSettings(file, unusualSettings()));
    ASSERT_TRUE(saveSettings(file, {}));
    for (const std::string_view text : {"", "<settings><vol", "<settings format='2'/>"})
        EXPECT_TRUE(read(text) == unusualSettings()) << text;
    EXPECT_FALSE(problems.hasErrors());
    EXPECT_THAT(linesOf(problems), HasSubstr("the previous settings are used"));
}

TEST(Bindings, EveryActionHasAKeyOfItsOwn) {
    const Bindings bindings;
    for (const Action action : allActions) {
        EXPECT_TRUE(bindings.at(action, 0)) << nameOf(action);
        for (int place = 0; place < Bindings::placeCount; ++place) {
            const std::optional<Key> bound = bindings.at(action, place);
            EXPECT_TRUE(!bound ||
                        (bindings.actionOf(*bound) == action && deviceOf(*bound) == Bindings::deviceAt(place)))
                << nameOf(action);
        }
    }
}

TEST(Bindings, WithNoKeysAtAllTheMenusStillWork) {
    Bindings bindings;
    for (const Action action : allActions) {
        for (int place = 0; place < Bindings::placeCount; ++place) bindings.bind(action, place, std::nullopt);
    }
    EXPECT_EQ(bindings.actionOf(KeyDown{key("Esc")}), Action::Pause);
    EXPECT_EQ(bindings.navOf(key("Down")), Nav::Down);
    EXPECT_EQ(bindings.navOf(key("Enter")), Nav::Confirm);
}

TEST(Bindings, AGamepadHasAllThatIsNotOnAPage) {
    for (const Action action : allActions)
        EXPECT_TRUE(action > Action::Map || Bindings().at(action, 3)) << nameOf(action);
}

}  // namespace
}  // namespace cresset::ui
