#include "content/read/fixtures.hpp"

#include "content/level.hpp"
#include "content/read/cues.hpp"
#include "content/read/fields.hpp"

namespace cresset {

namespace {

constexpr std::string_view fixtureShelf = "fixtures";

/// Takes in the attributes that are named for states. `both` is short for off and on, and an empty one gives none.
template <class T, class Find>
void updateStates(PerState<T>& states, const xml::Element& element, std::string_view both, const Find& find) {
    const auto read = [&](const xml::Value& name) { return name.text().empty() ? Id<T>{} : find(name); };
    if (const xml::Value name = element[both]) {
        const Id<T> id = read(name);
        states = {{id, id}};
    }
    for (std::size_t state = 0; state < states.ids.size(); ++state) {
        if (const xml::Value name = element[fixtureStateNames[state]]) states.ids[state] = read(name);
    }
}

class FixtureReader {
public:
    FixtureReader(const Content& content, PictureFinder& pictures)
        : props_(content.props), sounds_(content.sounds), pictures_(pictures) {}

    void operator()(FixtureKind& fixture, const Part& part) const {
        const xml::Element& element = *part.element;
        update(fixture.title, element.childText("title").word());
        update(fixture.isSecret, element.childText("secret").flag());
        updateSounds(fixture.sounds, element, sounds_);
        if (const xml::Element* wall = element.child("wall")) readWall(fixture.wall, *wall);
        if (const xml::Element* floor = element.child("floor")) readPictures(fixture.floor, *floor, PictureUse::Flat);
        if (const xml::Element* prop = element.child("prop")) readProp(fixture.prop, *prop);
        if (const xml::Element* leaf = element.child("leaf")) readLeaf(fixture, *leaf);
        if (const xml::Element* shaft = element.child("shaft")) readShaft(fixture.shaftKerb, *shaft);
        if (const xml::Element* steps = element.child("steps")) readSteps(fixture.flight, *steps);
        if (const xml::Element* shelf = element.child("shelf")) readShelf(fixture.shelf, *shelf);
    }

private:
    void readPictures(PerState<Picture>& states, const xml::Element& element, PictureUse use) const {
        updateStates(states, element, "image",
                     [&](const xml::Value& name) { return pictures_.find(fixtureShelf, name, use); });
    }

    void readWall(WallPiece& wall, const xml::Element& element) const {
        readPictures(wall.pictures, element, PictureUse::Wall);
        update(wall.width, element["width"].fixed());
        update(wall.middle, element["middle"].fixed());
        update(wall.bottom, element["bottom"].fixed(0_fx, wallHeight));
    }

    void readProp(PerState<PropKind>& states, const xml::Element& element) const {
        updateStates(states, element, "ref", [&](const xml::Value& name) { return lookUp(props_, name, "prop"); });
    }

    void readLeaf(FixtureKind& fixture, const xml::Element& element) const {
        readPictures(fixture.leaf, element, PictureUse::Wall);
        update(fixture.isSeeThrough, element["see_through"].flag());
    }

    static void readShaft(std::optional<Fixed>& kerb, const xml::Element& element) {
        kerb = element["kerb"].fixed().value_or(kerb.value_or(0_fx));
    }

    void readSteps(std::optional<Flight>& known, const xml::Element& element) const {
        const xml::Value image = known ? element["image"] : element.required("image");
        Flight& flight = known ? *known : known.emplace();
        // A tread is seen at a slant, as a floor is.
        if (image) flight.picture = pictures_.find(fixtureShelf, image, PictureUse::Flat);
        if (const xml::Value rail = element["rail"]) {
            flight.rail = rail.text().empty() ? Id<Picture>{} : pictures_.find(fixtureShelf, rail, PictureUse::Wall);
        }
        update(flight.steps, element["count"].integer());
        update(flight.rise, element["rise"].fixed());
    }

    static void readShelf(Shelf& shelf, const xml::Element& element) {
        update(shelf.height, element["height"].fixed(0_fx, wallHeight));
        update(shelf.width, element["width"].fixed());
    }

    const Catalogue<PropKind>& props_;
    const Catalogue<Sound>& sounds_;
    PictureFinder& pictures_;
};

}  // namespace

Catalogue<FixtureKind> readFixtures(const Databases& databases, const Content& content, PictureFinder& pictures) {
    return databases.resolve<FixtureKind>("fixture", FixtureReader(content, pictures));
}

}  // namespace cresset
