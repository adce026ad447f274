#include "xml/source.hpp"

#include <algorithm>
#include <utility>

namespace cresset::xml {
namespace {

constexpr std::size_t blockSize = 1024;  // bytes

constexpr std::size_t excerptReach = 100;  // bytes to either side

bool startsCharacter(char byte) { return (byte & 0xc0) != 0x80; }

std::uint32_t countCharacters(std::string_view text) {
    std::uint32_t count = 0;
    for (const char byte : text) count += startsCharacter(byte) ? 1 : 0;
    return count;
}

void unifyLineEnds(std::string& text) {
    std::size_t kept = text.find('\r');
    if (kept == std::string::npos) return;
    for (std::size_t i = kept; i < text.size(); ++i) {
        if (text[i] == '\r' && text[i + 1] == '\n') continue;
        text[kept++] = text[i] == '\r' ? '\n' : text[i];
    }
    text.resize(kept);
}

/// Text that is copied from a web page is indented with no-break spaces, which nobody could find in an editor.
void unifySpaces(std::string& text) {
    constexpr std::string_view noBreakSpace = "\xc2\xa0";
    std::size_t kept = text.find(noBreakSpace);
    if (kept == std::string::npos) return;
    for (std::size_t i = kept; i < text.size();) {
        const bool isNoBreak = std::string_view(text).substr(i).starts_with(noBreakSpace);
        text[kept++] = isNoBreak ? ' ' : text[i];
        i += isNoBreak ? noBreakSpace.size() : 1;
    }
    text.resize(kept);
}

}  // namespace

Source::Source(std::filesystem::path file, std::string text, Problems& problems)
    : file_(std::move(file)), text_(std::move(text)), problems_(&problems) {
    unifyLineEnds(text_);
    unifySpaces(text_);
    for (auto end = text_.find('\n'); end != std::string::npos; end = text_.find('\n', end + 1)) {
        lineStarts_.push_back(end + 1);
    }
    std::uint32_t characters = 0;
    for (std::size_t start = 0; start <= text_.size(); start += blockSize) {
        charactersBeforeBlock_.push_back(characters);
        characters += countCharacters(std::string_view(text_).substr(start, blockSize));
    }
}

Location Source::locate(std::size_t offset) const {
    const auto charactersBefore = [this](std::size_t byte) {
        return charactersBeforeBlock_[byte / blockSize] +
               countCharacters(std::string_view(text_).substr(byte - byte % blockSize, byte % blockSize));
    };
    offset = std::min(offset, text_.size());
    const int line = lineAt(offset);
    const std::size_t lineStart = lineStarts_[line - 1];
    const std::size_t lineEnd = std::cmp_less(line, lineStarts_.size()) ? lineStarts_[line] - 1 : text_.size();
    std::size_t from = offset - std::min(offset - lineStart, excerptReach);
    std::size_t to = std::min(lineEnd, offset + excerptReach);
    while (from > lineStart && !startsCharacter(text_[from])) --from;
    while (to < lineEnd && !startsCharacter(text_[to])) ++to;
    const auto columnAfter = [&](std::size_t start) {
        return static_cast<int>(charactersBefore(offset) - charactersBefore(start)) + 1;
    };
    return {file_, line, columnAfter(lineStart), text_.substr(from, to - from), columnAfter(from)};
}

int Source::lineAt(std::size_t offset) const {
    return static_cast<int>(std::ranges::upper_bound(lineStarts_, offset) - lineStarts_.begin());
}

void Source::report(Severity severity, std::size_t offset, std::string message) const {
    problems_->add({severity, hasRoomFor(severity) ? locate(offset) : Location{}, std::move(message)});
}

}  // namespace cresset::xml
