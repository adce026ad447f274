#include "ui/plan/plan.hpp"

#include <fmt/core.h>

#include "content/survey.hpp"
#include "ui/paint/look.hpp"
#include "ui/plan/plan_signs.hpp"

namespace cresset::ui {
namespace {

// In pixels, which on a plan are its units too.
constexpr float planMargin = 40;
constexpr float planHeading = 84;
constexpr float rulerWidth = 30;
constexpr float leastPlanWidth = 560;

/// Large enough to read, unless the picture would grow past what viewers open with ease.
int cellPixelsFor(const Grid<Tile>& tiles) {
    const int cells = std::max(tiles.width(), tiles.height());
    return std::min(std::clamp(1280 / cells, 26, 64), 4096 / cells);
}

class PlanPainter {
public:
    explicit PlanPainter(const World& world)
        : world_(world),
          level_(*world.level),
          reach_(reachableCells(level_)),
          side_(static_cast<float>(cellPixelsFor(level_.tiles))),
          map_{planMargin + rulerWidth, planMargin + planHeading + rulerWidth,
               side_ * static_cast<float>(level_.tiles.width()), side_ * static_cast<float>(level_.tiles.height())} {
        legend_.places = level_.places;
        level_.tiles.forEachCell([&](Cell cell) { survey(cell); });
        for (const Thing& thing : things()) legend_.signs.insert(thing.sign);
        legend_.signs.insert(PlanSign::Start);
    }

    Size size() const {
        return {static_cast<int>(legendRect().right() + planMargin),
                static_cast<int>(std::max(map_.bottom(), legendRect().bottom()) + planMargin)};
    }

    void paint(Canvas& canvas) {
        canvas.fill(canvas.bounds(), rockWash);
        paintPanel(canvas, canvas.bounds(), Panel::Parchment);
        paintTitle(canvas);
        paintRulers(canvas);
        level_.tiles.forEachCell([&](Cell cell) { paintGround(canvas, cell); });
        canvas.outline(map_.inset(-2), ink::sepia, 2);
        for (const Pass pass : {Pass::Halos, Pass::Walls, Pass::Openings}) {
            for (const PlacedCell& each : charted_) inkBorders(canvas, each, pass);
        }
        for (const PlacedCell& each : charted_) inkMarks(canvas, each, true);
        for (const Thing& thing : things()) {
            inkPlanSign(canvas, thing.sign, thing.rect);
            if (thing.count > 0) inkMonsterCount(canvas, thing.rect, thing.count);
        }
        paintPartyMark(canvas, rectOf(level_.start.cell), level_.start.facing);
        paintPlaces(canvas);
        legend_.paint(canvas, legendRect());
    }

private:
    struct Thing {
        PlanSign sign{};
        Rect rect;
        int count = 0;
    };

    Rect rectOf(Cell cell, Point offset = {}) const {
        const auto place = [&](int whole, Fixed part) { return side_ * static_cast<float>(whole + part.toDouble()); };
        return {map_.x + place(cell.x, offset.x), map_.y + place(cell.y, offset.y), side_, side_};
    }

    Rect legendRect() const {
        return {map_.x + std::max(map_.width, leastPlanWidth) + planMargin, map_.y - 8, PlanLegend::width,
                legend_.height()};
    }

    PlanSign groundOf(Cell cell) const {
        const Tile& tile = level_.tiles[cell];
        if (!tile.isOpen) return PlanSign::Rock;
        return reach_[cell] == cresset::Reach::Reachable || tile.isBlocked ? PlanSign::Reachable
                                                                           : PlanSign::Unreachable;
    }

    void survey(Cell cell) {
        legend_.signs.insert(groundOf(cell));
        ChartCell charted = chartCell(world_, world_.levelId(), cell, Knowledge::Everything);
        // Places have their badges.
        std::erase_if(charted.marks, [](const ChartMark& mark) { return mark.landmark >= Landmark::Marker; });
        bool isBare = charted.marks.empty();
        for (const ChartMark& mark : charted.marks) legend_.landmarks.insert(mark.landmark);
        for (const Border border : charted.borders.values) {
            if (border == Border::Open) continue;
            legend_.borders.insert(border);
            isBare = false;
        }
        if (!isBare) charted_.push_back({std::move(charted), rectOf(cell)});
    }

    /// In the order of painting.
    std::vector<Thing> things() const {
        std::vector<Thing> all;
        for (const Prop& prop : level_.props) {
            const bool blocks = level_.tiles[prop.cell].isBlocked;
            all.push_back({blocks ? PlanSign::Obstacle : PlanSign::Prop, rectOf(prop.cell, prop.offset)});
        }
        for (const Light& light : level_.lights) all.push_back({PlanSign::Light, rectOf(light.cell, light.offset)});
        for (const Mechanism& mechanism : level_.mechanisms) {
            if (const auto* lair = mechanism.as<mechanism::Lair>()) {
                all.push_back({PlanSign::Lair, rectOf(lair->group.at.cell)});
            }
        }
        for (const GroupStart& group : level_.groups) {
            all.push_back({PlanSign::Monsters, rectOf(group.at.cell), group.size});
        }
        return all;
    }

    void paintTitle(Canvas& canvas) const {
        int reachable = 0;
        reach_.forEachCell([&](Cell cell) { reachable += reach_[cell] == cresset::Reach::Reachable ? 1 : 0; });
        std::string facts =
            fmt::format("{} × {} cells, {} within reach", level_.tiles.width(), level_.tiles.height(), reachable);
        if (level_.wrap != Wrap::None) facts += fmt::format("; wrap {}", wrapNames[static_cast<int>(level_.wrap)]);
        Rect rest{map_.x, planMargin - 6, legendRect().right() - map_.x, planHeading};
        canvas.text(level_.name, rest.cutTop(50),
                    {.size = 40, .colour = ink::sepia, .weight = Weight::Bold, .hasShadow = false});
        canvas.text(facts, rest.cutTop(26), {.size = 20, .colour = faded(ink::sepia, 0.8F), .hasShadow = false});
    }

    /// The numbers that `--at X,Y` takes.
    void paintRulers(Canvas& canvas) const {
        const int step = side_ >= 26 ? 1 : side_ >= 8 ? 5 : 10;
        TextStyle pen{.size = 14, .colour = faded(ink::sepia, 0.85F), .align = Align::Centre, .hasShadow = false};
        for (int x = 0; x < level_.tiles.width(); x += step) {
            canvas.text(std::to_string(x), Spot{rectOf({x, 0}).middle().x, map_.y - 9}, pen);
        }
        pen.align = Align::Right;
        for (int y = 0; y < level_.tiles.height(); y += step) {
            canvas.text(std::to_string(y), Spot{map_.x - 8, rectOf({0, y}).middle().y + 5}, pen);
        }
    }

    void paintGround(Canvas& canvas, Cell cell) {
        const Rect rect = rectOf(cell);
        const PlanSign ground = groundOf(cell);
        canvas.fill(rect, ground == PlanSign::Rock ? rockWash : floorWash);
        floors_.paint(canvas, *world_.content, level_, cell, rect);
        inkPlanSign(canvas, ground, rect);
        if (ground == PlanSign::Rock || side_ < 8) return;
        canvas.fill({rect.x, rect.y, rect.width, 1}, faded(rockWash, 0.4F));
        canvas.fill({rect.x, rect.y, 1, rect.height}, faded(rockWash, 0.4F));
    }

    /// At a corner, as the middle of a cell is for what stands there. Places that share a cell take its next corner.
    void paintPlaces(Canvas& canvas) const {
        constexpr std::array<Spot, 4> corners{{{1, -1}, {-1, 1}, {1, 1}, {-1, -1}}};
        const float radius = std::clamp(side_ * 0.3F, 9.0F, 13.0F);
        std::map<Cell, std::size_t> taken;
        for (std::size_t index = 0; index < level_.places.size(); ++index) {
            const Cell cell = level_.places[index].cell;
            const Spot corner =
                corners[taken[cell]++ % corners.size()] * std::max(side_ * 0.3F, std::min(side_ / 2, 13.0F));
            inkPlaceBadge(canvas, rectOf(cell).middle() + corner, radius, index + 1);
        }
    }

    const World& world_;
    const Level& level_;
    Grid<cresset::Reach> reach_;
    float side_;
    Rect map_;
    std::vector<PlacedCell> charted_;
    PlanLegend legend_;
    FloorPictures floors_;
};

}  // namespace

std::optional<Image> drawPlan(const World& world, Problems& problems) {
    std::optional<Font> font = Font::load(problems);
    if (!font) return std::nullopt;
    Easel easel{std::move(*font)};
    PlanPainter painter(world);
    Image page(painter.size());
    Canvas canvas(page, easel, 1 / Canvas(page, easel).pixelsPerUnit());
    painter.paint(canvas);
    return page;
}

}  // namespace cresset::ui
