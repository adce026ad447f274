#include "formats/formats.hpp"

#include <nlohmann/json.hpp>

#include "base/files.hpp"
#include "base/text.hpp"
#include "cli/commands.hpp"

namespace cresset::cli {

void writeFormats(const std::filesystem::path& folder, Invocation& invocation) {
    Json files = Json::array();
    const auto write = [&](const std::filesystem::path& file, const std::string& text) {
        if (const Result<void> written = writeFile(file, text); !written) {
            invocation.problems.error({file}, written.error());
        }
        files.push_back(file.string());
    };
    for (const xml::Format& format : formats::all()) {
        write(folder / fmt::format("{}.xsd", format.name), formats::schemaOf(format));
        write(folder / fmt::format("{}.md", format.name), formats::referenceOf(format));
        if (invocation.problems.hasErrors()) return;
    }
    invocation.say(fmt::format("Wrote {} to {}.", counted(files.size(), "file"), folder.string()));
    invocation.answer({{"files", files}});
}

}  // namespace cresset::cli
