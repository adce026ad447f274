add_subdirectory(base)
add_subdirectory(xml)
add_subdirectory(image)
