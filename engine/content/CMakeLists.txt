cresset_library(content
    SOURCES
        content.cpp level.cpp mechanism.cpp mods.cpp name_hints.cpp picture.cpp survey.cpp
        mod/folders.cpp mod/installed.cpp mod/layout.cpp mod/manifest.cpp mod/unread_files.cpp
        read/art.cpp read/attacks.cpp read/behaviour.cpp read/behaviour_checks.cpp read/champions.cpp
        read/circumstances.cpp read/cues.cpp read/databases.cpp read/effects.cpp read/fields.cpp read/fittings.cpp
        read/fixtures.cpp read/floor_art.cpp read/furnishings.cpp read/grid.cpp read/groups.cpp read/items.cpp
        read/level_draft.cpp read/level_elements.cpp read/level_set.cpp read/loot.cpp read/magic.cpp read/mapping.cpp
        read/masonry.cpp read/mechanisms.cpp read/monsters.cpp read/picture_finder.cpp read/props.cpp read/rules.cpp
        read/signal.cpp read/solutions.cpp read/sounds.cpp read/themes.cpp read/voice.cpp read/wire_order.cpp
        read/wires.cpp
    PUBLIC cresset_archive cresset_base cresset_image
    PRIVATE cresset_formats)
