target_sources(cresset_bake PRIVATE
    assemble.cpp attributes.cpp bake_shape.cpp camera.cpp exposure.cpp field.cpp gauge.cpp icon.cpp lighting.cpp
    material.cpp octree.cpp path.cpp primitive.cpp read_material.cpp read_model.cpp read_part.cpp read_primitive.cpp
    ruler.cpp shortlist.cpp sprite.cpp tracer.cpp transform.cpp)
