find_package(SFML 2.5 REQUIRED COMPONENTS graphics window system)
find_package(X11 REQUIRED)

cresset_library(platform
    SOURCES display.cpp events.cpp folders.cpp window.cpp
    PUBLIC cresset_base cresset_image cresset_ui
    PRIVATE sfml-graphics sfml-window sfml-system X11::X11 X11::Xrandr)
# X11 defines common words as macros.
set_source_files_properties(display.cpp PROPERTIES SKIP_UNITY_BUILD_INCLUSION ON)
