#include "cli/invocation.hpp"

#include <ostream>
#include <utility>

#include <nlohmann/json.hpp>

#include "base/files.hpp"
#include "base/text.hpp"
#include "image/decode.hpp"
#include "image/encode.hpp"
#include "import/open_map.hpp"

namespace cresset::cli {

std::optional<LoadedMap> Invocation::load(const std::filesystem::path& map) {
    Content content = loadContent(folders, problems);
    std::optional<OpenedMap> opened = openMap(content, map, choice, problems);
    if (!opened) return std::nullopt;
    if (opened->isForeign()) content = *opened->ownContent;
    return LoadedMap{std::move(content), std::move(opened->levels), opened->format};
}

bool Invocation::save(const std::filesystem::path& file, const Image& image) {
    // A slip of the shell's completion must not cost a level.
    const bool isOtherFile = !sameWord(file.extension().string(), ".png") && isFile(file) &&
                             !std::filesystem::is_empty(file) && !readImageSize(file);
    if (isOtherFile) {
        problems.error({file}, "this file is no picture, so it is not replaced with one");
        return false;
    }
    if (sameWord(file.extension().string(), ".jpg") || sameWord(file.extension().string(), ".jpeg")) {
        problems.warning({file}, "this is written as a PNG, whatever its name says");
    }
    const Result<void> saved = savePng(file, image);
    if (!saved) problems.error({file}, saved.error());
    return saved.has_value();
}

void Invocation::say(std::string_view line) {
    if (!wantsJson) out_ << line << std::endl;
}

void Invocation::showProgress(double share) {
    constexpr int marks = 40;
    constexpr int marksToALabel = 10;
    while (!wantsJson && progressMarks_ < static_cast<int>(share * marks)) {
        out_ << (progressMarks_++ == 0 ? "  " : "");
        out_ << (progressMarks_ % marksToALabel == 0 ? fmt::format("{}%", progressMarks_ * 100 / marks) : ".")
             << std::flush;
    }
}

void Invocation::endProgress() {
    if (std::exchange(progressMarks_, 0) > 0) out_ << std::endl;
}

void Invocation::answer(const Json& value) {
    hasAnswered_ = true;
    // A path is bytes, which need not be UTF-8.
    if (wantsJson) out_ << value.dump(-1, ' ', false, Json::error_handler_t::replace) << '\n';
}

void Invocation::printProblems() {
    for (const Problem& problem : problems.sorted()) {
        if (printed_.insert(describe(problem)).second) print(problem);
    }
}

void Invocation::print(const Problem& problem) { err_ << describe(problem) << '\n' << excerptOf(problem); }

ExitStatus Invocation::finish(ExitStatus status) {
    if (problems.hasErrors() && !hasAnswered_) answer({{"problems", toJson(problems)}});
    if (!out_.flush()) problems.error({}, "can't write to standard output");
    printProblems();
    return status == ExitStatus::Success && problems.hasErrors() ? ExitStatus::Failure : status;
}

Json toJson(const Problems& problems) {
    Json list = Json::array();
    for (const auto& [severity, location, message] : problems.sorted()) {
        list.push_back({{"severity", nameOf(severity)},
                        {"file", location.file.string()},
                        {"line", location.line},
                        {"column", location.column},
                        {"message", message}});
    }
    return list;
}

}  // namespace cresset::cli
