#include "bake/crew.hpp"

#include <mutex>

namespace cresset::bake {

void Crew::forEach(int count, const std::function<void(int)>& task) {
    std::mutex telling;
    int done = 0;
    workers_.forEach(count, [&](int index) {
        if (order_.stop.stop_requested()) return;
        task(index);
        if (!order_.onProgress) return;
        const std::lock_guard lock(telling);
        const double passes = static_cast<double>(passesDone_) + static_cast<double>(++done) / count;
        order_.onProgress(passes / static_cast<double>(passes_));
    });
    ++passesDone_;
    if (order_.stop.stop_requested()) throw Stopped();
}

}  // namespace cresset::bake
