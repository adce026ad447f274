#include "xml/escapes.hpp"

#include <algorithm>
#include <array>

#include <utf8.h>

#include "base/text.hpp"

namespace cresset::xml {
namespace {

struct Entity {
    char character;
    std::string_view name;
};
constexpr std::array<Entity, 5> entities{{{'&', "amp"}, {'<', "lt"}, {'>', "gt"}, {'"', "quot"}, {'\'', "apos"}}};

bool isXmlCharacter(std::uint32_t code) {
    if (code < ' ') return code == '\t' || code == '\n' || code == '\r';
    return code < 0xd800 || (code >= 0xe000 && code <= 0x10ffff);
}

/// `name` is what stands between "&" and ";".
std::optional<std::uint32_t> characterNamed(std::string_view name) {
    if (const auto* entity = std::ranges::find(entities, name, &Entity::name); entity != entities.end()) {
        return entity->character;
    }
    if (!name.starts_with('#')) return std::nullopt;
    const bool hexadecimal = name.starts_with("#x");
    name.remove_prefix(hexadecimal ? 2 : 1);
    std::uint32_t code = 0;
    const char* end = std::from_chars(name.begin(), name.end(), code, hexadecimal ? 16 : 10).ptr;
    if (end != name.end() || !isXmlCharacter(code)) return std::nullopt;
    return code;
}

}  // namespace

tl::expected<std::string, Fault> unescaped(std::string_view text) {
    std::string result;
    std::size_t done = 0;
    for (auto at = text.find('&'); at != std::string_view::npos; at = text.find('&', done)) {
        const std::size_t end = text.find(';', at);
        const auto code = characterNamed(text.substr(at + 1, end - at - 1));
        if (end == std::string_view::npos || !code) {
            return tl::unexpected(Fault{at, "malformed XML: unknown entity; a plain \"&\" is written &amp;"});
        }
        result += text.substr(done, at - done);
        utf8::append(*code, std::back_inserter(result));
        done = end + 1;
    }
    return result += text.substr(done);
}

std::string escaped(std::string_view text) {
    std::string result;
    for (const char c : text) {
        const auto* entity = std::ranges::find(entities, c, &Entity::character);
        result += entity == entities.end() ? std::string(1, c) : fmt::format("&{};", entity->name);
    }
    return result;
}

}  // namespace cresset::xml
