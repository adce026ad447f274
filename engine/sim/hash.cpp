#include "sim/hash.hpp"

#include "sim/fields.hpp"

namespace cresset {

namespace {

class Hasher : public FieldVisitor {
public:
    enum class Marks : std::uint8_t { Count, LeftOut };

    explicit Hasher(Marks marks = Marks::Count) : marks_(marks) {}

    std::uint64_t hash() const { return hash_; }

    // The casts are safe because the walk changes nothing for a visitor that isn't reading.
    void addWorld(const World& world) {
        // Not the stem, so that a level's file may be renamed.
        hash_ = mixText(mix(hash_, world.levelId().index), world.level->name);
        visitWorld(*this, const_cast<World&>(world));
    }

    void addLevel(const World& world, const Level& level, const LevelState& state) {
        visitLevel(*this, world, level, const_cast<LevelState&>(state));
    }

private:
    void number(std::string_view, std::int64_t& value, NumberRange) override { hash_ = mix(hash_, value); }

    void choice(std::string_view, int& index, std::span<const std::string_view>, int) override {
        hash_ = mix(hash_, index);
    }

    void reference(std::string_view, int& index, const Vocabulary& names, Need) override {
        hash_ = mixText(hash_, index < 0 ? "" : names.nameOf(index));
    }

    void text(std::string_view, std::string& value) override { hash_ = mixText(hash_, value); }

    void marks(std::string_view, Grid<std::uint8_t>& cells) override {
        if (marks_ == Marks::LeftOut) return;
        cells.forEachCell([&](Cell cell) {
            if (cells[cell] != 0) hash_ = hashOf(hash_, cell.x, cell.y);
        });
    }

    std::size_t rowCount(std::string_view, std::size_t count) override {
        hash_ = mix(hash_, count);
        return count;
    }

    void enterPart(std::string_view) override {}
    void enterRow(std::string_view, std::size_t) override {}
    bool enterKeyed(std::string_view, std::string_view) override { return true; }
    bool leave() override { return true; }

    Marks marks_;
    std::uint64_t hash_ = 0;
};

}  // namespace

std::uint64_t worldHash(const World& world) {
    Hasher hasher;
    hasher.addWorld(world);
    for (std::size_t index = 0; index < world.levels.size(); ++index) {
        hasher.addLevel(world, world.levels[index], world.states[index]);
    }
    return hasher.hash();
}

std::uint64_t tickHash(const World& world) {
    Hasher hasher(Hasher::Marks::LeftOut);
    hasher.addWorld(world);
    hasher.addLevel(world, *world.level, world.here());
    return hasher.hash();
}

std::uint64_t levelHash(const World& world, const Level& level, const LevelState& state) {
    Hasher hasher;
    hasher.addLevel(world, level, state);
    return hasher.hash();
}

std::uint64_t mixText(std::uint64_t hash, std::string_view text) {
    // `char` has a sign on some machines and not on others.
    for (const char letter : text) hash = mix(hash, static_cast<unsigned char>(letter));
    return mix(hash, text.size());
}

std::string hashText(std::uint64_t hash) { return fmt::format("{:016x}", hash); }

}  // namespace cresset
