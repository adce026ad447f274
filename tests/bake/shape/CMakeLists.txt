cresset_tests(shape
    SOURCES ../recipes.cpp models.cpp
            field_test.cpp icon_test.cpp library_test.cpp parts_test.cpp picture_files_test.cpp pictures_test.cpp
            primitives_test.cpp problems_test.cpp shipped_test.cpp
    LINK cresset_bake cresset_formats cresset_xml)
