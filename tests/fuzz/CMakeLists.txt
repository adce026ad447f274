set(targets bundle.cpp ordeal.cpp targets.cpp)
set(readers cresset_bake cresset_saves cresset_sound cresset_view)
cresset_tests(fuzz SOURCES corpus_test.cpp ${targets} LINK ${readers} cresset_ui)

# Declared in every build, so that the linters know how it is compiled. It links only in the preset "fuzz".
# The settings' two files stand in for the whole user interface, which would double the time of that build.
set(ui ${PROJECT_SOURCE_DIR}/game/ui)
add_library(cresset_fuzz_settings STATIC EXCLUDE_FROM_ALL ${ui}/app/settings.cpp ${ui}/input/bindings.cpp)
target_include_directories(cresset_fuzz_settings PUBLIC ${PROJECT_BINARY_DIR}/include/ui)
target_link_libraries(cresset_fuzz_settings PUBLIC cresset_formats cresset_saves cresset_view)
add_executable(cresset-fuzz EXCLUDE_FROM_ALL main.cpp mutator.cpp lexicon.cpp ${targets})
target_link_libraries(cresset-fuzz PRIVATE ${readers} cresset_fuzz_settings cresset_support)

if(CRESSET_FUZZ)
    target_link_options(cresset-fuzz PRIVATE -fsanitize=fuzzer)
    foreach(name IN ITEMS archive bake base content formats fuzz_settings import saves sim view xml)
        target_compile_options(cresset_${name} PRIVATE -fsanitize=fuzzer-no-link)
    endforeach()
    # These compare numbers of their own making, millions of times a run, and the fuzzer would learn nothing from it.
    foreach(name IN ITEMS bake base formats sim view xml)
        target_compile_options(cresset_${name} PRIVATE -fno-sanitize-coverage=trace-cmp)
    endforeach()
endif()
