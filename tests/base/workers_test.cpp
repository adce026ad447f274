#include "base/workers.hpp"

#include <latch>
#include <stdexcept>

#include <gtest/gtest.h>

namespace cresset {
namespace {

TEST(Workers, RunEachTaskExactlyOnceInJobAfterJob) {
    for (const int threads : {0, 1, 2, 5}) {
        Workers workers(threads);
        for (int job = 0; job < 200; ++job) {
            std::vector<int> runs(job % 17);
            workers.forEach(job % 17, [&](int task) { ++runs.at(task); });
            ASSERT_EQ(runs, std::vector<int>(job % 17, 1)) << threads << " threads";
        }
    }
}

TEST(Workers, RunAsManyTasksAtOnceAsTheyHaveThreads) {
    Workers workers(3);
    std::latch allStarted(3);
    std::atomic<int> finished = 0;
    workers.forEach(3, [&](int) {
        allStarted.arrive_and_wait();
        ++finished;
    });
    EXPECT_EQ(finished, 3);
}

TEST(Workers, PassAnExceptionFromAnyThreadToTheCallerAndCarryOn) {
    Workers workers(2);
    std::latch bothStarted(2);
    const auto failingTask = [&](int) {
        bothStarted.arrive_and_wait();
        throw std::runtime_error("failed");
    };
    EXPECT_THROW(workers.forEach(2, failingTask), std::runtime_error);
    EXPECT_NO_THROW(workers.forEach(2, [](int) {}));
}

}  // namespace
}  // namespace cresset
