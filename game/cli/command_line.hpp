// Declares subcommands to CLI11, and holds their arguments until one is run. Only the declaring files include this.
#pragma once

#include <functional>
#include <memory>

#include <CLI/CLI.hpp>

#include "cli/invocation.hpp"

namespace cresset::cli {

/// What `--help` says of a subcommand.
struct Help {
    std::string name;
    std::string summary;
    std::string examples;  ///< Lines that start with two spaces.
};

/// A subcommand, and where its arguments go.
template <class Options>
struct Declared {
    CLI::App& command;
    Options& options;
};

class CommandLine {
public:
    explicit CommandLine(Invocation& invocation);

    CLI::App& root() { return root_; }

    /// The first that is added also runs when the command line names none.
    template <class Options>
    Declared<Options> add(CLI::App& parent, const Help& help, void (*action)(const Options&, Invocation&)) {
        const auto options = std::make_shared<Options>();
        return {addAction(parent, help, [this, options, action] { action(*options, invocation_); }), *options};
    }
    /// A command that does nothing but hold others.
    CLI::App& addParent(const Help& help);

    ExitStatus run(std::vector<std::string> arguments, std::ostream& out);

private:
    CLI::App& addCommand(CLI::App& parent, const Help& help);
    CLI::App& addAction(CLI::App& parent, const Help& help, const std::function<void()>& action);
    void addCommonOptions(CLI::App& command);
    void addMapOptions();
    void reportUsage(const CLI::ParseError& error);

    Invocation& invocation_;
    CLI::App root_{"Cresset, a first-person dungeon crawler", "cresset"};
    std::function<void()> chosen_;
};

/// An option whose text `parse` turns into a `Result` of the target's value.
template <class Target, class Parse>
CLI::Option* addParsed(CLI::App& command, const std::string& name, const std::string& form, Target& target, Parse parse,
                       const std::string& help) {
    const auto store = [&target, name, parse](const std::string& text) {
        auto parsed = parse(text);
        if (!parsed) throw CLI::ValidationError(name, parsed.error());
        target = std::move(*parsed);
    };
    return command.add_option_function<std::string>(name, store, help)->type_name(form);
}

/// Those that play, draw and check.
void declareCommands(CommandLine& line);
/// `monster` and those under it.
void declareMonsterCommands(CommandLine& line);

}  // namespace cresset::cli
