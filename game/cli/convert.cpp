#include <nlohmann/json.hpp>

#include "archive/zip.hpp"
#include "base/text.hpp"
#include "cli/commands.hpp"
#include "cli/shell_word.hpp"
#include "import/open_map.hpp"

namespace cresset::cli {
namespace {

using FileContents = std::map<std::filesystem::path, std::string>;

/// Fails for what would lose someone's work, or land outside the folder.
Result<void> mayWrite(const std::filesystem::path& file, const std::string& bytes, const OpenedMap& map,
                      const ConvertOptions& options) {
    if (isFolder(options.output) && !FileTree(options.output).holds(file))
        return failure("a link leads this out of the output folder");
    std::error_code ignored;
    const auto isIt = [&](const std::filesystem::path& source) {
        return std::filesystem::equivalent(file, source, ignored);
    };
    if (std::ranges::any_of(map.sources, isIt)) return failure("this is a source map; choose another output folder");
    if (!std::filesystem::exists(file, ignored) || options.isForced || readFile(file, bytes.size()) == bytes) return {};
    return failure("this file is there already, and differs; --force replaces it");
}

/// Everything is read and checked before anything is written.
FileContents filesToWrite(const OpenedMap& map, const ConvertOptions& options, Problems& problems) {
    FileContents files;
    for (const auto& [relative, source] : map.mod) {
        const std::filesystem::path file = options.output / relative;
        Result<std::string> bytes = source.read(ArchiveLimits{}.member);
        if (!bytes) {
            problems.error({source.path()}, bytes.error());
        } else if (const Result<void> allowed = mayWrite(file, *bytes, map, options); !allowed) {
            problems.error({file}, allowed.error());
        } else {
            files[file] = std::move(*bytes);
        }
    }
    return files;
}

}  // namespace

void convert(const ConvertOptions& options, Invocation& invocation) {
    Problems& problems = invocation.problems;
    const Content content = loadContent(invocation.folders, problems);
    const std::optional<OpenedMap> map = openMap(content, options.map, invocation.choice, problems);
    if (!map) return;
    if (!map->isForeign()) return problems.error({map->file}, "this is a Cresset level already");
    const FileContents files = filesToWrite(*map, options, problems);
    if (problems.hasErrors()) return;

    Json written = Json::array();
    for (const auto& [file, bytes] : files) {
        if (const Result<void> done = writeFile(file, bytes); !done) return problems.error({file}, done.error());
        written.push_back(file.string());
    }
    const std::string& stem = map->levels.front().stem;
    invocation.printProblems();
    invocation.say(fmt::format("Wrote {} to {}. To play it:\n  cresset play {} --mod {}", counted(files.size(), "file"),
                               options.output.string(), shellWord(stem), shellWord(options.output)));
    invocation.answer({{"format", map->format}, {"level", stem}, {"files", written}, {"problems", toJson(problems)}});
}

}  // namespace cresset::cli
