// Bakes models as they are saved, on threads that give way to the game's: first a draft, and then the real pictures.
#pragma once

#include <condition_variable>
#include <deque>
#include <map>
#include <mutex>
#include <optional>
#include <thread>

#include "base/problems.hpp"
#include "base/workers.hpp"

namespace cresset::live {

/// Whether it is an XML file under some gfx/models.
bool isModelFile(const std::filesystem::path& file);

class ModelBaker {
public:
    struct Progress {
        std::filesystem::path model;  ///< Empty while there is nothing to do.
        double share = 0;
        std::vector<Problem> problems;  ///< Of each model's latest bake.
    };

    /// For a model or a library that has been written or deleted. A bake that is under way gives way to it.
    void follow(const std::filesystem::path& file);
    Progress progress() const;

private:
    enum class Step : std::uint8_t { FindUsers, Draft, Finish };

    struct Task {
        Step step{};
        std::filesystem::path file;

        friend bool operator==(const Task&, const Task&) = default;
    };

    void serve(const std::stop_token& closing);
    std::optional<Task> awaitTask(const std::stop_token& closing);
    void bake(const Task& task, Workers& workers, const std::stop_token& stop);
    void add(Task task);

    mutable std::mutex mutex_;
    std::condition_variable_any asked_;
    std::deque<Task> tasks_;  ///< By step.
    std::optional<Task> current_;
    std::stop_source stopCurrent_;
    double share_ = 0;
    std::map<std::filesystem::path, std::vector<Problem>> problems_;
    std::jthread thread_;  ///< Started when it is first needed. Last, so that it stops first.
};

}  // namespace cresset::live
