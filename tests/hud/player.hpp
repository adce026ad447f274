// Someone at the HUD with a keyboard and a mouse, and a small game for them to play.
#pragma once

#include "support/drawing.hpp"
#include "ui/hud/hud.hpp"
#include "view/renderer.hpp"

namespace cresset::ui {

/// The test game, with a party of four:
///
///     Ada   a sword, a cap; in her pack an axe, a helm and two potions     Bo   nothing
///     Cy    a dagger, which can't reach from the back                      Di   20 mana, and she knows Mend
///
/// The runes are Ur, Ka and Os. Ur Ka is Mend, and Ka Os is Ward. A guard has 50 life, and no blow misses.
const Content& partyContent();

class Player {
public:
    explicit Player(std::string_view drawing = "#@..#", const Details& details = {}, Size size = {640, 360});
    Player(DrawnWorld start, Size size);

    /// By its name in `keyNames`.
    void press(std::string_view keyName);
    void press(std::initializer_list<std::string_view> names);
    void type(std::u32string_view text);

    /// Each throws if no box of that name is there, or if another covers its middle.
    void hover(std::string_view box);
    void click(std::string_view box, MouseButton button = MouseButton::Left);
    void drag(std::string_view from, std::string_view to);
    /// In the units of a canvas with no zoom.
    void clickAt(Spot spot, MouseButton button = MouseButton::Left);
    void give(Gesture gesture);

    /// The world goes on too, unless a page is open.
    void wait(Ticks time);
    /// The view and the HUD.
    const Image& look();

    bool sees(std::string_view box) const { return hud.boxes().find(box) != nullptr; }
    /// The name of what is there, or nothing.
    std::string in(int seat, Pocket pocket) const;
    std::string lastMessage() const;
    const Sighting& sighting() const { return sighting_; }
    Canvas canvas() { return {frame_, easel_}; }

    DrawnWorld world;
    Hud hud{world};
    Bindings bindings;
    LearntHints learnt;
    float zoom = 1;
    std::vector<Action> passedOn;  ///< What the HUD left to the program.

private:
    void run(const Gesture& gesture, bool shows);
    void obey(const Command& command);
    void moveTo(Spot spot, float scale);

    Workers workers_{1};
    Easel easel_;
    Gallery gallery_{world.content->pictures};
    Textures textures_;
    Renderer renderer_{textures_, workers_};
    Image frame_;
    Sighting sighting_;
    std::optional<Cell> pointer_;
};

}  // namespace cresset::ui
