// What all subcommands share: the mods, the problems so far, and the way to answer.
#pragma once

#include <iosfwd>

#include <nlohmann/json_fwd.hpp>

#include "base/workers.hpp"
#include "cli/cli.hpp"
#include "content/content.hpp"
#include "content/level.hpp"
#include "import/map_choice.hpp"

namespace cresset::cli {

using Json = nlohmann::ordered_json;

/// A level and all that it leads to, and the databases that they refer to.
struct LoadedMap {
    Content content;
    std::vector<Level> levels;
    std::string_view format;
};

class Invocation {
public:
    Invocation(std::ostream& out, std::ostream& err) : out_(out), err_(err) {}

    std::vector<std::filesystem::path> folders;  ///< The game's, and then each mod's.
    MapChoice choice;                            ///< For any MAP.
    bool wantsJson = false;
    Problems problems;
    Workers workers;

    /// An empty `map` is the game's first level.
    std::optional<LoadedMap> load(const std::filesystem::path& map);
    /// False, with an error, if it can't be written.
    bool save(const std::filesystem::path& file, const Image& image);

    /// One line for a person, unless JSON is wanted.
    void say(std::string_view line);
    /// A bar that fills as `share` goes from 0 to 1, unless JSON is wanted. It only ever grows, so it suits a log too.
    void showProgress(double share);
    /// Ends the bar's line, if one was begun.
    void endProgress();
    /// The one value on standard output, if JSON is wanted.
    void answer(const Json& value);
    /// Prints the problems that have not been printed yet.
    void printProblems();
    /// Prints one that doesn't count against the command.
    void print(const Problem& problem);
    /// Prints the problems, as JSON too if there are errors and no answer. Any error makes `status` a failure.
    ExitStatus finish(ExitStatus status);

private:
    std::ostream& out_;
    std::ostream& err_;
    int progressMarks_ = 0;
    bool hasAnswered_ = false;
    std::set<std::string> printed_;
};

Json toJson(const Problems& problems);

}  // namespace cresset::cli
