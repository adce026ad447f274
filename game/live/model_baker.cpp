#include "live/model_baker.hpp"

#include <algorithm>

#include <sys/resource.h>
#include <unistd.h>

#include "archive/file_tree.hpp"
#include "bake/picture_files.hpp"
#include "base/files.hpp"
#include "base/text.hpp"

namespace cresset::live {

namespace fs = std::filesystem;

namespace {

/// The folder that has the model's gfx/models in it.
std::optional<fs::path> modOfModel(const fs::path& file) {
    for (fs::path above = fs::absolute(file).parent_path(); above.has_relative_path(); above = above.parent_path()) {
        const fs::path gfx = above.parent_path();
        if (sameWord(above.filename().native(), "models") && sameWord(gfx.filename().native(), "gfx"))
            return gfx.parent_path();
    }
    return std::nullopt;
}

}  // namespace

bool isModelFile(const fs::path& file) { return sameWord(file.extension().native(), ".xml") && modOfModel(file); }

void ModelBaker::follow(const fs::path& file) {
    add({Step::FindUsers, file});
    const std::scoped_lock lock(mutex_);
    if (current_ && (current_->step == Step::Finish || current_->file == file)) stopCurrent_.request_stop();
    if (!thread_.joinable()) thread_ = std::jthread([this](const std::stop_token& closing) { serve(closing); });
}

ModelBaker::Progress ModelBaker::progress() const {
    const std::scoped_lock lock(mutex_);
    Progress progress;
    if (current_ || !tasks_.empty()) progress = {(current_ ? *current_ : tasks_.front()).file, share_};
    for (const auto& [model, found] : problems_)
        progress.problems.insert(progress.problems.end(), found.begin(), found.end());
    return progress;
}

void ModelBaker::add(Task task) {
    const std::scoped_lock lock(mutex_);
    std::erase(tasks_, task);
    const auto place = std::ranges::upper_bound(tasks_, task.step, {}, &Task::step);
    tasks_.insert(place, std::move(task));
    asked_.notify_one();
}

std::optional<ModelBaker::Task> ModelBaker::awaitTask(const std::stop_token& closing) {
    std::unique_lock lock(mutex_);
    current_.reset();
    share_ = 0;
    asked_.wait(lock, closing, [&] { return !tasks_.empty(); });
    if (closing.stop_requested()) return std::nullopt;
    current_ = tasks_.front();
    tasks_.pop_front();
    stopCurrent_ = {};
    return current_;
}

void ModelBaker::serve(const std::stop_token& closing) {
    // On Linux this is one thread's priority, and the workers inherit it.
    constexpr int politeness = 5;
    setpriority(PRIO_PROCESS, gettid(), getpriority(PRIO_PROCESS, 0) + politeness);
    Workers workers;
    while (const std::optional<Task> task = awaitTask(closing)) {
        if (task->step == Step::FindUsers) {
            for (fs::path& model : modelsThatRead(task->file)) add({Step::Draft, std::move(model)});
            const std::scoped_lock lock(mutex_);
            problems_.erase(task->file);
            continue;
        }
        const std::stop_callback onClosing(closing, [this] { stopCurrent_.request_stop(); });
        bake(*task, workers, stopCurrent_.get_token());
    }
}

void ModelBaker::bake(const Task& task, Workers& workers, const std::stop_token& stop) {
    const FileTree mod(modOfModel(task.file).value_or(""));
    const PictureFolder folder{picturesFolderOf(task.file), [&](const fs::path& file) { return mod.holds(file); }};
    const BakeQuality quality = task.step == Step::Draft ? BakeQuality::Draft : BakeQuality::Final;
    const auto onProgress = [&](double share) {
        constexpr double draftsShare = 0.1;
        const std::scoped_lock lock(mutex_);
        share_ = task.step == Step::Draft ? share * draftsShare : draftsShare + share * (1 - draftsShare);
    };
    Problems problems;
    if (isFile(task.file) && mod.holds(task.file) && !upToDatePictures(task.file, folder.path, quality))
        bakeToFiles(task.file, folder, workers, problems, {quality, stop, onProgress});
    if (stop.stop_requested()) return add(task);
    if (task.step == Step::Draft && !problems.hasErrors()) add({Step::Finish, task.file});
    const std::scoped_lock lock(mutex_);
    problems_[task.file] = problems.sorted();
}

}  // namespace cresset::live
