// Teaches each thing the first time that it matters, one at a time.
#pragma once

#include <set>
#include <string>

#include "ui/parts/play.hpp"

namespace cresset::ui {

/// The names of the hints that need not be given again.
using LearntHints = std::set<std::string>;

struct Hint {
    std::string_view name;  ///< In the settings file.
    std::string_view title;
    std::string_view words;  ///< An action's name in braces stands for its key.
    bool (*matters)(const World& world) = nullptr;
    /// Shows that the player has understood.
    std::variant<std::monostate, Event::Kind, Action> provedBy;
    bool isUrgent = false;               ///< It may push another aside, and be given in a fight.
    std::optional<Event::Kind> follows;  ///< It waits until this has happened.
};

/// The most pressing first.
std::span<const Hint> allHints();

class Hints {
public:
    /// An event, or a page that has been opened.
    void notice(const decltype(Hint::provedBy)& proof);
    void advance(const World& world, Seconds elapsed, LearntHints* learnt);
    /// It keeps below `avoided`, if that is in its way. A click puts it away.
    void run(const Play& play, const Rect& avoided);

    /// Null if there is none.
    const Hint* shown() const { return shown_; }

private:
    /// Whether `hint` may be shown now, in place of any other.
    bool hasRoomFor(const Hint& hint, const World& world) const;

    const Hint* shown_ = nullptr;
    Seconds age_{100};  ///< Of the hint that is shown, or of the pause since the last.
    std::set<std::string_view> proved_;
    std::set<Event::Kind> happened_;
};

}  // namespace cresset::ui
