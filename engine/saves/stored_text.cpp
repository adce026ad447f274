#include "saves/stored_text.hpp"

#include <utf8.h>

#include "base/text.hpp"
#include "sim/hash.hpp"
#include "sim/words.hpp"
#include "xml/escapes.hpp"

namespace cresset {

namespace {

constexpr std::size_t bytesPerHexLine = 56;

void appendHex(std::string& text, char byte) {
    constexpr std::string_view digits = "0123456789abcdef";
    text += digits[static_cast<unsigned char>(byte) / 16];
    text += digits[static_cast<unsigned char>(byte) % 16];
}

std::optional<char> byteOfHex(std::string_view pair) {
    unsigned char byte = 0;
    if (pair.size() != 2 || std::from_chars(pair.begin(), pair.end(), byte, 16).ptr != pair.end()) return std::nullopt;
    return static_cast<char>(byte);
}

std::string percentEncoded(std::string_view text) {
    constexpr std::string_view noBreakSpace = "\xc2\xa0";
    const bool keepsLetters = utf8::is_valid(text.begin(), text.end()) && text.find(noBreakSpace) == std::string::npos;
    std::string encoded;
    for (std::size_t at = 0; at < text.size(); ++at) {
        const auto byte = static_cast<unsigned char>(text[at]);
        const bool isPadding = byte == ' ' && (at == 0 || at + 1 == text.size());
        if (byte < ' ' || byte == '%' || isPadding || (byte > '~' && !keepsLetters)) {
            appendHex(encoded += '%', text[at]);
        } else {
            encoded += text[at];
        }
    }
    return encoded;
}

}  // namespace

std::string attributeText(std::string_view name, std::string_view value) {
    return fmt::format(" {}=\"{}\"", name, xml::escaped(percentEncoded(value)));
}

std::string storedText(const xml::Value& attribute) { return percentDecoded(attribute.text()); }

std::string hexLines(std::string_view bytes) {
    std::string lines;
    for (std::size_t start = 0; start < bytes.size(); start += bytesPerHexLine) {
        lines += "    ";
        for (const char byte : bytes.substr(start, bytesPerHexLine)) appendHex(lines, byte);
        lines += '\n';
    }
    return lines;
}

std::optional<std::string> bytesOfHex(std::string_view lines) {
    std::string bytes;
    for (const std::string_view line : split(lines)) {
        for (std::size_t at = 0; at < line.size(); at += 2) {
            const std::optional<char> byte = byteOfHex(line.substr(at, 2));
            if (!byte) return std::nullopt;
            bytes += *byte;
        }
    }
    return bytes;
}

std::uint64_t elementHash(const xml::Element& element, std::string_view leftOut) {
    std::uint64_t hash = mixText(0, lowered(element.name()));
    // A sum, as the order of attributes means nothing.
    for (const xml::Value& attribute : element.attributes()) {
        const std::string name = lowered(attribute.name());
        if (name != leftOut) hash += mixText(mixText(0, name), attribute.text());
    }
    for (const std::string_view word : split(element.text().text())) hash = mixText(hash, word);
    for (const xml::Element& child : element.children()) hash = mix(hash, elementHash(child));
    return hash;
}

std::string elementText(const xml::Element& element) {
    std::string text = fmt::format("<{}", element.name());
    for (const xml::Value& attribute : element.attributes()) {
        text += attributeText(attribute.name(), storedText(attribute));
    }
    if (element.children().empty()) return text + "/>";
    text += '>';
    for (const xml::Element& child : element.children()) text += elementText(child);
    return text + fmt::format("</{}>", element.name());
}

}  // namespace cresset
