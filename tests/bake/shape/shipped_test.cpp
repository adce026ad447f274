#include <set>

#include <gmock/gmock.h>

#include "bake/colour.hpp"
#include "bake/noise.hpp"
#include "bake/shape/icon.hpp"
#include "models.hpp"
#include "xml/document.hpp"

namespace cresset::recipes {
namespace {

using namespace bake::shape;

/// As FOLDER/NAME.
Model shippedModel(const std::string& name) {
    const std::filesystem::path file = projectFolder() / "gfx/models" / (name + ".xml");
    return modelFrom(contentsOf(file), file);
}

std::vector<std::string> shippedModels() {
    const std::filesystem::path models = projectFolder() / "gfx/models";
    std::vector<std::string> names;
    for (const std::string folder : {"monsters", "props", "items", "missiles", "portraits"}) {
        for (const auto& entry : std::filesystem::recursive_directory_iterator(models / folder)) {
            if (entry.is_directory() || contentsOf(entry.path()).find("<model") == std::string::npos) continue;
            names.push_back(entry.path().lexically_relative(models).replace_extension());
        }
    }
    std::ranges::sort(names);
    return names;
}

/// Its pixels are those of `image`.
Camera cameraOf(const Image& image, const Shot& shot) {
    if (shot.iconSide > 0) return iconCameraOn(*shot.solid, shot.iconSide).value();
    Camera camera = cameraOn(shot.solid->bounds, shot.view, shot.lens, 0);
    camera.size = image.size();
    camera.originRow = image.height() - shot.lens.feet * shot.lens.density;
    return camera;
}

bool looksLike(const Sample& sample, Rgba pixel, const Shot& shot) {
    const int tolerance = 2 + shot.lens.colourStep / 2;
    if (sample.cover == 0) return pixel.a == 0;
    const Rgba fresh =
        shot.iconSide > 0 ? iconPixelOf(sample) : bake::pixelOf(sample.colour / sample.cover, sample.cover);
    return std::max({std::abs(fresh.r - pixel.r), std::abs(fresh.g - pixel.g), std::abs(fresh.b - pixel.b),
                     std::abs(fresh.a - pixel.a)}) <= tolerance;
}

/// Spread evenly among the pixels that show something, and as many again among those that don't.
std::vector<Cell> pixelsToCheck(const Image& image) {
    constexpr std::size_t count = 20;
    std::array<std::vector<Cell>, 2> byKind;
    for (int y = 0; y < image.height(); ++y) {
        for (int x = 0; x < image.width(); ++x) byKind.at(image.at(x, y).a > 0 ? 1 : 0).push_back({x, y});
    }
    std::vector<Cell> chosen;
    for (const std::vector<Cell>& pixels : byKind) {
        for (std::size_t i = 0; i < count && !pixels.empty(); ++i) {
            chosen.push_back(pixels[(2 * i + 1) * pixels.size() / (2 * count)]);
        }
    }
    return chosen;
}

std::ptrdiff_t stalePixelsOf(const Image& image, const Shot& shot) {
    const Camera camera = cameraOf(image, shot);
    Tracer tracer(*shot.solid, camera, BakeQuality::Final);
    return std::ranges::count_if(pixelsToCheck(image), [&](Cell at) {
        const Rgba pixel = image.at(at.x, at.y);
        const MiddleRay middle = traceAt(tracer, at);
        return !looksLike(middle.sample, pixel, shot) && !looksLike(smoothed(middle, tracer, at), pixel, shot);
    });
}

using Shipped = testing::TestWithParam<std::string>;

// A whole bake of every model takes minutes.
TEST_P(Shipped, FreshRaysMatchTheCommittedPictures) {
    // Another maths library may round the other way, and so move a ray across an edge.
    constexpr int tolerance = 1;
    const Model model = shippedModel(GetParam());
    for (const Shot& shot : model.shots) {
        const std::string name = fmt::format("{}_{}.png", GetParam(), shot.name);
        EXPECT_LE(stalePixelsOf(committed(name), shot), tolerance) << name << " is out of date; run `cresset bake`";
    }
}

TEST_P(Shipped, SkippingFarPartsMovesNoSurface) {
    constexpr int wanted = 30;
    constexpr float reach = 1;
    const Model model = shippedModel(GetParam());
    const Solid& solid = *model.shots.back().solid;
    Field culled(solid, anySubstance, Culling::Full);
    Field whole(solid, anySubstance, Culling::None);
    int nearSurface = 0;
    for (int i = 0; i < 100'000 && nearSurface < wanted; ++i) {
        const Vec3 within{bake::latticeValue(i, 0, 0, 0), bake::latticeValue(i, 1, 0, 0),
                          bake::latticeValue(i, 2, 0, 0)};
        const Vec3 at = solid.bounds.low + (solid.bounds.high - solid.bounds.low) * within;
        const float distance = whole.distance(at, reach);
        if (std::abs(distance) >= finestGrain / 3) continue;
        ++nearSurface;
        EXPECT_NEAR(culled.distance(at, reach), distance, 0.02);
    }
    EXPECT_EQ(nearSurface, wanted);
}

INSTANTIATE_TEST_SUITE_P(Models, Shipped, testing::ValuesIn(shippedModels()), [](const auto& model) {
    std::string name = model.param;
    std::ranges::replace(name, '/', '_');
    return name;
});

TEST(SmallModels, AWholeBakeMatchesTheCommittedPicturesAndGlows) {
    constexpr double tolerance = 0.05;
    for (const std::filesystem::path model : {"items/dagger.xml", "missiles/spark.xml"}) {
        const Pictures pictures = bakeFile(projectFolder() / "gfx/models" / model, coreCount());
        ASSERT_FALSE(pictures.empty());
        for (const auto& [name, image, jpegQuality] : pictures) {
            EXPECT_LT(differenceOf(image, committed(model.parent_path() / name)), tolerance) << name;
        }
    }
}

TEST(Databases, GiveEachSpriteTheFeetAndDensityOfItsModel) {
    const std::vector<std::string> models = shippedModels();
    std::set<std::string> shownAtFullSize;
    for (const auto& file : std::filesystem::directory_iterator(projectFolder() / "databases")) {
        Problems problems;
        const auto database = xml::Document::load(file.path(), problems);
        ASSERT_TRUE(database);
        for (const xml::Element& entry : database->root().children()) {
            const std::string_view front = entry.childText("img_front").text();
            const std::string name = fmt::format("{}s/{}", entry.name(), front.substr(0, front.rfind('_')));
            if (!std::ranges::binary_search(models, name)) continue;
            const Lens lens = shippedModel(name).lens;
            const xml::Element* sprite = entry.child("sprite");
            ASSERT_NE(sprite, nullptr) << name;
            // A higher density shows the same picture smaller, and its feet must shrink with it.
            const double density = (*sprite)["density"].number(1, 16).value_or(1);
            const double feet = (*sprite)["feet"].number(-200, 200).value_or(Lens{}.feet);
            EXPECT_DOUBLE_EQ(feet * density, lens.feet * lens.density) << name;
            if (density == lens.density) shownAtFullSize.insert(name);
        }
    }
    for (const std::string& name : models) {
        EXPECT_TRUE(name.starts_with("portraits/") || shownAtFullSize.contains(name)) << name;
    }
}

TEST(Manual, ItsExampleBakesAsItSays) {
    std::string example = exampleIn("models.md", "<model format");
    example.insert(example.find('>'), " density='2'");
    EXPECT_THAT(namesOf(bakeFile(Scratch().write("grub.xml", example), coreCount())),
                testing::IsSupersetOf(
                    {"grub_front.png", "grub_front_glow.png", "grub_side.png", "grub_back.png", "grub_attack.png"}));
}

}  // namespace
}  // namespace cresset::recipes
