#include <algorithm>

#include <fmt/format.h>

#include "audit/audit.hpp"

namespace cresset::audit {
namespace {

/// How many times the greater is the lesser.
double disparity(double a, double b) { return std::max(a / b, b / a); }

double aspectOf(Size size) { return static_cast<double>(size.width) / size.height; }

class SizeAudit {
public:
    SizeAudit(const Table<Picture>& pictures, Problems& problems) : pictures_(pictures), problems_(problems) {}

    void judge(const Art& art) const {
        for (const Sprite& sprite : art.sprites) {
            if (!sprite.picture) continue;
            constexpr double noticeable = 1.1;
            wantShape(sprite.picture, sprite.size, noticeable, "the image that it replaces");
            wantShape(sprite.glow, pictures_[sprite.picture].size, noticeable, "the image that it lights");
        }
        const Sprite& front = art[View::Front];
        if (!front.picture) return;
        for (const Sprite& other : art.sprites) {
            // A strike may rear up, but not this far.
            constexpr double otherMonster = 2.5;
            if (!other.picture || disparity(other.size.height, front.size.height) < otherMonster) continue;
            warn(other.picture, fmt::format("and the front is {}x{}: all views are drawn at one scale",
                                            front.size.width, front.size.height));
        }
    }

    void judge(const Theme& theme) const {
        // A square texture on a wall is usual, and is stretched by less than this.
        constexpr double ugly = 1.9;
        constexpr Size wall{10, 7};
        for (const Look& look : theme.walls) wantShape(look.picture, wall, ugly, "a wall");
        for (const Look& look : theme.floors) wantShape(look.picture, {1, 1}, ugly, "a floor");
        for (const Look& look : theme.ceilings) wantShape(look.picture, {1, 1}, ugly, "a ceiling");
    }

private:
    void wantShape(Id<Picture> id, Size shape, double tolerance, std::string_view what) const {
        if (!id || disparity(aspectOf(pictures_[id].size), aspectOf(shape)) < tolerance) return;
        warn(id, fmt::format("and will be stretched to the shape of {}, {}:{}", what, shape.width, shape.height));
    }

    void warn(Id<Picture> id, std::string_view why) const {
        const Picture& picture = pictures_[id];
        problems_.warning(picture.namedAt, fmt::format("the image {} is {}x{}, {}", inQuotes(picture.name),
                                                       picture.size.width, picture.size.height, why));
    }

    const Table<Picture>& pictures_;
    Problems& problems_;
};

}  // namespace

void warnOfOddSizes(const Content& content, Problems& problems) {
    const SizeAudit audit(content.pictures, problems);
    for (const MonsterKind& monster : content.monsters) audit.judge(monster.art);
    for (const ItemKind& item : content.items) audit.judge(item.art);
    for (const MissileKind& missile : content.missiles) audit.judge(missile.art);
    for (const PropKind& prop : content.props) audit.judge(prop.art);
    for (const Theme& theme : content.themes) audit.judge(theme);
}

}  // namespace cresset::audit
