// Keeps a running app in step with its files, and with the mods that the player has switched on.
#pragma once

#include <future>

#include "live/edition.hpp"
#include "live/file_watch.hpp"
#include "live/model_baker.hpp"

namespace cresset::live {

/// It loads on another thread, and owns every content that it hands to the app: so it must outlive the app.
class Reloader {
public:
    /// `first` is what the app has been given, and `warnings` are what loading that gave. `tell` gets each problem
    /// that a reload finds, once for as long as it lasts.
    Reloader(Sources sources, const Edition& first, const Problems& warnings, std::function<void(const Problem&)> tell);

    /// Once a frame, and now and then while the app is still. It never waits. True if there is something new to show.
    bool follow(ui::App& app);
    /// Whether every change that it has noticed has been dealt with.
    bool isSettled() const;

private:
    struct Order {
        Sources sources;
        ui::Stage stage;
        NewGame title;
        LeftOutMods leftOut;
        FileSet edited;
        bool isForced = false;  ///< Though no file may have changed.
        bool isNewChoice = false;
    };

    struct Delivery {
        Order order;
        bool hasTried = false;
        std::optional<Edition> edition;
        Problems problems;
    };

    void order(const ui::App& app);
    Delivery work(Order order);
    static std::optional<Edition> load(const Order& order, Problems& problems);
    /// Adds to the edited files, and hands the models to the baker. False if there is nothing to load again.
    bool noteChanges(Order& order);
    void takeUp(Delivery delivery, ui::App& app);
    bool post(ui::App& app);

    Sources sources_;
    std::function<void(const Problem&)> tell_;
    std::vector<std::shared_ptr<const Content>> contents_;  ///< That the app may still refer to.
    LeftOutMods leftOut_;
    FileSet edited_;  ///< Since the last load that worked.
    std::vector<Problem> problems_;
    std::set<std::string> oldWarnings_;  ///< Nobody who is editing now has caused these, so they are not shown.
    std::set<std::string> told_;
    std::string posted_;
    std::filesystem::path watchedMap_;
    Clock::time_point stirredAt_;
    std::optional<Clock::time_point> dueAt_;
    bool isForced_ = false;
    bool isNewChoice_ = false;

    FileWatch watch_;
    ModelBaker baker_;
    std::future<Delivery> delivery_;  ///< Last, as it waits for a thread that uses the others.
};

}  // namespace cresset::live
