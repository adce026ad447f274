#include "xml/nesting.hpp"

#include <algorithm>
#include <optional>

#include <fmt/core.h>

#include "base/text.hpp"

namespace cresset::xml {
namespace {

constexpr auto nowhere = std::string_view::npos;

// These must end each construct just where RapidXML does, or the two would disagree about the depth.

std::string_view nameAt(std::string_view text, std::size_t start) {
    std::size_t end = start;
    const auto endsName = [](char c) { return c == '>' || c == '/' || c == '?' || isWhiteSpace(c); };
    while (end < text.size() && !endsName(text[end])) ++end;
    return text.substr(start, end - start);
}

std::size_t endOfDoctype(std::string_view text, std::size_t at) {
    for (int brackets = 0; at < text.size(); ++at) {
        if (text[at] == '[') ++brackets;
        if (text[at] == ']' && brackets > 0) --brackets;
        if (text[at] == '>' && brackets == 0) return at;
    }
    return nowhere;
}

/// For markup that starts with "<!" or "<?".
std::size_t endOfNonElement(std::string_view text, std::size_t at) {
    const std::string_view rest = text.substr(at);
    if (rest.starts_with("<!--")) return text.find("-->", at + 4);
    if (rest.starts_with("<![CDATA[")) return text.find("]]>", at);
    if (rest.starts_with("<?")) return text.find("?>", at + 2);
    if (nameAt(text, at + 1) == "!DOCTYPE" && rest.find_first_of(whiteSpace) == 9) return endOfDoctype(text, at);
    return text.find('>', at);
}

/// Where the tag ends, or where a "<" shows that its end is missing.
std::size_t endOfTag(std::string_view text, std::size_t at, Census& census) {
    for (char previous = 0; at < text.size(); ++at) {
        const char c = text[at];
        if (c == '>' || c == '<') return at;
        if (previous == '=' && (c == '"' || c == '\'')) {
            ++census.attributes;
            at = std::find_if(text.begin() + at + 1, text.end(), [&](char d) { return d == c || d == '<'; }) -
                 text.begin();
            if (at == text.size()) return nowhere;
            if (text[at] == '<') return at;
        }
        if (c != ' ' && c != '\n' && c != '\t') previous = c;
    }
    return nowhere;
}

class OpenElements {
public:
    OpenElements(const Source& source, ClosingTags closing) : source_(source), closing_(closing) {}

    std::optional<Fault> open(std::size_t at, bool closesItself) {
        if (++count_ > elementLimit) return Fault{at, fmt::format("more elements than the limit of {}", elementLimit)};
        if (starts_.size() == depthLimit) {
            return Fault{at, fmt::format("elements are nested deeper than the limit of {}", depthLimit)};
        }
        if (!closesItself) starts_.push_back(at);
        return std::nullopt;
    }

    std::optional<Fault> close(std::size_t at, std::string_view name) {
        if (starts_.empty()) return Fault{at, fmt::format("malformed XML: </{}> closes nothing", name)};
        if (!sameWord(name, innermost())) {
            const std::string slip = fmt::format("found </{}>, but <{}> from line {} is still open", name, innermost(),
                                                 source_.lineAt(starts_.back()));
            if (closing_ == ClosingTags::MustMatch) return Fault{at, "malformed XML: " + slip};
            source_.report(Severity::Warning, at, slip + "; it is taken to end here");
        }
        starts_.pop_back();
        return std::nullopt;
    }

    std::size_t count() const { return count_; }

    std::optional<Fault> finish() const {
        if (starts_.empty()) return std::nullopt;
        return Fault{starts_.back(), fmt::format("malformed XML: <{}> is never closed", innermost())};
    }

private:
    std::string_view innermost() const { return nameAt(source_.text(), starts_.back() + 1); }

    const Source& source_;
    ClosingTags closing_;
    std::vector<std::size_t> starts_;
    std::size_t count_ = 0;
};

}  // namespace

tl::expected<Census, Fault> checkNesting(const Source& source, ClosingTags closing) {
    const std::string& text = source.text();
    OpenElements elements(source, closing);
    Census census;
    std::size_t comments = 0;
    for (std::size_t at = text.find('<'), end = 0; at != nowhere; at = text.find('<', end)) {
        const char kind = text[at + 1];
        if (kind == '!' || kind == '?') {
            end = endOfNonElement(text, at);
            if (end == nowhere)
                return tl::unexpected(Fault{at, "malformed XML: this comment or declaration never ends"});
            // Each is a node of RapidXML's tree, as an element is.
            if (++comments > elementLimit)
                return tl::unexpected(Fault{at, fmt::format("more comments than the limit of {}", elementLimit)});
            continue;
        }
        const std::size_t nameStart = at + (kind == '/' ? 2 : 1);
        const std::string_view name = nameAt(text, nameStart);
        if (name.empty())
            return tl::unexpected(Fault{at, "malformed XML: \"<\" starts no tag; in text, write it as &lt;"});
        end = endOfTag(text, nameStart + name.size(), census);
        if (end == nowhere || text[end] == '<') {
            return tl::unexpected(
                Fault{at, fmt::format("malformed XML: the tag {} lacks a closing quote or \">\"", inQuotes(name))});
        }
        const auto fault = kind == '/' ? elements.close(at, name) : elements.open(at, text[end - 1] == '/');
        if (fault) return tl::unexpected(*fault);
    }
    if (const auto fault = elements.finish()) return tl::unexpected(*fault);
    census.elements = elements.count();
    return census;
}

}  // namespace cresset::xml
