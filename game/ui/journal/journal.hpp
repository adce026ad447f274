// The page of what the party knows: its goal, the map, the bestiary and the log.
#pragma once

#include "ui/journal/automap.hpp"
#include "ui/words/messages.hpp"

namespace cresset::ui {

class Journal {
public:
    enum class Tab : std::uint8_t { Map, Bestiary, Log };

    void open(const World& world, Tab tab);
    /// False once it has been closed.
    bool run(const Play& play, const MessageLog& log);

    /// The one that opens the tab that is shown.
    Action action() const;

private:
    struct LogLine {
        std::string time;  ///< Only on a message's first line.
        std::string text;
        Tone tone = Tone::Plain;
    };

    void runTabs(const Play& play, Rect row);
    void runBestiary(const Play& play, Rect rect);
    void runLog(const Play& play, const MessageLog& log, const Rect& rect);

    Tab tab_ = Tab::Map;
    Automap map_;
    int monster_ = 0;             ///< In the bestiary.
    std::vector<LogLine> lines_;  ///< Wrapped once, as nothing happens while the page is open.
};

}  // namespace cresset::ui
