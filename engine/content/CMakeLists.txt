cresset_library(content
    SOURCES
        content.cpp level.cpp mechanism.cpp mods.cpp monster_kind.cpp name_hints.cpp picture.cpp survey.cpp
        mod/installed.cpp mod/layout.cpp mod/manifest.cpp
        read/champions.cpp read/effects.cpp read/items.cpp read/magic.cpp
        read/art.cpp read/databases.cpp read/fields.cpp read/fixtures.cpp read/furnishings.cpp read/grid.cpp read/groups.cpp
        read/level_draft.cpp read/level_file.cpp read/floor_art.cpp read/masonry.cpp read/monsters.cpp read/picture_finder.cpp
        read/props.cpp read/rules.cpp read/themes.cpp
        read/fittings.cpp read/level_set.cpp read/mechanisms.cpp read/signal.cpp read/solutions.cpp read/wire_order.cpp read/wires.cpp
        read/attacks.cpp read/behaviour.cpp read/behaviour_checks.cpp read/circumstances.cpp read/loot.cpp
        read/mapping.cpp read/cues.cpp read/sounds.cpp read/voice.cpp
    PUBLIC cresset_archive cresset_base cresset_image
    PRIVATE cresset_formats)
