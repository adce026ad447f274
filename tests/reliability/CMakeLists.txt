cresset_tests(reliability
    SOURCES interrupted_saves_test.cpp soak_test.cpp
    LINK cresset_analysis cresset_saves)

# AddressSanitizer reserves terabytes of addresses, so it can't run under the cap.
if(NOT CMAKE_CXX_FLAGS MATCHES "-fsanitize")
    add_test(NAME reliability/EveryLimitIsRefusedWithinAGigabyte
             COMMAND ${CMAKE_CURRENT_SOURCE_DIR}/limits.py $<TARGET_FILE:cresset>)
endif()
