find_package(hwy REQUIRED)
find_package(nlohmann_json REQUIRED)

cresset_library(view
    SOURCES
        capture.cpp columns.cpp composer.cpp decode_pictures.cpp draw_json.cpp faces.cpp figures.cpp flats.cpp lens.cpp
        lighting.cpp motion.cpp ornaments.cpp picking.cpp reference_painter.cpp reliefs.cpp renderer.cpp sight.cpp
        texel_store.cpp texture.cpp textures.cpp
        capture/eyesight.cpp capture/figures.cpp capture/fixtures.cpp capture/masonry.cpp capture/poses.cpp
        tuned/column_table.cpp tuned/painter.cpp tuned/tile.cpp
    PUBLIC cresset_base cresset_image cresset_content cresset_sim nlohmann_json::nlohmann_json
    PRIVATE hwy::hwy)
# It includes itself once for each of Highway's targets.
set_source_files_properties(tuned/tile.cpp PROPERTIES SKIP_UNITY_BUILD_INCLUSION ON)
# The painter keeps vectors in structs, which those of no fixed size can't be.
target_compile_definitions(cresset_view PUBLIC "HWY_DISABLED_TARGETS=(HWY_SVE|HWY_SVE2|HWY_SVE_256|HWY_SVE2_128|HWY_RVV)")
