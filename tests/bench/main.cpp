// Times a frame in several ways, ticks, loading and baking, and prints the ratios between them.
#include <cstdlib>
#include <cstring>

#include <fmt/core.h>
#include <hwy/targets.h>

#include "bake/bake.hpp"
#include "battle_maps.hpp"
#include "bestiary.hpp"
#include "crowd.hpp"
#include "difference.hpp"
#include "heaviest_views.hpp"
#include "hud_scene.hpp"
#include "image/decode.hpp"
#include "image/encode.hpp"
#include "import/open_map.hpp"
#include "opengl/painter.hpp"
#include "platform/display.hpp"
#include "ratios.hpp"
#include "replay_times.hpp"
#include "sim/command.hpp"
#include "stage.hpp"
#include "support/scratch.hpp"
#include "timing.hpp"
#include "view/capture.hpp"

namespace cresset {
namespace {

constexpr std::string_view picturesFlag = "--pictures=";
constexpr std::string_view replayFlag = "--replay=";
constexpr std::string_view heaviestFlag = "--heaviest";
/// Counts llvmpipe's threads besides the caller's.
constexpr const char* peerThreads = "LP_NUM_THREADS";

void printHelp() {
    benchmark::PrintDefaultHelp();
    fmt::print("          [{}<folder for tuned.png and opengl.png>]\n", picturesFlag);
    fmt::print("          [{}<recording, whose frames are timed instead>]\n", replayFlag);
    fmt::print("          [{}]\n", heaviestFlag);
}

/// From the model's file to the pixels of all its pictures.
void bakeScorpion(Workers& workers, BakeQuality quality) {
    Problems problems;
    if (!bakeModel(CRESSET_SOURCE_DIR "/gfx/models/monsters/scorpion.xml", workers, problems, {quality})) {
        throw std::runtime_error(describe(problems.sorted().front()));
    }
}

OpenedMap opened(const Content& content, const std::filesystem::path& map) {
    Problems problems;
    std::optional<OpenedMap> result = openMap(content, map, {}, problems);
    if (!result) throw std::runtime_error(linesOf(problems));
    return std::move(*result);
}

/// The arguments must outlive the run.
void addImports(const Content& content, const Scratch& folder, Workers& workers) {
    for (const auto& [name, segments] : {std::pair("import/5000", 5'000), std::pair("import/50000", 50'000)}) {
        const std::filesystem::path map = folder.write(fmt::format("{}.xml", segments), cavesWith(segments));
        add(name, [&content, map] { opened(content, map); });
    }
    const std::optional<RealMap> lair = harvestersLair();
    if (!lair) return fmt::print("lair/open and lair/decode are left out: CRESSET_SAMPLES is not set.\n");
    add("lair/decode", [lair] { decodeImage(lair->picture).value(); });
    add("lair/open", [&content, &workers, lair] {
        const OpenedMap map = opened(content, lair->archive);
        Problems problems;
        loadTextures(startWorld(*map.ownContent, map.levels), workers, problems).value();
    });
}

/// From the level's start if there is no `camera`. It is loaded only if it is run.
void addView(const char* name, const std::filesystem::path& map, std::optional<Placement> camera, Workers& workers) {
    const auto view = std::make_shared<std::optional<StillView>>();
    add(name, [=, &workers] {
        if (!*view) view->emplace(map, camera, workers);
        (*view)->render(defaultLens(frameSize));
    });
}

const char* highwayTarget() {
    // Highway gives its best target the lowest bit.
    const std::int64_t usable = hwy::SupportedTargets() & HWY_TARGETS;
    return hwy::TargetName(usable & -usable);
}

void saveIfWanted(const Image& picture, const std::filesystem::path& folder, std::string_view name) {
    if (folder.empty()) return;
    const Result<void> saved = savePng(folder / name, picture);
    if (!saved) throw std::runtime_error(fmt::format("{}: {}", (folder / name).string(), saved.error()));
}

/// Prints how far apart they are, and returns whether they look the same.
bool compare(const Image& ours, const Image& peers) {
    const Difference difference = differenceOf(ours, peers);
    const auto [red, green, blue] = difference.mean;
    fmt::print(
        "Its picture: mean difference {:.2f} red, {:.2f} green, {:.2f} blue; PSNR {:.1f} dB; "
        "{:.2f}% of pixels off by more than {}\n",
        red, green, blue, difference.psnr, difference.shareOff * 100, Difference::plainToSee);
    if (difference.isLarge()) fmt::print("That is too far from ours for the times to be compared.\n");
    return !difference.isLarge();
}

bool run(const std::filesystem::path& pictureFolder) {
    setenv(peerThreads, "0", 0);
    Workers oneThread(1);
    Workers allCores;
    const Stage hall(hallFile(), allCores);
    const Lens lens = defaultLens(frameSize);
    Renderer alone(hall.textures(), oneThread);
    Renderer shared(hall.textures(), allCores);
    Image ours;
    const DrawList list = alone.render(hall.world(), lens, ours);
    saveIfWanted(ours, pictureFolder, "tuned.png");

    // In a turn no row of pixels follows a row of texels, which is the tuned painter's slow case.
    World turning = hall.world();
    Events events;
    execute(turning, command::turnLeft, events);
    turning.now += turning.party.move.time.length / 4;
    Image frame(frameSize);
    const DrawList turningList = alone.render(turning, lens, frame);

    Scene scene;
    Composer composer;
    std::optional<opengl::Painter> peer;
    const bool hasDisplay = platform::probeDisplay().has_value();

    add("frame/tuned", [&] { alone.render(hall.world(), lens, frame); });
    add("frame/threads", [&] { shared.render(hall.world(), lens, frame); });
    add("frame/reference", [&] { alone.render(hall.world(), lens, frame, PainterKind::Reference); });
    // The peer is handed its draw list. Only our times include capturing and composing one.
    const auto paintWithPeer = [&](const DrawList& given) {
        if (!peer) peer.emplace(hall.textures(), frameSize);
        peer->paint(given);
    };
    if (hasDisplay) add("frame/opengl", [&] { paintWithPeer(list); });
    add("frame/copy", [&] { std::memcpy(frame.pixels().data(), ours.pixels().data(), ours.pixels().size_bytes()); });
    HudScene hud(hall, list);
    add("frame/hud", [&] { hud.paintOver(frame); });
    add("frame/compose", [&] {
        captureScene(hall.world(), lens.kind, {}, scene);
        composer.compose(scene, lens, hall.textures());
    });
    add("turn/tuned", [&] { alone.render(turning, lens, frame); });
    if (hasDisplay) add("turn/opengl", [&] { paintWithPeer(turningList); });
    add("load/first-level", [&] { const Stage first({}, allCores); });
    add(
        "bake/scorpion", [&] { bakeScorpion(allCores, BakeQuality::Final); }, Start::Cold);
    add(
        "bake/draft", [&] { bakeScorpion(allCores, BakeQuality::Draft); }, Start::Cold);
    const Bestiary thousand(1000);
    const Bestiary tenThousand(10'000);
    add("monsters/1000", [&] { thousand.load(); });
    add("monsters/10000", [&] { tenThousand.load(); });
    add("monsters/bare", [&] { tenThousand.parseBare(); });
    const Scratch maps;
    addImports(*hall.world().content, maps, allCores);
    Crowd crowd(2000);
    Crowd throng(20'000);
    add("tick/crowd", [&] { crowd.advance(); });
    add("tick/throng", [&] { throng.advance(); });
    Image largeFrame;
    add("frame/4k", [&] { alone.render(hall.world(), defaultLens({3840, 2160}), largeFrame); });
    addView("frame/level-32", hallAmid(32, maps), {}, oneThread);
    addView("frame/level-1024", hallAmid(levelSideLimit, maps), {}, oneThread);
    addView("view/chasm", "chasm", Placement{{4, 13}, Direction::East}, oneThread);
    addView("view/vault", "vault", Placement{{32, 11}, Direction::East}, oneThread);
    addView("view/foundry", "foundry", Placement{{13, 8}, Direction::West}, oneThread);

    RatioReporter reporter;
    benchmark::RunSpecifiedBenchmarks(&reporter);
    fmt::print("\n");
    reporter.printRatios();
    fmt::print("Highway target: {}; cores: {}\n", highwayTarget(), coreCount());
    if (!hasDisplay) fmt::print("frame/opengl is skipped: there is no display with OpenGL. Run under xvfb-run.\n");
    if (!peer) return true;

    fmt::print("OpenGL renderer: {}; {}={}\n", peer->rendererName(), peerThreads, std::getenv(peerThreads));
    const Image peers = peer->pictureOf(list);
    saveIfWanted(peers, pictureFolder, "opengl.png");
    return compare(ours, peers);
}

/// `flag` is one of our own, or empty.
bool runFor(std::string_view flag) {
    if (flag == heaviestFlag) {
        printHeaviestViews();
        return true;
    }
    if (flag.starts_with(replayFlag)) return printReplayTimes(flag.substr(replayFlag.size()));
    return run(flag.empty() ? "" : flag.substr(picturesFlag.size()));
}

bool isOurs(std::string_view flag) {
    return flag == heaviestFlag || flag.starts_with(replayFlag) || flag.starts_with(picturesFlag);
}

}  // namespace
}  // namespace cresset

int main(int argc, char** argv) {
    benchmark::Initialize(&argc, argv, cresset::printHelp);
    const std::string_view flag = argc == 2 ? argv[1] : "";
    if (!cresset::isOurs(flag) && benchmark::ReportUnrecognizedArguments(argc, argv)) return 2;
    try {
        return cresset::runFor(flag) ? 0 : 1;
    } catch (const std::exception& error) {
        fmt::print(stderr, "{}\n", error.what());
        return 1;
    }
}
