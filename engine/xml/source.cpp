#include "xml/source.hpp"

#include <algorithm>

namespace cresset::xml {
namespace {

constexpr std::size_t blockSize = 1024;  // bytes

std::uint32_t countCharacters(std::string_view text) {
    return std::ranges::count_if(text, [](char byte) { return (byte & 0xc0) != 0x80; });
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
    const auto nextLine = std::ranges::upper_bound(lineStarts_, offset);
    return {file_, static_cast<int>(nextLine - lineStarts_.begin()),
            static_cast<int>(charactersBefore(offset) - charactersBefore(*(nextLine - 1))) + 1};
}

void Source::report(Severity severity, std::size_t offset, std::string message) const {
    problems_->add({severity, hasRoomFor(severity) ? locate(offset) : Location{}, std::move(message)});
}

}  // namespace cresset::xml
