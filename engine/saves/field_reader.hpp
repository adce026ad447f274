// Reads the fields of a world from XML. It never fails: it warns, and then mends a value or sets an element aside.
#pragma once

#include <set>

#include "saves/playthrough.hpp"
#include "sim/field_visitor.hpp"
#include "xml/element.hpp"

namespace cresset {

/// It starts inside the element `<game>`.
class FieldReader : public FieldVisitor {
public:
    explicit FieldReader(const xml::Element& game);

    /// Every element that was not read, or named something that the content lacks.
    Leftovers finish();

    bool isReading() const override { return true; }
    void number(std::string_view name, std::int64_t& value, NumberRange range) override;
    void choice(std::string_view name, int& index, std::span<const std::string_view> choices, int usual) override;
    void reference(std::string_view name, int& index, const Vocabulary& names, Need need) override;
    void text(std::string_view name, std::string& value) override;
    void marks(std::string_view name, Grid<std::uint8_t>& cells) override;
    std::size_t rowCount(std::string_view name, std::size_t count) override;
    void enterPart(std::string_view name) override;
    void enterRow(std::string_view name, std::size_t row) override;
    bool enterKeyed(std::string_view name, std::string_view key) override;
    bool leave() override;
    void dropUnread(std::string_view name) override;

private:
    enum class Fate : std::uint8_t { Unread, Read, Unknown };

    struct Frame {
        const xml::Element* element = nullptr;  ///< Null for a part that is left out.
        std::size_t position = 0;
        std::string path;
        bool isKeyed = false;
        bool isUnknown = false;
        std::vector<std::string_view> attributesRead;
        std::vector<Fate> fates;  ///< By the position of the child.
        /// The children's positions, by their name, and after a space their key if they have one.
        std::map<std::string, std::vector<std::size_t>, std::less<>> positions;
        Leftovers leftovers;
    };

    static Frame frameFor(const xml::Element& element, std::size_t position, std::string path);
    static void setAside(Frame& frame);
    std::span<const std::size_t> positionsOf(std::string_view name) const;
    void enter(std::string_view name, std::size_t position);
    /// Enters the first and drops the rest. If they were set aside, a later load could take one for the real thing.
    void enterOnly(std::string_view name, std::span<const std::size_t> positions);
    xml::Value attribute(std::string_view name);

    std::vector<Frame> frames_;
    std::set<std::string> missed_;  ///< So that each name is warned of once.
};

}  // namespace cresset
