cresset_tests(saves
    SOURCES changed_content_test.cpp playing.cpp recording_test.cpp save_file_test.cpp save_folder_test.cpp
    LINK cresset_saves)
