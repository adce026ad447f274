#include "base/workers.hpp"

#include <algorithm>
#include <utility>

namespace cresset {

int coreCount() { return std::max(1, static_cast<int>(std::thread::hardware_concurrency())); }

Workers::Workers(int threads) {
    for (int i = 1; i < threads; ++i) threads_.emplace_back([this] { serve(); });
}

Workers::~Workers() {
    {
        const std::lock_guard lock(mutex_);
        closing_ = true;
    }
    jobPosted_.notify_all();
    for (std::thread& thread : threads_) thread.join();
}

void Workers::run(const Job& job) {
    std::unique_lock lock(mutex_);
    job_ = job;
    nextTask_ = 0;
    ++jobNumber_;
    lock.unlock();
    jobPosted_.notify_all();
    takeTasks(job);
    lock.lock();
    job_ = {};  // a thread that wakes only now must not join in
    threadFinished_.wait(lock, [this] { return busyThreads_ == 0; });
    if (firstException_) std::rethrow_exception(std::exchange(firstException_, nullptr));
}

void Workers::serve() {
    std::unique_lock lock(mutex_);
    for (std::uint64_t lastJob = 0;; lastJob = jobNumber_) {
        jobPosted_.wait(lock, [&] { return closing_ || jobNumber_ != lastJob; });
        if (closing_) return;
        const Job job = job_;
        if (job.count == 0) continue;
        ++busyThreads_;
        lock.unlock();
        takeTasks(job);
        lock.lock();
        --busyThreads_;
        threadFinished_.notify_one();
    }
}

void Workers::takeTasks(const Job& job) {
    for (int index = nextTask_++; index < job.count; index = nextTask_++) {
        try {
            job.call(job.task, index);
        } catch (...) {
            const std::lock_guard lock(mutex_);
            if (!firstException_) firstException_ = std::current_exception();
        }
    }
}

}  // namespace cresset
