// Times one frame in several ways, and the loading of the first level.
#include <cstring>

#include <fmt/core.h>
#include <hwy/targets.h>

#include "image/encode.hpp"
#include "ratios.hpp"
#include "stage.hpp"
#include "view/capture.hpp"

namespace cresset {
namespace {

constexpr Size frameSize{1920, 1080};

/// Registers `step`, which runs once untimed first, so that buffers have their size and caches are warm.
template <class Step>
void add(const char* name, Step step) {
    const auto loop = [step](benchmark::State& state) {
        try {
            step();
            for ([[maybe_unused]] auto iteration : state) {
                step();
                benchmark::ClobberMemory();
            }
        } catch (const std::runtime_error& error) {
            state.SkipWithError(error.what());
        }
    };
    benchmark::RegisterBenchmark(name, loop)->Unit(benchmark::kMillisecond)->UseRealTime()->MeasureProcessCPUTime();
}

/// Highway gives its best target the lowest bit.
const char* highwayTarget() {
    const std::int64_t usable = hwy::SupportedTargets() & HWY_TARGETS;
    return hwy::TargetName(usable & -usable);
}

int run(const std::filesystem::path& pictureFolder) {
    Workers oneThread(1);
    Workers allCores;
    const Stage hall(hallFile(), allCores);
    const Lens lens = defaultLens(frameSize);
    Renderer alone(hall.textures(), oneThread);
    Renderer shared(hall.textures(), allCores);
    Image frame;
    alone.render(hall.world(), lens, frame);
    const Image ours = frame;
    Scene scene;
    Composer composer;

    add("frame/tuned", [&] { alone.render(hall.world(), lens, frame); });
    add("frame/threads", [&] { shared.render(hall.world(), lens, frame); });
    add("frame/reference", [&] { alone.render(hall.world(), lens, frame, PainterKind::Reference); });
    add("frame/copy", [&] { std::memcpy(frame.pixels().data(), ours.pixels().data(), ours.pixels().size_bytes()); });
    add("frame/compose", [&] {
        captureScene(hall.world(), lens.kind, {}, scene);
        composer.compose(scene, lens, hall.textures());
    });
    add("load/first-level", [&] { const Stage first({}, allCores); });

    RatioReporter reporter;
    benchmark::RunSpecifiedBenchmarks(&reporter);
    fmt::print("\nHighway target: {}; cores: {}\n", highwayTarget(), coreCount());
    reporter.printRatios();
    if (!pictureFolder.empty()) (void)savePng(pictureFolder / "tuned.png", ours);
    return 0;
}

}  // namespace
}  // namespace cresset

int main(int argc, char** argv) {
    benchmark::Initialize(&argc, argv);
    try {
        constexpr std::string_view flag = "--pictures=";
        const bool wantsPictures = argc == 2 && std::string_view(argv[1]).starts_with(flag);
        if (!wantsPictures && benchmark::ReportUnrecognizedArguments(argc, argv)) return 2;
        return cresset::run(wantsPictures ? argv[1] + flag.size() : "");
    } catch (const std::exception& error) {
        fmt::print(stderr, "{}\n", error.what());
        return 1;
    }
}
