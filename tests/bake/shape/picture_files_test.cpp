#include "bake/picture_files.hpp"

#include <gmock/gmock.h>

#include "base/files.hpp"
#include "image/decode.hpp"
#include "models.hpp"

namespace cresset::recipes {
namespace {

namespace fs = std::filesystem;

class PictureFiles : public testing::Test {
protected:
    PictureFiles() {
        writeLibrary("colour='#f00'");
        writeModel("<ball at='0 4 0' radius='3' material='skin'/>");
    }

    void writeLibrary(const std::string& look) const {
        mod.write("gfx/models/monsters/skins.xml", "<materials><material name='skin' " + look + "/></materials>");
    }
    void writeModel(const std::string& body) const {
        mod.write(model, "<model library='skins' views='front' density='2'>" + body + "</model>");
    }
    bool bake(const BakeOrder& order = {}) {
        return bakeToFiles(model, {pictures}, workers, problems, order).has_value();
    }
    bool isUpToDate(BakeQuality quality = BakeQuality::Final) const {
        return upToDatePictures(model, pictures, quality).has_value();
    }

    Scratch mod;
    fs::path model = mod / "gfx/models/monsters/pea.xml";
    fs::path pictures = picturesFolderOf(model);
    Workers workers{2};
    Problems problems;
};

TEST_F(PictureFiles, AreUpToDateUntilTheModelItsLibraryOrAPictureChanges) {
    const std::vector<std::function<void()>> changes{
        [&] { writeModel("<ball at='0 4 0' radius='2' material='skin'/>"); }, [&] { writeLibrary("colour='#0f0'"); },
        [&] {
            mod.write(pictures / "pea_front.png", Image({2, 2}));
        },
        [&] { fs::remove(pictures / "pea_front.png"); },
        [&] { mod.write(pictures / ".baked", "<<<<<<< HEAD\n\t\t\t"); }};
    for (const auto& change : changes) {
        ASSERT_TRUE(bake());
        EXPECT_TRUE(isUpToDate());
        change();
        EXPECT_FALSE(isUpToDate());
    }
}

TEST_F(PictureFiles, StayUpToDateInACopyAndWhenOnlyCommentsOrLayoutChange) {
    ASSERT_TRUE(bake());
    writeModel("\r\n<!-- a pea -->\r\n<ball  at=\"0 4\r\n 0\" radius='3' material='skin'></ball>");
    const Scratch copy;
    fs::copy(mod.path(), copy.path(), fs::copy_options::recursive);
    EXPECT_EQ(upToDatePictures(copy / "gfx/models/monsters/pea.xml", copy / "gfx/3DView/monsters"),
              std::vector{copy / "gfx/3DView/monsters/pea_front.png"});
}

TEST_F(PictureFiles, AJpegIsWrittenOnceAndItsGlowGoesWithItsLight) {
    const auto writeSurface = [&](const std::string& luminous) {
        mod.write(model, "<surface size='16 16' jpeg='90'><material name='m' colour='#c04020' luminous='" + luminous +
                             "'/><lay material='m'/></surface>");
    };
    writeSurface("1");
    ASSERT_TRUE(bake());
    EXPECT_THAT(contentsOf(pictures / "pea.jpg"), testing::StartsWith("\xff\xd8"));
    EXPECT_NEAR(loadImage(pictures / "pea_glow.jpg").value().at(8, 8).r, 0xc0, 3);
    EXPECT_TRUE(isUpToDate());
    writeSurface("0");
    const auto files = bakeToFiles(model, {pictures}, workers, problems).value();
    EXPECT_THAT(files, testing::ElementsAre(testing::Field(&PictureFile::hasChanged, false)));
    EXPECT_FALSE(fs::exists(pictures / "pea_glow.jpg"));
}

TEST_F(PictureFiles, ADraftIsNotFinishedButAFinishedPictureDoesForADraft) {
    ASSERT_TRUE(bake({BakeQuality::Draft}));
    EXPECT_TRUE(isUpToDate(BakeQuality::Draft));
    EXPECT_FALSE(isUpToDate());
    ASSERT_TRUE(bake());
    EXPECT_TRUE(isUpToDate(BakeQuality::Draft));
}

TEST_F(PictureFiles, AModelThatIsSavedDuringItsBakeIsNotUpToDate) {
    ASSERT_TRUE(bake({.onProgress = [&](double) { writeModel("<ball at='0 4 0' radius='1'/>"); }}));
    EXPECT_FALSE(isUpToDate());
}

TEST_F(PictureFiles, AGlowGoesWhenTheModelNoLongerHasOne) {
    writeLibrary("colour='#f00' glow='#f80'");
    ASSERT_TRUE(bake());
    EXPECT_TRUE(isFile(pictures / "pea_front_glow.png"));
    writeLibrary("colour='#f00'");
    ASSERT_TRUE(bake());
    EXPECT_FALSE(isFile(pictures / "pea_front_glow.png"));
}

TEST_F(PictureFiles, ProgressRisesToOne) {
    writeModel("<ball at='0 30 0' radius='30'/><pose name='attack'/>");
    std::vector<double> shares;
    ASSERT_TRUE(bake({.onProgress = [&](double share) { shares.push_back(share); }}));
    ASSERT_GT(shares.size(), 4);
    EXPECT_TRUE(std::ranges::is_sorted(shares));
    EXPECT_EQ(shares.back(), 1);
}

TEST_F(PictureFiles, AStoppedBakeEndsAtOnceAndWritesNothing) {
    writeModel("<ball at='0 60 0' radius='60'/>");
    std::stop_source source;
    int tiles = 0;
    EXPECT_FALSE(bake({.stop = source.get_token(), .onProgress = [&](double) {
                           ++tiles;
                           source.request_stop();
                       }}));
    EXPECT_LE(tiles, 2);
    EXPECT_FALSE(fs::exists(pictures));
    EXPECT_EQ(linesOf(problems), "");
}

TEST_F(PictureFiles, ALibraryIsReadByTheModelsThatNameIt) {
    mod.write("gfx/models/monsters/other.xml", "<model/>");
    EXPECT_EQ(modelsThatRead(mod / "gfx/models/monsters/skins.xml"), std::vector{model});
    EXPECT_EQ(modelsThatRead(model), std::vector{model});
}

TEST_F(PictureFiles, ADraftOfASurfaceHasItsFullSize) {
    const fs::path wall = projectFolder() / "gfx/models/fixtures/planks.xml";
    const auto draft = bakeModel(wall, workers, problems, {BakeQuality::Draft});
    const Image finished = loadImage(picturesFolderOf(wall) / "planks.png").value();
    EXPECT_EQ(draft.value().at(0).image.size(), finished.size());
    EXPECT_FALSE(draft.value().at(0).image == finished);
}

TEST(ShippedModels, AreAllUpToDate) {
    for (const fs::path& file : fs::recursive_directory_iterator(projectFolder() / "gfx/models")) {
        if (!isFile(file) || modelsThatRead(file) != std::vector{file}) continue;
        EXPECT_TRUE(upToDatePictures(file, picturesFolderOf(file))) << file << " has changed; run `cresset bake`";
    }
}

}  // namespace
}  // namespace cresset::recipes
