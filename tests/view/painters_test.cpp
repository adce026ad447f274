// The tuned painter gives the reference painter's bytes.
#include <map>

#include <gtest/gtest.h>
#include <hwy/targets.h>

#include "random_scene.hpp"
#include "shot.hpp"

namespace cresset {
namespace {

constexpr int sceneCount = 96;
constexpr std::array sizes{Size{1, 1},   Size{3, 700},  Size{385, 25}, Size{160, 90}, Size{17, 9},   Size{131, 257},
                           Size{900, 2}, Size{257, 97}, Size{1, 40},   Size{64, 64},  Size{401, 193}};

Lens lensFor(int seed) { return seed % 4 == 0 ? classicLens() : defaultLens(sizes[seed % sizes.size()]); }
Fixed intoTickFor(int seed) { return Fixed::ratio(seed % 5, 5); }

/// Lets Highway choose for itself again when a test ends.
class Painters : public testing::Test {
protected:
    void TearDown() override { hwy::SetSupportedTargetsForTest(0); }

    static void expectSameBytes(const World& world, const Lens& lens, Fixed intoTick, std::span<const int> threads) {
        const Textures textures = texturesFor(world);
        Workers alone(1);
        Image expected;
        Renderer(textures, alone).render(world, lens, expected, PainterKind::Reference, intoTick);

        hwy::SetSupportedTargetsForTest(0);
        const std::vector<std::int64_t> targets = hwy::SupportedAndGeneratedTargets();
        ASSERT_FALSE(targets.empty());
        for (const int count : threads) {
            Workers workers(count);
            Renderer renderer(textures, workers);
            for (const std::int64_t target : targets) {
                hwy::SetSupportedTargetsForTest(target);
                // No painter gives a clear pixel, so one that is left out shows.
                Image frame(lens.size, {1, 2, 3, 0});
                renderer.render(world, lens, frame, PainterKind::Tuned, intoTick);
                EXPECT_EQ(boundsOfChange(expected, frame), PixelRect{})
                    << hwy::TargetName(target) << " on " << count << " threads";
            }
        }
    }
};

TEST_F(Painters, AgreeOnEveryTargetAndThreadCount) {
    for (int seed = 0; seed < sceneCount && !HasFailure(); ++seed) {
        SCOPED_TRACE(fmt::format("seed {}", seed));
        expectSameBytes(randomWorld(seed), lensFor(seed), intoTickFor(seed), std::array{1, 2, 3, 8});
    }
}

TEST_F(Painters, AgreeOnLargeFramesAndTheLongestSides) {
    int seed = 0;
    for (const Size size : {Size{1920, 1080}, Size{imageSideLimit, 9}, Size{9, imageSideLimit}, Size{1001, 777}}) {
        SCOPED_TRACE(fmt::format("{}x{}", size.width, size.height));
        expectSameBytes(randomWorld(++seed), defaultLens(size), 0.5_fx, std::array{3});
    }
}

TEST_F(Painters, KeepNothingFromTheFrameBefore) {
    const Textures textures = texturesFor(randomWorld(1));
    DrawnWorld world = randomWorld(1);
    Workers workers(2);
    Renderer renderer(textures, workers);
    Image frame;
    for (int i = 0; i < 24; ++i) {
        world.play(i % 3 == 0 ? "turn-left" : "forward");
        renderer.render(world, lensFor(i), frame);
        ASSERT_EQ(frame.size(), lensFor(i).size);
        EXPECT_EQ(boundsOfChange(shoot(world, lensFor(i)).frame, frame), PixelRect{}) << "frame " << i;
    }
}

/// Which of the things that the scenes are meant to cover one frame shows.
struct Census {
    std::map<std::string_view, bool> shows;

    void note(std::string_view what, bool isShown) { shows[what] = shows[what] || isShown; }

    void operator()(const FaceDraw& panel) {
        note("grate", panel.kind == FaceDraw::Kind::Panel);
        note("glowing face", panel.kind == FaceDraw::Kind::Glow);
        note("door frame", panel.kind == FaceDraw::Kind::Frame);
        note("door part open", panel.kind == FaceDraw::Kind::Door && panel.lift > 0_fx);
    }

    void operator()(const FigureDraw& draw) {
        if (draw.firstBlit == draw.endBlit) return;
        const Figure& figure = draw.figure;
        note("item", figure.kind == Figure::Kind::Item);
        note("flame", static_cast<bool>(figure.flameFrame));
        note("glow", static_cast<bool>((*figure.art)[draw.view].glow));
        note("mirrored sprite", draw.isMirrored);
        note("strike", draw.view == View::Attack);
        note("monster between cells", cellAt(figure.at) != figure.cell);
    }

    void noteInlay(const Inlay& inlay) {
        if (inlay.mechanism) return;
        note("decal", !inlay.isGlow);
        note(inlay.isOverhead ? "glowing ceiling" : "glowing floor", inlay.isGlow);
    }

    void noteMasonry(const World& world, const DrawList& list) {
        for (const FaceDraw& wall : list.walls) {
            note("shut door", wall.kind == FaceDraw::Kind::Door);
            note("edge wall", wall.kind == FaceDraw::Kind::Wall && world.level->beside(wall.onMap, wall.run.side));
            note("wall past the seam", wall.onMap - world.party.at.cell != wall.run.cell - sceneMiddle);
            note("fine wall", !wall.isCrisp);
        }
        list.floors.forEachCell([&](Cell cell) {
            const FlatDraw& floor = list.floors[cell];
            if (floor.shows != FlatDraw::Shows::Picture) return;
            note("drape", floor.flat.parts.area() > 1);
            note("floor picture", world.level->pictures[floor.flat.picture].name == "rug.png");
            note("sky", list.ceilings[cell].shows == FlatDraw::Shows::Sky);
            const Rgba light = list.lights[floor.light][2][2];
            note("green light", light.g > std::max(light.r, light.b));
        });
    }
};

TEST_F(Painters, AreComparedOnScenesThatShowEverything) {
    std::map<std::string_view, int> scenesShowing;
    for (int seed = 0; seed < sceneCount; ++seed) {
        const DrawnWorld world = randomWorld(seed);
        const Textures textures = texturesFor(world);
        Workers workers(1);
        Renderer renderer(textures, workers);
        Image frame;
        const DrawList& list = renderer.render(world, lensFor(seed), frame, PainterKind::Tuned, intoTickFor(seed));
        Census census;
        for (const Draw& draw : list.draws) std::visit(census, draw);
        census.noteMasonry(world, list);
        const Move& move = world.party.move;
        const bool isMoving = !lensFor(seed).isClassic() && !move.time.isOverAt(world.now);
        census.note("party in mid-step", isMoving && move.kind == Move::Kind::Step);
        census.note("party in mid-turn", isMoving && move.kind == Move::Kind::Turn);
        for (const InlayDraw& draw : list.inlays) census.noteInlay(draw.inlay);
        census.note("contact shadow", !list.shadows.empty());
        for (const auto& [what, isShown] : census.shows) scenesShowing[what] += isShown ? 1 : 0;
    }
    EXPECT_EQ(scenesShowing.size(), 24);
    for (const auto& [what, scenes] : scenesShowing) EXPECT_GE(scenes, 3) << what;
}

}  // namespace
}  // namespace cresset
