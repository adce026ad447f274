// Registers a step to be timed.
#pragma once

#include <benchmark/benchmark.h>

#include "image/image.hpp"

namespace cresset {

inline constexpr Size frameSize{1920, 1080};

/// A warm step runs once untimed first, so that buffers, textures, shaders and caches are ready.
enum class Start : std::uint8_t { Warm, Cold };

template <class Step>
void add(const char* name, const Step& step, Start start = Start::Warm) {
    const auto loop = [step, start](benchmark::State& state) {
        if (start == Start::Warm) step();
        for ([[maybe_unused]] auto iteration : state) {
            step();
            benchmark::ClobberMemory();
        }
    };
    // NOLINTNEXTLINE(clang-analyzer-cplusplus.NewDeleteLeaks): the library keeps what it registers.
    benchmark::RegisterBenchmark(name, loop)->Unit(benchmark::kMillisecond)->UseRealTime()->MeasureProcessCPUTime();
}

}  // namespace cresset
