// Threads that stay alive between jobs, so that sharing out a frame costs no more than waking them.
#pragma once

#include <atomic>
#include <condition_variable>
#include <exception>
#include <mutex>
#include <thread>
#include <vector>

namespace cresset {

int coreCount();

class Workers {
public:
    /// The calling thread counts as one of `threads`.
    explicit Workers(int threads = coreCount());
    ~Workers();
    Workers(const Workers&) = delete;
    Workers& operator=(const Workers&) = delete;

    int threadCount() const { return static_cast<int>(threads_.size()) + 1; }

    /// Calls `task(i)` for each i below `count`, in any order, and returns when all are done. Allocates nothing.
    /// If tasks throw, the others still run, and the first exception comes out here.
    template <class Task>
    void forEach(int count, const Task& task) {
        run({count, &task, [](const void* erased, int index) { (*static_cast<const Task*>(erased))(index); }});
    }

private:
    struct Job {
        int count = 0;
        const void* task = nullptr;
        void (*call)(const void* task, int index) = nullptr;
    };

    void run(const Job& job);
    void serve();
    void takeTasks(const Job& job);

    std::mutex mutex_;
    std::condition_variable jobPosted_;
    std::condition_variable threadFinished_;
    Job job_;
    std::uint64_t jobNumber_ = 0;
    int busyThreads_ = 0;
    std::exception_ptr firstException_;
    bool closing_ = false;
    std::atomic<int> nextTask_ = 0;
    std::vector<std::thread> threads_;
};

}  // namespace cresset
