// Writes the fields of a world as XML, with what the last save held that had no place in it.
#pragma once

#include "saves/playthrough.hpp"
#include "sim/field_visitor.hpp"

namespace cresset {

/// It starts inside the element `<game>`. A field with its usual value is left out, and so is an empty part.
class FieldWriter : public FieldVisitor {
public:
    explicit FieldWriter(Leftovers leftovers);

    /// The whole element.
    std::string finish();
    bool hasLeftoversIn(std::string_view name, std::string_view key) const;

    void number(std::string_view name, std::int64_t& value, NumberRange range) override;
    void choice(std::string_view name, int& index, std::span<const std::string_view> choices, int usual) override;
    void reference(std::string_view name, int& index, const Vocabulary& names, Need need) override;
    void text(std::string_view name, std::string& value) override;
    void marks(std::string_view name, Grid<std::uint8_t>& cells) override;
    std::size_t rowCount(std::string_view, std::size_t count) override { return count; }
    void enterPart(std::string_view name) override;
    void enterRow(std::string_view name, std::size_t row) override;
    bool enterKeyed(std::string_view name, std::string_view key) override;
    bool leave() override;

private:
    struct Frame {
        std::string_view name;
        std::string path;
        bool isRow = false;
        std::string attributes;
        std::string children;
        std::size_t childCount = 0;
        std::size_t leftoversWritten = 0;
    };

    void addChild(std::string_view xml);
    /// Those that stood no later than the next child does, or else all.
    void addLeftovers(bool areAllDue);
    std::string close();

    Leftovers leftovers_;
    std::vector<Frame> frames_;
};

}  // namespace cresset
