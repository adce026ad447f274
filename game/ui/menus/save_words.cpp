#include "ui/menus/save_words.hpp"

#include <fmt/chrono.h>

#include "base/random.hpp"
#include "ui/paint/look.hpp"

namespace cresset::ui {

std::string dateOf(SaveTime time) {
    return fmt::format("{:%d %b %Y, %H:%M}",
                       fmt::localtime(std::chrono::floor<std::chrono::seconds>(time).time_since_epoch().count()));
}

std::string playTimeOf(Ticks played) {
    const auto minutes = std::chrono::round<std::chrono::minutes>(played).count();
    return minutes < 60 ? fmt::format("{} min", minutes) : fmt::format("{} h {:02} min", minutes / 60, minutes % 60);
}

std::string titleOf(const SaveEntry& save) {
    if (save.kind == SaveKind::Quick) return "Quick save";
    if (save.kind == SaveKind::Auto) return "Autosave";
    return save.summary.label.name.empty() ? save.file.stem().string() : save.summary.label.name;
}

void paintThumbnail(Canvas& canvas, const SaveEntry& save, const Rect& rect) {
    const SaveLabel& label = save.summary.label;
    paintPanel(canvas, rect, Panel::Well);
    canvas.image(hashOf(keyOf(save.file.native()), label.time.time_since_epoch().count()), label.picture,
                 rect.inset(2));
    if (save.fault.empty()) return;
    for (const Spot arm : {Spot{12, 12}, Spot{12, -12}})
        canvas.line(rect.middle() - arm, rect.middle() + arm, ink::blood, 3);
}

}  // namespace cresset::ui
