target_sources(cresset_bake PRIVATE
    attributes.cpp bake_surface.cpp block.cpp bond.cpp flame.cpp glow.cpp grain.cpp lighting.cpp material.cpp plan.cpp
    read_layer.cpp read_material.cpp read_region.cpp read_surface.cpp region.cpp relief.cpp sky.cpp stamp.cpp)
