// The numbers behind an item, a spell, a condition or a monster, as the rows of a card.
#pragma once

#include <vector>

#include "ui/words/phrases.hpp"

namespace cresset::ui {

struct CardRow {
    std::string label;
    std::string value;        ///< With none, the label is a sentence.
    std::string change;       ///< From what is worn, such as "+2".
    Tone tone = Tone::Plain;  ///< Of the change.
};

struct Card {
    std::string title;
    std::string subtitle;
    std::vector<CardRow> rows;
    std::string about;
    std::string footnote;
};

/// As it would serve `champion`, and beside what it would replace. `in` is its pocket on that champion, if it has one.
Card itemCard(const World& world, Item item, const Champion& champion, std::optional<Pocket> in);
Card fistCard(const World& world, const Champion& champion);
Card spellCard(const Content& content, const Spell& spell, const Champion& caster);
Card conditionCard(const World& world, const Condition& condition);
Card skillCard(const Content& content, const Champion& champion, Id<Skill> skill);
/// Armour's also lists the resistances in `boons`.
Card traitCard(const Content& content, const Boons& boons, Trait trait);
/// The numbers are there only after a kill.
Card loreCard(const Content& content, const Lore& lore);

}  // namespace cresset::ui
