#include <gmock/gmock.h>

#include "bake/colour.hpp"
#include "bake/shape/exposure.hpp"
#include "image/decode.hpp"
#include "models.hpp"
#include "xml/document.hpp"

namespace cresset::recipes {
namespace {

using namespace bake::shape;

Image committed(const std::filesystem::path& name) {
    return decodeImage(contentsOf(projectFolder() / "gfx/3DView" / name)).value();
}

/// As FOLDER/NAME.
Model shippedModel(const std::string& name) {
    return modelFrom(contentsOf(projectFolder() / "gfx/models" / (name + ".xml")));
}

std::vector<std::string> shippedModels() {
    std::vector<std::string> names;
    for (const std::string folder : {"monsters", "props", "items"}) {
        for (const auto& entry : std::filesystem::directory_iterator(projectFolder() / "gfx/models" / folder)) {
            if (contentsOf(entry.path()).find("<model") == std::string::npos) continue;
            names.push_back(folder / entry.path().stem());
        }
    }
    std::ranges::sort(names);
    return names;
}

/// Its pixels are those of `image`, with `margin` more at the top and at each side.
Camera cameraAround(const Image& image, int margin, const Shot& shot, const Lens& lens) {
    Camera camera = cameraOn(shot.solid->bounds, shot.view, lens, 0);
    camera.size = {image.width() + 2 * margin, image.height() + margin};
    camera.originRow = camera.size.height - lens.feet * lens.density;
    return camera;
}

bool looksLike(const Sample& sample, Rgba pixel) {
    constexpr int tolerance = 2;
    if (sample.cover == 0) return pixel.a == 0;
    const Rgba fresh = bake::pixelOf(sample.colour / sample.cover, sample.cover);
    return std::max({std::abs(fresh.r - pixel.r), std::abs(fresh.g - pixel.g), std::abs(fresh.b - pixel.b),
                     std::abs(fresh.a - pixel.a)}) <= tolerance;
}

/// The share of a lattice of pixels, among those that show anything, in which `image` differs from the model.
double staleShareOf(const Image& image, const Shot& shot, const Lens& lens) {
    constexpr int spacing = 7;
    constexpr int margin = 10 * spacing;
    const Camera camera = cameraAround(image, margin, shot, lens);
    Tracer tracer = tracerFor(*shot.solid, camera);
    int shown = 0;
    int stale = 0;
    for (int y = -margin; y < image.height(); y += spacing) {
        for (int x = -margin; x < image.width() + margin; x += spacing) {
            const Rgba pixel = y >= 0 && x >= 0 && x < image.width() ? image.at(x, y) : Rgba{0, 0, 0, 0};
            const Cell at{x + margin, y + margin};
            const Sample middle = traceAt(tracer, at);
            if (pixel.a > 0 || middle.cover > 0) ++shown;
            if (!looksLike(middle, pixel) && !looksLike(smoothed(middle, tracer, at), pixel)) ++stale;
        }
    }
    return static_cast<double>(stale) / shown;
}

using Shipped = testing::TestWithParam<std::string>;

// A whole bake of every model takes minutes.
TEST_P(Shipped, FreshRaysMatchTheCommittedPictures) {
    // Another maths library may round the other way, and so move a ray across an edge.
    constexpr double tolerance = 0.01;
    const Model model = shippedModel(GetParam());
    for (const Shot& shot : model.shots) {
        const std::string name = fmt::format("{}_{}.png", GetParam(), shot.name);
        EXPECT_LT(staleShareOf(committed(name), shot, model.lens), tolerance)
            << name << " is out of date; run `cresset bake`";
    }
}

TEST_P(Shipped, SkippingFarPartsMovesNoSurface) {
    constexpr int pointsAlongAnEdge = 12;
    constexpr float reach = 1;
    const Model model = shippedModel(GetParam());
    const Solid& solid = *model.shots.back().solid;
    Field culled(solid, anySubstance, Culling::Full);
    Field whole(solid, anySubstance, Culling::None);
    int nearSurface = 0;
    for (int i = 0; i < pointsAlongAnEdge * pointsAlongAnEdge * pointsAlongAnEdge; ++i) {
        const auto share = [](int index) {
            return (static_cast<float>(index % pointsAlongAnEdge) + 0.5F) / pointsAlongAnEdge;
        };
        const Vec3 within{share(i), share(i / pointsAlongAnEdge), share(i / pointsAlongAnEdge / pointsAlongAnEdge)};
        const Vec3 at = solid.bounds.low + (solid.bounds.high - solid.bounds.low) * within;
        const float distance = whole.distance(at, reach);
        if (std::abs(distance) >= reach / 2) continue;
        ++nearSurface;
        EXPECT_NEAR(culled.distance(at, reach), distance, 0.02);
    }
    EXPECT_GT(nearSurface, 0);
}

INSTANTIATE_TEST_SUITE_P(Models, Shipped, testing::ValuesIn(shippedModels()),
                         [](const auto& model) { return std::filesystem::path(model.param).filename().string(); });

TEST(SmallModels, AWholeBakeMatchesTheCommittedPicturesAndGlows) {
    constexpr double tolerance = 0.05;
    for (const std::filesystem::path model : {"items/torch.xml", "props/mushrooms.xml"}) {
        const Pictures pictures = bakeFile(projectFolder() / "gfx/models" / model, coreCount());
        ASSERT_FALSE(pictures.empty());
        for (const auto& [name, image] : pictures) {
            EXPECT_LT(differenceOf(image, committed(model.parent_path() / name)), tolerance) << name;
        }
    }
}

TEST(Databases, GiveEachSpriteTheFeetAndDensityOfItsModel) {
    const std::vector<std::string> models = shippedModels();
    std::size_t checked = 0;
    for (const std::string folder : {"monsters", "props", "items"}) {
        Problems problems;
        const auto database = xml::Document::load(projectFolder() / "databases" / (folder + ".xml"), problems);
        ASSERT_TRUE(database);
        for (const xml::Element& entry : database->root().children()) {
            const std::string_view front = entry.childText("img_front").text();
            const std::string name = fmt::format("{}/{}", folder, front.substr(0, front.rfind('_')));
            if (!std::ranges::binary_search(models, name)) continue;
            const Lens lens = shippedModel(name).lens;
            const xml::Element* sprite = entry.child("sprite");
            ASSERT_NE(sprite, nullptr) << name;
            EXPECT_EQ((*sprite)["feet"].number(-200, 200).value_or(Lens{}.feet), lens.feet) << name;
            EXPECT_EQ((*sprite)["density"].number(1, 16), lens.density) << name;
            ++checked;
        }
    }
    EXPECT_GE(checked, models.size());
}

TEST(Manual, ItsExampleBakesAsItSays) {
    const std::string manual = contentsOf(projectFolder() / "docs/models.md");
    const std::size_t start = manual.find("<model format");
    const std::string example = manual.substr(start, manual.find("```", start) - start);
    EXPECT_THAT(namesOf(bakeFile(Scratch().write("grub.xml", example), coreCount())),
                testing::IsSupersetOf(
                    {"grub_front.png", "grub_front_glow.png", "grub_side.png", "grub_back.png", "grub_attack.png"}));
}

}  // namespace
}  // namespace cresset::recipes
