// Reads a signal, such as "(lever or button) and not dead(guards)".

#include "content/read/fields.hpp"
#include "content/read/level_draft.hpp"

namespace cresset {

namespace {

constexpr int signalDepthLimit = 100;

Id<Mechanism> censusOf(LevelDraft& draft) {
    Level& level = draft.level;
    if (level.census) return level.census;
    mechanism::Tally tally{.isOfAll = true};
    for (Id<Mechanism> id{0}; id.index < level.mechanisms.size(); ++id.index) {
        if (level.mechanisms[id].isAny<mechanism::Lair>()) tally.lairs.push_back(id);
    }
    return level.census = draft.add({.key = "dead(*)", .type = std::move(tally)});
}

/// Reports only the first mistake of grammar, and every unknown name.
class SignalParser {
public:
    SignalParser(LevelDraft& draft, const xml::Value& text) : draft_(draft), text_(text), rest_(text.text()) {}

    Signal whole() {
        Signal signal = anyOf(0);
        if (!next().empty()) expected(R"("and" or "or")");
        return signal;
    }

private:
    /// A word or a bracket; empty at the end.
    std::string_view next() const {
        return rest_.substr(0, std::max<std::size_t>(rest_.find_first_of(" \t\r\n()"), 1));
    }

    void skip() { rest_ = trimmed(rest_.substr(next().size())); }

    bool accept(std::string_view word) {
        if (!sameWord(next(), word)) return false;
        skip();
        return true;
    }

    void giveUp(std::string message) {
        if (!std::exchange(hasFailed_, true)) text_.error(std::move(message));
        rest_ = {};
    }

    void expected(std::string_view what) {
        giveUp(fmt::format("{} needs {} {}", text_.name(), what,
                           next().empty() ? "at its end" : "before " + inQuotes(next())));
    }

    Signal anyOf(int depth) {
        Signal any{Signal::Kind::Any, {}, {allOf(depth)}};
        while (accept("or")) any.parts.push_back(allOf(depth));
        return any.parts.size() == 1 ? std::move(any.parts.front()) : std::move(any);
    }

    Signal allOf(int depth) {
        Signal all{Signal::Kind::All, {}, {term(depth)}};
        while (accept("and")) all.parts.push_back(term(depth));
        return all.parts.size() == 1 ? std::move(all.parts.front()) : std::move(all);
    }

    Signal term(int depth) {
        if (depth > signalDepthLimit) giveUp(fmt::format("this is nested past the limit of {}", signalDepthLimit));
        if (accept("not")) return {Signal::Kind::Not, {}, {term(depth + 1)}};
        if (accept("(")) return closed(anyOf(depth + 1));
        if (!accept("dead")) return named(draft_.mechanisms, "mechanism");
        if (!accept("(")) expected(R"("(")");
        return closed(accept("*") ? Signal{Signal::Kind::Input, censusOf(draft_)} : named(draft_.tallies, "group"));
    }

    Signal closed(Signal inside) {
        if (!accept(")")) expected(R"-(")")-");
        return inside;
    }

    Signal named(const NamedMechanisms& names, std::string_view noun) {
        const std::string_view name = next();
        if (name.empty() || name == ")" || name == "(" || sameWord(name, "and") || sameWord(name, "or")) {
            expected(fmt::format("a {}'s name", noun));
            return {};
        }
        skip();
        const Id<Mechanism> id = findNamed(names, name, text_, noun);
        return id ? Signal{Signal::Kind::Input, id} : Signal{};
    }

    LevelDraft& draft_;
    const xml::Value& text_;
    std::string_view rest_;
    bool hasFailed_ = false;
};

}  // namespace

Id<Mechanism> findNamed(const NamedMechanisms& known, std::string_view name, const xml::Value& in,
                        std::string_view noun) {
    if (const auto found = known.find(lowered(name)); found != known.end()) return found->second.id;
    std::vector<std::string_view> names;
    if (in.hasRoomForError()) {
        for (const auto& entry : known) names.emplace_back(entry.first);
    }
    in.error(fmt::format("no {} is named {}{}", noun, inQuotes(name), didYouMean(name, names)));
    return {};
}

Signal readSignal(LevelDraft& draft, const xml::Value& text) {
    return text ? SignalParser(draft, text).whole() : Signal{};
}

}  // namespace cresset
