cresset_library(audit
    SOURCES clashes.cpp fields.cpp image_sizes.cpp models.cpp provenance.cpp reach.cpp soft_locks.cpp
    PUBLIC cresset_content cresset_softlock
    PRIVATE cresset_formats)
