// Reads effects, blows and boons, which several kinds of definition share.
#pragma once

#include "content/content.hpp"
#include "xml/element.hpp"

namespace cresset {

/// Only someone's own act, as a spell is, can be aimed or launch a missile. That also keeps missiles from breeding.
enum class Effected : std::uint8_t { ByUser, OnTarget };

/// "4" or "2-6".
std::optional<Amount> readAmount(const xml::Value& value, int most = 100'000);

/// The children of `list`.
Effects readEffects(const xml::Element& list, const Content& content, Effected effected);

/// Takes in the attributes damage, type and accuracy, and any effects inside.
void updateBlow(Blow& blow, const xml::Element& element, const Content& content);

/// Takes in the attributes that are named after traits.
void updateTraits(Traits& traits, const xml::Element* element);

/// Takes in the <resists> children of `definition`.
void updateResistances(std::vector<Resistance>& resistances, const xml::Element& definition, const Content& content);

/// Those, and its <boons>.
void updateBoons(Boons& boons, const xml::Element& definition, const Content& content);

}  // namespace cresset
