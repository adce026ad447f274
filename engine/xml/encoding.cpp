#include "xml/encoding.hpp"

#include <algorithm>
#include <array>
#include <cerrno>
#include <cstdint>

#include <fmt/core.h>
#include <iconv.h>
#include <utf8.h>

#include "base/text.hpp"

namespace cresset::xml {
namespace {

using namespace std::string_view_literals;

constexpr std::string_view utf8Mark = "\xef\xbb\xbf";
constexpr std::size_t longestDeclaration = 1024;  // bytes

bool startsWithDeclaration(std::string_view text) { return sameWord(trimmed(text).substr(0, 5), "<?xml"); }

std::string statedEncoding(std::string_view bytes) {
    if (bytes.starts_with("\xff\xfe") || bytes.starts_with("\xfe\xff")) return "UTF-16";
    if (bytes.starts_with("<\0?\0"sv)) return "UTF-16LE";
    if (bytes.starts_with("\0<\0?"sv)) return "UTF-16BE";
    if (!startsWithDeclaration(bytes)) return "UTF-8";
    const auto words = split(bytes.substr(0, std::min(bytes.find('>'), longestDeclaration)), "=\"'? \t\r\n");
    for (std::size_t i = 0; i + 1 < words.size(); ++i) {
        if (sameWord(words[i], "encoding")) return std::string(words[i + 1]);
    }
    return "UTF-8";
}

}  // namespace

Converted toUtf8(std::string_view bytes) {
    const std::string encoding = statedEncoding(bytes);
    if (bytes.starts_with(utf8Mark)) bytes.remove_prefix(utf8Mark.size());
    if (sameWord(encoding, "UTF-8") && utf8::is_valid(bytes)) return {std::string(bytes), ""};
    iconv_t converter = iconv_open("UTF-8", encoding.c_str());
    if (reinterpret_cast<std::intptr_t>(converter) == -1) return {"", "unknown encoding " + inQuotes(encoding)};

    Converted result;
    result.text.reserve(bytes.size());
    char* in = const_cast<char*>(bytes.data());
    std::size_t inLeft = bytes.size();
    std::array<char, 16384> chunk{};
    for (bool isFull = true; isFull;) {
        char* out = chunk.data();
        std::size_t outLeft = chunk.size();
        isFull = iconv(converter, &in, &inLeft, &out, &outLeft) == std::string::npos && errno == E2BIG;
        result.text.append(chunk.data(), out);
    }
    iconv_close(converter);
    // Any even number of bytes passes for UTF-16, so a file that only claims to be gives nonsense and no error.
    const bool misdeclared = startsWithDeclaration(bytes) && !startsWithDeclaration(result.text);
    // iconv lets through code points past the end of Unicode.
    const std::size_t soundLength = misdeclared ? 0 : utf8::find_invalid(result.text);
    const bool whole = inLeft == 0 && soundLength == std::string::npos;
    result.text.resize(std::min(soundLength, result.text.size()));
    if (!whole) {
        result.error = fmt::format(
            "these bytes are not {}; save the file as UTF-8, or name its encoding in <?xml ... encoding=\"...\"?>",
            encoding);
    }
    return result;
}

}  // namespace cresset::xml
