// The words over the view: the last few messages, the name of the place, and what is written on a wall.
#pragma once

#include "ui/parts/play.hpp"
#include "ui/words/messages.hpp"

namespace cresset::ui {

class Notices {
public:
    /// Starts with the level's name.
    Notices(const World& world, Stamp now);

    void notice(const World& world, const Event& event, Stamp now);
    void say(Message message, Stamp now);

    void run(const Play& play);
    /// The latest message since `opened`, at the foot of a page.
    void paintOverPage(const Play& play, Stamp opened) const;

    const MessageLog& log() const { return log_; }
    /// Empty if nothing is being read.
    const std::string& reading() const { return reading_.text; }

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
    const Place* place_ = nullptr;  ///< Whose area the party is in.
    Shown reading_;
    std::optional<Placement> readFrom_;  ///< For a wall's words or a note's, which show until the party moves.
};

}  // namespace cresset::ui
