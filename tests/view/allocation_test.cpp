// Once a renderer has seen a view, drawing it again takes no memory. This file replaces the program's `new`.
#include <atomic>
#include <cstdlib>

#include <gtest/gtest.h>

#include "random_scene.hpp"
#include "shot.hpp"

namespace {

std::atomic<long>& allocationCount() {
    static std::atomic<long> count;
    return count;
}

}  // namespace

// Not inlined, or GCC takes `free` for a mismatch with `new`.
[[gnu::noinline]] void* operator new(std::size_t size, const std::nothrow_t& /*tag*/) noexcept {
    ++allocationCount();
    return std::malloc(std::max<std::size_t>(size, 1));
}

[[gnu::noinline]] void* operator new(std::size_t size) {
    if (void* memory = operator new(size, std::nothrow)) return memory;
    throw std::bad_alloc();
}

[[gnu::noinline]] void operator delete(void* memory) noexcept { std::free(memory); }
[[gnu::noinline]] void operator delete(void* memory, std::size_t /*size*/) noexcept { std::free(memory); }

namespace cresset {
namespace {

void expectSteadyFrameAllocatesNothing(const World& world, const Lens& lens) {
    const Textures textures = texturesFor(world);
    Workers workers(3);
    Renderer renderer(textures, workers);
    Image frame;
    const auto allocationsInAFrame = [&] {
        const long before = allocationCount();
        renderer.render(world, lens, frame);
        return allocationCount() - before;
    };
    EXPECT_GT(allocationsInAFrame(), 0);
    EXPECT_EQ(allocationsInAFrame(), 0);
}

TEST(SteadyFrame, AllocatesNothing) {
    for (int seed = 0; seed < 24; ++seed) {
        SCOPED_TRACE(fmt::format("seed {}", seed));
        expectSteadyFrameAllocatesNothing(randomWorld(seed), seed % 4 == 0 ? classicLens() : defaultLens({400, 100}));
    }
}

TEST(SteadyFrame, AllocatesNothingAmongHundredsOfLights) {
    const Details details{.level = "wrap='both'", .with = "<light x='1' y='1'/>"};
    expectSteadyFrameAllocatesNothing(worldFrom("@. ..", details), defaultLens({160, 90}));
}

}  // namespace
}  // namespace cresset
