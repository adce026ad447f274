cresset_library(import
    SOURCES
        counterparts.cpp definitions.cpp furnishing.cpp game_root.cpp layout.cpp masonry.cpp names.cpp notes.cpp
        open_map.cpp reader.cpp settle.cpp tag.cpp terrain.cpp

        encounterplus/areas.cpp encounterplus/edges.cpp encounterplus/encounter_plus.cpp encounterplus/fields.cpp
        encounterplus/furniture.cpp encounterplus/map.cpp encounterplus/monsters.cpp encounterplus/package.cpp
        encounterplus/pictures.cpp encounterplus/strokes.cpp encounterplus/svg_path.cpp
        lv.cpp tile_map.cpp
        warlock/cast.cpp warlock/conditions.cpp warlock/effects.cpp warlock/fields.cpp warlock/floor.cpp
        warlock/object_kind.cpp warlock/script.cpp warlock/solids.cpp warlock/things.cpp warlock/warlock.cpp
    PUBLIC cresset_archive cresset_content cresset_xml)
