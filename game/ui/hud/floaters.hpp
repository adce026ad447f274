// The numbers and words that rise from a blow, and the flash that tells where one came from.
#pragma once

#include "ui/hud/sighting.hpp"
#include "ui/parts/play.hpp"

namespace cresset::ui {

/// "12" with "Flank" over it, or "Miss".
struct Floater {
    Target target;
    std::string figure;
    std::string_view remark;
    Rgba colour;
    Stamp born;
    int lane = 0;              ///< Those of one target go side by side.
    std::optional<Spot> from;  ///< For a monster, once it has been found in the view.
};

class Floaters {
public:
    void notice(const World& world, const Event& event, Stamp now);
    /// Under the panels.
    void paintInView(const Play& play, std::span<const MonsterInView> monsters);
    void paintOnParty(const Play& play) const;

    std::span<const Floater> all() const { return floaters_; }

private:
    void add(Floater floater);

    std::vector<Floater> floaters_;
    std::vector<MonsterInView> lastSeen_;  ///< A monster that a blow has slain is only in the frame before.
    PerDirection<std::optional<Stamp>> blows_;
};

}  // namespace cresset::ui
