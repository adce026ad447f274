cresset_library(live
    SOURCES edition.cpp file_watch.cpp model_baker.cpp reloader.cpp restaging.cpp
    PUBLIC cresset_ui
    PRIVATE cresset_bake cresset_sound)
