# CPack runs this on the staged files before it packs them. The .deb depends on other people's files, and the tarball
# carries them.
cmake_minimum_required(VERSION 3.22)

set(prefix ${CPACK_TEMPORARY_DIRECTORY}${CPACK_PACKAGING_INSTALL_PREFIX})
set(notices ${prefix}/${CPACK_CRESSET_MANUAL}/third-party)

# Sets `result` to the Debian package that installed `file`.
function(package_of file result)
    file(REAL_PATH ${file} file)
    # dpkg may know a file in /usr/lib only as one in /lib.
    string(REGEX REPLACE "^/usr/" "/" alias ${file})
    execute_process(COMMAND dpkg-query --search ${file} ${alias} OUTPUT_VARIABLE answer ERROR_QUIET)
    if(NOT answer MATCHES "(^|\n)([^:, \n]+)[:,]")
        message(FATAL_ERROR "${file} is from no Debian package, so it can be neither depended on nor credited.")
    endif()
    set(${result} ${CMAKE_MATCH_2} PARENT_SCOPE)
endfunction()

# Replaces each font by a link to the system's, and depends on its package. dpkg-shlibdeps adds the libraries.
function(depend_on_fonts fonts)
    foreach(link IN LISTS fonts)
        file(REAL_PATH ${link} font)
        cmake_path(GET link FILENAME name)
        file(CREATE_LINK ${font} ${prefix}/${CPACK_CRESSET_FONTS}/${name} SYMBOLIC)
        package_of(${font} package)
        list(APPEND packages ${package})
    endforeach()
    list(REMOVE_DUPLICATES packages)
    list(JOIN packages ", " packages)
    set(CPACK_DEBIAN_PACKAGE_DEPENDS ${packages} PARENT_SCOPE)
endfunction()

# Copies in every library but the C and C++ runtimes, and sets `result` to the originals.
function(carry_libraries result)
    set(program ${prefix}/${CPACK_CRESSET_PROGRAM})
    set(folder ${prefix}/lib/cresset)
    file(GET_RUNTIME_DEPENDENCIES EXECUTABLES ${program} RESOLVED_DEPENDENCIES_VAR libraries
        PRE_EXCLUDE_REGEXES "^ld-" "^lib(c|m|dl|rt|pthread|gcc_s|stdc\\+\\+)\\.so")
    file(COPY ${libraries} DESTINATION ${folder} FOLLOW_SYMLINK_CHAIN)

    # The system's copy of a library comes first: it gets security updates, and it suits the graphics driver.
    # It must be an RPATH, since a RUNPATH doesn't hold for what the libraries need in their turn.
    cmake_path(GET program PARENT_PATH from)
    cmake_path(RELATIVE_PATH folder BASE_DIRECTORY ${from})
    execute_process(
        COMMAND patchelf --force-rpath --set-rpath "/usr/lib/${CPACK_CRESSET_MULTIARCH}:/usr/lib64:$ORIGIN/${folder}" ${program}
        COMMAND_ERROR_IS_FATAL ANY)
    set(${result} ${libraries} PARENT_SCOPE)
endfunction()

# Adds the copyright notice of each package, and a list of where their sources are.
function(credit packages)
    list(REMOVE_DUPLICATES packages)
    file(MAKE_DIRECTORY ${notices})
    foreach(package IN LISTS packages)
        file(COPY_FILE /usr/share/doc/${package}/copyright ${notices}/${package}.txt)
    endforeach()
    set(line [[${Package}: apt-get source ${source:Package}=${source:Version}\n]])
    execute_process(COMMAND dpkg-query --show --showformat=${line} ${packages}
        OUTPUT_FILE ${notices}/SOURCES COMMAND_ERROR_IS_FATAL ANY)
endfunction()

# These are headers alone, so their code is in the program itself.
set(credited libcli11-dev libexpected-dev librapidxml-dev libstb-dev libutfcpp-dev nlohmann-json3-dev)
file(GLOB fonts ${CPACK_CRESSET_FONT_LINKS}/*)
if(CPACK_GENERATOR STREQUAL DEB)
    depend_on_fonts("${fonts}")
else()
    carry_libraries(libraries)
    foreach(file IN LISTS fonts libraries)
        package_of(${file} package)
        list(APPEND credited ${package})
    endforeach()
    # The notices cite these, and only Debian's own systems have them.
    file(COPY /usr/share/common-licenses DESTINATION ${notices})
endif()
credit("${credited}")
