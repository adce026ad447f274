// The words over the view: the last few messages, the name of the place, and what is written on a wall.
#pragma once

#include <deque>
#include <set>

#include "ui/parts/play.hpp"
#include "ui/words/messages.hpp"

namespace cresset::ui {

class Notices {
public:
    /// Starts with the level's name.
    Notices(const World& world, Stamp now, MessageLog log = {});

    void notice(const World& world, const Event& event, Stamp now);
    void followContent(const World& world);
    void say(Message message, Stamp now);

    void run(const Play& play);
    /// The latest message since `opened`, at the foot of a page.
    void paintOverPage(const Play& play, Stamp opened) const;

    const MessageLog& log() const { return log_; }
    /// When a level or a place was last named.
    Stamp headingSince() const { return heading_.since; }
    /// Empty if nothing is being read.
    const std::string& reading() const { return reading_.text; }
    /// Where that was last shown; empty if it wasn't.
    const Rect& scroll() const { return scroll_; }

private:
    struct Shown {
        std::string text;
        Stamp since;
        Tone tone = Tone::Plain;
    };

    void arrive(const World& world, Stamp now);
    void paintMessages(const Play& play) const;
    void paintPlace(const Play& play) const;
    void runReading(const Play& play);

    MessageLog log_;
    std::deque<Shown> recent_;
    Shown heading_;
    std::set<const Place*> announced_;
    Rect scroll_;
    Shown reading_;
    std::optional<Placement> readFrom_;  ///< For a wall's words or a note's, which show until the party moves.
};

}  // namespace cresset::ui
