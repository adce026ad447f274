cresset_library(audit
    SOURCES clashes.cpp fields.cpp image_sizes.cpp models.cpp provenance.cpp reach.cpp
    PUBLIC cresset_content
    PRIVATE cresset_formats)
