find_package(utf8cpp REQUIRED)

cresset_library(saves
    SOURCES
        carrying.cpp field_reader.cpp field_writer.cpp game_element.cpp mending.cpp playthrough.cpp recording.cpp
        save_file.cpp save_folder.cpp stored_file.cpp stored_text.cpp thumbnail.cpp
    PUBLIC cresset_import cresset_sim
    PRIVATE cresset_formats utf8cpp)
