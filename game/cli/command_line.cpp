#include "cli/command_line.hpp"

#include <algorithm>

#include <fmt/format.h>

#include "base/text.hpp"

namespace cresset::cli {

CommandLine::CommandLine(Invocation& invocation) : invocation_(invocation) {
    root_.set_version_flag("--version", "cresset " CRESSET_VERSION, "Print the version");
    root_.require_subcommand(0, 1);
    root_.footer(
        "Examples:\n"
        "  cresset                                   play\n"
        "  cresset play my-level --mod mods/rats     play a mod's level\n"
        "  cresset check --mod mods/rats             find every problem in a mod\n"
        "  cresset render room.xml -o view.png       draw a view, with no display\n"
        "  cresset regress tests/suite.xml           see whether a pixel has changed\n\n"
        "MAP is a level's file, another program's map, or the stem of a level in the game or a mod.\n"
        "The exit status is 0 for success, 1 for bad content or a failed check, and 2 for bad usage.");
    addCommonOptions(root_);
}

CLI::App& CommandLine::addParent(const Help& help) { return *addCommand(root_, help).require_subcommand(1); }

ExitStatus CommandLine::run(std::vector<std::string> arguments, std::ostream& out) {
    // Known before parsing, so that bad usage is answered in JSON too.
    invocation_.wantsJson = std::ranges::count(arguments, "--json") > 0;
    // CLI11 would take the next argument for the value of --do="".
    std::ranges::replace(arguments, std::string("--do="), std::string("--do= "));
    std::ranges::reverse(arguments);
    addMapOptions();
    try {
        root_.parse(arguments);
    } catch (const CLI::Success& request) {
        root_.exit(request, out);
        return ExitStatus::Success;
    } catch (const CLI::ParseError& error) {
        reportUsage(error);
        return ExitStatus::BadUsage;
    }
    chosen_();
    return ExitStatus::Success;
}

CLI::App& CommandLine::addCommand(CLI::App& parent, const Help& help) {
    CLI::App& command = *parent.add_subcommand(help.name, help.summary);
    command.footer("Examples:\n" + help.examples);
    addCommonOptions(command);
    return command;
}

CLI::App& CommandLine::addAction(CLI::App& parent, const Help& help, const std::function<void()>& action) {
    if (!chosen_) chosen_ = action;
    return *addCommand(parent, help).callback([this, action] { chosen_ = action; });
}

void CommandLine::addCommonOptions(CLI::App& command) {
    const auto addMods = [this](const std::vector<std::string>& mods) {
        invocation_.folders.insert(invocation_.folders.end(), mods.begin(), mods.end());
    };
    command
        .add_option_function<std::vector<std::string>>("--mod", addMods,
                                                       "Load a mod, a folder or a zip; a later one wins")
        ->type_name("DIR")
        ->allow_extra_args(false);
    command.add_flag("--json")->description("Print one JSON value and nothing else");
}

void CommandLine::addMapOptions() {
    for (CLI::App* command : root_.get_subcommands(std::function<bool(CLI::App*)>())) {
        if (command->get_option_no_throw("MAP") == nullptr) continue;
        command->add_option("--level", invocation_.choice.level, "Which of the levels in MAP; the first by default")
            ->type_name("NAME");
        command->add_option("--encounter", invocation_.choice.encounters, "Add its monsters to an Encounter+ map")
            ->type_name("FILE")
            ->allow_extra_args(false);
    }
}

void CommandLine::reportUsage(const CLI::ParseError& error) {
    const CLI::App* command = &root_;
    std::string typed = root_.get_name();
    while (!command->get_subcommands().empty()) {
        command = command->get_subcommands().front();
        typed += " " + command->get_name();
    }
    std::vector<std::string_view> names;
    for (const CLI::App* below : command->get_subcommands({})) names.emplace_back(below->get_name());
    const std::vector<std::string> unknown = command->remaining();
    std::string reason = error.what();
    if (!names.empty() && !unknown.empty() && !unknown[0].starts_with('-')) {
        reason = fmt::format("no command {}{}", inQuotes(unknown[0]), didYouMean(unknown[0], names));
    } else if (!names.empty() && unknown.empty() && error.get_name() == "RequiredError") {
        reason = fmt::format("add one of these commands: {}", fmt::join(names, ", "));
    }
    invocation_.problems.error({}, fmt::format("{} (see {} --help)", reason, typed));
}

}  // namespace cresset::cli
