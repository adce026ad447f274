#include "xml/encoding.hpp"

#include <cstdint>

#include <fmt/core.h>
#include <iconv.h>

#include "base/text.hpp"

namespace cresset::xml {
namespace {

constexpr std::string_view utf8Mark = "\xef\xbb\xbf";

std::string statedEncoding(std::string_view bytes) {
    if (bytes.starts_with("\xff\xfe") || bytes.starts_with("\xfe\xff")) return "UTF-16";
    if (!trimmed(bytes).starts_with("<?xml")) return "UTF-8";
    const auto words = split(bytes.substr(0, bytes.find('>')), "=\"' \t\r\n");
    for (std::size_t i = 0; i + 1 < words.size(); ++i) {
        if (sameWord(words[i], "encoding")) return std::string(words[i + 1]);
    }
    return "UTF-8";
}

}  // namespace

Converted toUtf8(std::string_view bytes) {
    const std::string encoding = statedEncoding(bytes);
    if (bytes.starts_with(utf8Mark)) bytes.remove_prefix(utf8Mark.size());
    iconv_t converter = iconv_open("UTF-8", encoding.c_str());
    if (reinterpret_cast<std::intptr_t>(converter) == -1) return {"", "unknown encoding " + inQuotes(encoding)};

    constexpr std::size_t worstGrowth = 3;  // one byte of a legacy code page can take three in UTF-8
    Converted result{std::string(bytes.size() * worstGrowth, '\0'), ""};
    char* in = const_cast<char*>(bytes.data());
    char* out = result.text.data();
    std::size_t inLeft = bytes.size();
    std::size_t outLeft = result.text.size();
    iconv(converter, &in, &inLeft, &out, &outLeft);
    iconv_close(converter);
    result.text.resize(result.text.size() - outLeft);
    result.text.shrink_to_fit();
    if (inLeft > 0) {
        result.error = fmt::format(
            "these bytes are not {}; save the file as UTF-8, or name its encoding in <?xml ... encoding=\"...\"?>",
            encoding);
    }
    return result;
}

}  // namespace cresset::xml
