#include "saves/save_file.hpp"

#include "formats/formats.hpp"
#include "image/decode.hpp"
#include "image/encode.hpp"
#include "saves/game_element.hpp"
#include "saves/stored_file.hpp"
#include "saves/stored_text.hpp"
#include "saves/thumbnail.hpp"
#include "sim/hash.hpp"
#include "xml/document.hpp"

namespace cresset {

namespace fs = std::filesystem;

namespace {

constexpr int saveFormat = 1;
/// In place of a checksum, for a save that is edited by hand.
constexpr std::string_view unchecked = "none";
constexpr std::string_view summaryEnd = "</summary>";
constexpr std::string_view saveEnd = "</save>";
constexpr SaveTime latestTime = std::chrono::sys_days(std::chrono::year(2200) / 1 / 1);
constexpr Ticks longestPlayed = std::chrono::years(100);

std::string firstMessageOf(const Problems& problems) { return problems.sorted().front().message; }

tl::unexpected<std::string> damaged(std::string_view how) { return failure("this save is damaged: {}", how); }

std::string checksumOf(const xml::Element& element) { return hashText(elementHash(element, "checksum")); }

bool matchesChecksum(const xml::Element& element) {
    const std::string_view checksum = element["checksum"].text();
    return checksum == unchecked || checksum == checksumOf(element);
}

/// Fills in the first checksum, which is the root's. Reading the text back also shows that it is within the limits.
Result<std::string> sealed(std::string text) {
    Problems problems;
    const auto document = xml::Document::parse(text, {}, problems);
    if (!document) return failure("can't save this game: {}", firstMessageOf(problems));
    return text.replace(text.find(unchecked), unchecked.size(), checksumOf(document->root()));
}

Result<std::string> summaryText(const Playthrough& game, const SaveLabel& label) {
    const World& world = game.world;
    const bool hasPicture = label.picture.size().area() > 0;
    return sealed(
        fmt::format("  <summary checksum=\"{}\"{} time=\"{}\"{}{} played=\"{}\">\n{}  {}\n", unchecked,
                    attributeText("name", label.name), label.time.time_since_epoch().count(),
                    attributeText("level", world.level->name), attributeText("goal", world.goal), game.played().count(),
                    hasPicture ? hexLines(encodePng(shrunkToFit(label.picture, thumbnailSize))) : "", summaryEnd));
}

/// `problems` must outlive the document.
Result<xml::Document> openSave(std::string_view bytes, const fs::path& file, Problems& problems) {
    std::optional<xml::Document> document = xml::Document::parse(bytes, file, problems);
    if (!document) return damaged("it is cut short or garbled");
    const xml::Element& root = document->root();
    if (!root.is("save")) return failure("this is no save: it starts with {}", inQuotes(root.name()));
    const std::optional<int> format = parseNumber<int>(root["format"].text());
    if (format > saveFormat) {
        return failure("format {} needs a newer Cresset; this one reads up to format {}", *format, saveFormat);
    }
    if (format < 1) return damaged("it has no format");
    return std::move(*document);
}

const xml::Element* firstChild(const xml::Element& owner, std::string_view name) {
    const auto found =
        std::ranges::find_if(owner.children(), [&](const xml::Element& child) { return child.is(name); });
    return found == owner.children().end() ? nullptr : &*found;
}

Result<xml::Document> openSoundSave(std::string_view bytes, const fs::path& file, Problems& problems) {
    Result<xml::Document> document = openSave(bytes, file, problems);
    if (document && !matchesChecksum(document->root())) return damaged("it doesn't match its checksum");
    if (document && firstChild(document->root(), "game") == nullptr) return damaged("it holds no game");
    return document;
}

std::int64_t countIn(const xml::Element& element, std::string_view name) {
    return std::max<std::int64_t>(0, parseNumber<std::int64_t>(element[name].text()).value_or(0));
}

Ticks playedIn(const xml::Element& summary) { return std::min(Ticks{countIn(summary, "played")}, longestPlayed); }

std::string logText(const MessageLog& log) {
    std::string text;
    for (const Message& message : log.messages()) {
        text += fmt::format("  <told tick=\"{}\" tone=\"{}\" times=\"{}\"{}/>\n", message.at.count(),
                            toneNames[static_cast<std::size_t>(message.tone)], message.repeats,
                            attributeText("text", message.text));
    }
    return text;
}

MessageLog logIn(const xml::Element& save) {
    MessageLog log;
    for (const xml::Element& told : save.children()) {
        if (!told.is("told")) continue;
        log.add({.text = storedText(told["text"]),
                 .tone = told["tone"].choice<Tone>(toneNames).value_or(Tone::Plain),
                 .repeats = told["times"].integer().value_or(1)},
                std::min(Ticks{countIn(told, "tick")}, longestPlayed));
    }
    return log;
}

SaveSummary summaryOf(const xml::Element& element) {
    return {.label = {.name = storedText(element["name"]),
                      .picture = decodeImage(bytesOfHex(element.text().text()).value_or("")).value_or(Image()),
                      .time = std::min(SaveTime(SaveTime::duration(countIn(element, "time"))), latestTime)},
            .level = storedText(element["level"]),
            .goal = storedText(element["goal"]),
            .played = playedIn(element)};
}

}  // namespace

Result<std::string> saveText(const Playthrough& game, const SaveLabel& label, const fs::path& file) {
    return summaryText(game, label).and_then([&](const std::string& summary) {
        return sealed(fmt::format("<save checksum=\"{}\" format=\"{}\">\n{}{}{}{}\n", unchecked, saveFormat, summary,
                                  gameText(game, file), logText(game.log), saveEnd));
    });
}

Result<void> writeSave(const fs::path& file, const Playthrough& game, const SaveLabel& label) {
    const Result<std::string> text = saveText(game, label, file);
    if (!text) return tl::unexpected(text.error());
    // A copy and not a rename, so that there is no moment with no save.
    if (isSoundSave(file)) {
        const auto keep = [&](const std::string& old) { return writeFile(backupOf(file), old); };
        if (Result<void> kept = readFile(file, storedFileLimit).and_then(keep); !kept) return kept;
    }
    return writeFile(file, *text);
}

fs::path backupOf(const fs::path& file) { return file.native() + ".previous"; }

Result<SaveSummary> readSummary(const fs::path& file) {
    Result<std::string> bytes = readFile(file, storedFileLimit);
    if (!bytes) return tl::unexpected(bytes.error());
    const std::size_t end = bytes->find(summaryEnd);
    if (end != std::string::npos && trimmed(*bytes).ends_with(saveEnd)) {
        bytes->replace(end + summaryEnd.size(), std::string::npos, saveEnd);
    }
    Problems ignored;
    const Result<xml::Document> head = openSave(*bytes, file, ignored);
    if (!head) return tl::unexpected(head.error());
    const xml::Element* summary = firstChild(head->root(), "summary");
    if (summary == nullptr || !matchesChecksum(*summary)) return damaged("its summary doesn't match its checksum");
    return summaryOf(*summary);
}

bool isSaveFile(const fs::path& file) {
    const std::string root = rootElementOf(file);
    if (root == "save") return true;
    return isFile(file) && root != "level" &&
           (sameWord(file.extension().native(), saveExtension) || isFile(backupOf(file)));
}

bool isSoundSave(const fs::path& file) {
    Problems ignored;
    return openSoundSave(readFile(file, storedFileLimit).value_or(""), file, ignored).has_value();
}

std::optional<Playthrough> loadSave(const Content& content, const fs::path& file, Problems& problems) {
    const Result<std::string> bytes = readFile(file, storedFileLimit);
    if (bytes) return parseSave(content, *bytes, file, problems);
    problems.error({file}, bytes.error());
    return std::nullopt;
}

std::optional<Playthrough> parseSave(const Content& content, std::string_view bytes, const fs::path& file,
                                     Problems& problems) {
    Result<xml::Document> document = openSoundSave(bytes, file, problems);
    if (!document) {
        problems.error({file}, document.error());
        return std::nullopt;
    }
    if (!document->conformTo(formats::named("save"))) return std::nullopt;
    MessageLog log = logIn(document->root());
    std::optional<Playthrough> game = readGame(content, *firstChild(document->root(), "game"), problems);
    const xml::Element* summary = firstChild(document->root(), "summary");
    if (game) game->log = std::move(log);
    if (game && summary != nullptr) game->pondered = std::max(playedIn(*summary) - game->world.now, Ticks{});
    return game;
}

}  // namespace cresset
