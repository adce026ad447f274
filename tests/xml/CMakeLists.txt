cresset_tests(xml
    SOURCES document_test.cpp element_test.cpp
    LINK cresset_xml)
