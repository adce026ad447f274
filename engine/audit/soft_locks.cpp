#include "audit/soft_locks.hpp"

#include <functional>

#include <fmt/format.h>

#include "base/text.hpp"
#include "xml/document.hpp"

namespace cresset::audit {
namespace {

using softlock::Report;
using softlock::SoftLock;
using softlock::Step;

/// A mechanism's key starts with what tells its element from others: see `keyFor`.
bool isElementOf(const xml::Element& element, const Mechanism& mechanism) {
    const auto startsKey = [&](const std::string& words) {
        return mechanism.key == words || mechanism.key.starts_with(words + " ");
    };
    if (element.is("group") || element.is("place")) return false;
    if (element["name"]) return startsKey(lowered(element["name"].text()));
    if (element.is("wire")) {
        const std::string_view key = mechanism.key;
        return key.substr(0, key.find(" #")) == "wire " + lowered(element["when"].text());
    }
    const std::string site = fmt::format("{} {},{}", lowered(element.name()), element["x"].text(), element["y"].text());
    return startsKey(site) && (!mechanism.side || !element["side"] || element["side"].direction() == mechanism.side);
}

bool holdsItemsAt(const xml::Element& element, Cell cell) {
    const bool canHold = element.is("item") || element.is("group") || element.is("chest") || element.is("alcove");
    return canHold && element["x"].integer() == cell.x && element["y"].integer() == cell.y;
}

/// A level keeps no lines, so the file is asked where things stand.
Location culpritOf(const SoftLock& lock, std::span<const Level> levels, const Mods& mods) {
    const Step* last = lock.way.empty() ? nullptr : &lock.way.back();
    const Level& level = levels[(last != nullptr ? last->level : lock.from).index];
    Problems toldAlready;
    const auto document = xml::Document::load(mods.open(level.file), toldAlready);
    if (!document) return {level.file};
    for (const xml::Element& element : document->root().children()) {
        if (last == nullptr) break;
        if (last->mechanism ? isElementOf(element, level.mechanisms[last->mechanism])
                            : holdsItemsAt(element, last->cell)) {
            return element.location();
        }
    }
    return document->root().location();
}

std::string warningOf(const SoftLock& lock, const SoftLockSearch& search) {
    const std::string from = inQuotes(search.stemOf(lock.from));
    if (lock.way.empty()) return fmt::format("soft-lock: a party that enters {} has no way to the goal at all", from);
    std::vector<std::string> steps;
    Id<Level> level = lock.from;
    for (const Step& step : lock.way) {
        const bool isElsewhere = std::exchange(level, step.level) != step.level;
        steps.push_back(isElsewhere ? fmt::format("on {}, {}", inQuotes(search.stemOf(level)), step.text) : step.text);
    }
    return fmt::format("soft-lock: the goal is out of reach for good if the party enters {} and does this{}: {}", from,
                       lock.isShortest ? "" : " (there may be a shorter way)", fmt::join(steps, "; "));
}

std::optional<SoftLockSearch> searchAndWarn(const Content& content, std::span<const Level> levels, Id<Level> first,
                                            const std::function<Location(const SoftLock&)>& locate,
                                            Problems& problems) {
    SoftLockSearch search{softlock::search(content, levels, first)};
    if (search.report.verdict == Report::Verdict::NoGoal) return std::nullopt;
    for (const Level& level : levels) search.stems.push_back(level.stem);
    for (const SoftLock& lock : search.report.softLocks) {
        problems.warning(search.culprits.emplace_back(locate(lock)), warningOf(lock, search));
    }
    return search;
}

}  // namespace

std::string SoftLockSearch::summary() const {
    const std::string dungeon =
        fmt::format("{} from {}", counted(report.searched.size(), "level"), inQuotes(stemOf(report.searched.front())));
    if (report.verdict == Report::Verdict::Proven) return fmt::format("The search proves no soft-lock in {}.", dungeon);
    std::vector<std::string> unfinished;
    unfinished.reserve(report.unfinished.size());
    for (const Id<Level> level : report.unfinished) unfinished.push_back(inQuotes(stemOf(level)));
    const std::string found = fmt::format("The search found {} in {}", counted(culprits.size(), "soft-lock"), dungeon);
    if (unfinished.empty()) return found + ".";
    return fmt::format("{}, but gave up on {}: there are too many states, and nothing is proven of them.", found,
                       fmt::join(unfinished, ", "));
}

std::vector<SoftLockSearch> SoftLockAudit::warn(const Content& content, Problems& problems) && {
    std::ranges::stable_sort(dungeons_, std::greater{}, [](const std::vector<Level>& each) { return each.size(); });
    std::vector<SoftLockSearch> searches;
    std::set<std::filesystem::path> searched;
    for (const std::vector<Level>& levels : dungeons_) {
        const auto locate = [&](const SoftLock& lock) { return culpritOf(lock, levels, content.mods); };
        const auto searchFrom = [&](Id<Level> first) {
            if (searched.contains(levels[first.index].file)) return;
            std::optional<SoftLockSearch> search = searchAndWarn(content, levels, first, locate, problems);
            if (!search) return;
            for (const Id<Level> level : search->report.searched) searched.insert(levels[level.index].file);
            searches.push_back(std::move(*search));
        };
        for (Id<Level> id{0}; id.index < std::ssize(levels); ++id.index) {
            if (sameWord(levels[id.index].stem, content.rules.firstLevel)) searchFrom(id);
        }
        searchFrom({0});
    }
    return searches;
}

std::optional<SoftLockSearch> warnOfSoftLocksInImport(const Content& content, std::span<const Level> levels,
                                                      const std::filesystem::path& file, Problems& problems) {
    return searchAndWarn(
        content, levels, {0}, [&](const SoftLock&) { return Location{file}; }, problems);
}

}  // namespace cresset::audit
