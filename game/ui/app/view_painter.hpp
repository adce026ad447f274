// The 3D view as the player has set it: the lens, the render scale and the brightness.
#pragma once

#include <future>
#include <memory>

#include "ui/app/settings.hpp"
#include "ui/hud/sighting.hpp"
#include "view/renderer.hpp"

namespace cresset::ui {

enum class Readiness : std::uint8_t { Ready, Loading, Failed };

/// Keeps the pictures of one level loaded.
class ViewPainter {
public:
    explicit ViewPainter(Workers& workers) : workers_(workers) {}

    /// Loads the pictures of the party's level, unless those it has will do. It lets go of them first, as two levels'
    /// would nearly double the memory, and so has none if it fails.
    bool load(const World& world, Problems& problems);
    /// The same, but with no look at the files while the level is the one it has loaded.
    bool follow(const World& world, Problems& problems) { return hasLoaded(world) || load(world, problems); }
    /// As `follow`, but on other threads: ask again each frame while they are loading. The last view fades meanwhile.
    Readiness keepUp(const World& world, Problems& problems);
    bool isLoading() const { return arrival_.has_value(); }
    /// Takes pictures that were loaded elsewhere for the party's level.
    void adopt(const World& world, std::shared_ptr<const Textures> textures);
    /// Null if there are none.
    std::shared_ptr<const Textures> textures() const { return loaded_ ? loaded_->textures : nullptr; }
    bool hasLoaded(const World& world) const { return loaded_ && loaded_->level == world.level; }

    /// Fills the frame, with black if the level's pictures are not loaded.
    void paint(const World& world, Fixed intoTick, const Settings& settings, Image& frame);
    /// Of the last `paint`. It has no list if the pictures have changed since.
    const Sighting& sighting() const { return sighting_; }

    /// A small picture for a save.
    Image still(const World& world, Size size) const;

private:
    struct Loaded {
        Loaded(const Level* of, std::shared_ptr<const Textures> pictures, Workers& workers)
            : level(of), textures(std::move(pictures)), renderer(*textures, workers) {}

        const Level* level;
        std::shared_ptr<const Textures> textures;
        Renderer renderer;
    };

    struct Delivery {
        std::optional<Textures> textures;
        Problems problems;
    };

    /// A level that is being loaded. Dropping it waits for the end of that.
    struct Arrival {
        const Level* level = nullptr;
        std::future<Delivery> delivery;
        Image partingView;
        LensKind partingLens = LensKind::Default;
        int framesShown = 0;
    };

    void startLoading(const World& world);
    void paintUnloaded(Image& frame);
    /// Fills the frame with a view of any size.
    void present(const Image& view, LensKind lens, Image& frame);

    Workers& workers_;
    std::optional<Arrival> arrival_;
    std::unique_ptr<Loaded> loaded_;
    Image smallView_;
    Sighting sighting_;
};

}  // namespace cresset::ui
