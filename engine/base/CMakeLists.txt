find_package(fmt REQUIRED)
find_package(tl-expected REQUIRED)
find_package(Threads REQUIRED)

cresset_library(base
    SOURCES angle.cpp direction.cpp file_handle.cpp files.cpp heap.cpp problems.cpp text.cpp workers.cpp
    PUBLIC fmt::fmt tl::expected Threads::Threads)
