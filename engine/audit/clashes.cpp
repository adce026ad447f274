#include "audit/audit.hpp"
#include "audit/fields.hpp"
#include "content/mod/folders.hpp"
#include "content/read/databases.hpp"
#include "content/read/fields.hpp"
#include "formats/formats.hpp"

namespace cresset::audit {
namespace {

/// The game's own layer is there to be changed, and so is a mod that the later one needs.
bool clash(const Mods& mods, Layer earlier, Layer later) {
    return earlier > 0 && earlier != later && !mods.needs(later, earlier);
}

/// One value that a mod has given.
struct Claim {
    std::string text;
    xml::Value value;
    Layer layer = 0;
};

/// What the mods have said of one definition, by the values' paths, such as "attack sting damage".
class Claims {
public:
    Claims(const Mods& mods, std::string subject) : mods_(mods), subject_(std::move(subject)) {}

    void add(const Part& part) {
        const xml::Element& definition = *part.element;
        if (definition["extends"] || isRemoval(definition)) {
            replaceAll(definition["extends"] ? definition["extends"] : definition["remove"], part.layer);
        }
        addFields(definition, "", part.layer);
    }

private:
    void addFields(const xml::Element& parent, const std::string& path, Layer layer) {
        for (const xml::Element& field : parent.children()) {
            const std::optional<std::string> key = keyOf(field);
            if (!key) continue;
            if (field.form().type) claim(path + *key, {field.text().onOneLine(), field.text(), layer});
            for (const xml::Value& attribute : field.attributes()) {
                claim(fmt::format("{}{} {}", path, *key, lowered(attribute.name())),
                      {std::string(attribute.text()), attribute, layer});
            }
            addFields(field, path + *key + " ", layer);
        }
    }

    void claim(const std::string& path, const Claim& later) {
        const auto [earlier, isNew] = claims_.try_emplace(path, later);
        const Claim old = std::exchange(earlier->second, later);
        if (isNew || sameWord(old.text, later.text) || !clash(mods_, old.layer, later.layer)) return;
        later.value.warning(fmt::format("two mods set the {} of {}: this wins over {} at {}", path, subject_,
                                        inQuotes(old.text), placeOf(old)));
    }

    void replaceAll(const xml::Value& cause, Layer layer) {
        for (const auto& [path, old] : std::exchange(claims_, {})) {
            if (!clash(mods_, old.layer, layer)) continue;
            return cause.warning(
                fmt::format("two mods change {}: this undoes all that is said of it at {}", subject_, placeOf(old)));
        }
    }

    static std::string placeOf(const Claim& claim) {
        const Location at = claim.value.location();
        return fmt::format("{}:{}", at.file.string(), at.line);
    }

    const Mods& mods_;
    std::string subject_;
    std::map<std::string, Claim> claims_;
};

void warnOfFieldClashes(const Mods& mods, Problems& problems) {
    const Databases databases(mods, problems);
    for (const xml::Form* kind : formats::named("database").roots.front()->children) {
        std::map<std::string, Claims> definitions;
        for (const Part& part : databases.partsNamed(kind->name())) {
            const std::string_view name = (*part.element)["name"].text();
            const std::string subject = name.empty() ? fmt::format("<{}>", kind->name()) : inQuotes(name);
            definitions.try_emplace(lowered(name), mods, subject).first->second.add(part);
        }
    }
}

void warnOfFileClashes(const Mods& mods, const std::filesystem::path& folder, Problems& problems) {
    std::map<std::string, std::pair<Layer, std::filesystem::path>> owners;
    for (Layer layer = 1; layer < mods.count(); ++layer) {
        for (const std::filesystem::path& file : mods.filesIn(layer, folder)) {
            const auto [earlier, old] = std::exchange(owners[lowered(file.filename().native())], {layer, file});
            if (clash(mods, earlier, layer)) {
                problems.warning({file}, fmt::format("two mods have this file: it wins over {}", old.string()));
            }
        }
    }
}

}  // namespace

void warnOfClashes(const Mods& mods, Problems& problems) {
    constexpr Layer gameAndTwoMods = 3;
    if (mods.count() < gameAndTwoMods) return;
    warnOfFieldClashes(mods, problems);
    warnOfFileClashes(mods, "maps", problems);
    warnOfFileClashes(mods, "sounds", problems);
    for (const std::string_view shelf : imageShelves) {
        warnOfFileClashes(mods, std::filesystem::path("gfx/3DView") / shelf, problems);
    }
}

}  // namespace cresset::audit
