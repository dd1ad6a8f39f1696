# Where things are installed.

if("$CACHE{CMAKE_INSTALL_DOCDIR}" STREQUAL "")
    set(CMAKE_INSTALL_DOCDIR share/doc/faultmap) # The default has the project's capital F.
endif()
include(GNUInstallDirs)
# The program finds its helper by a relative path, so that an installed tree can be moved.
file(RELATIVE_PATH FAULTMAP_HELPERS_FROM_BIN ${CMAKE_INSTALL_FULL_BINDIR} ${CMAKE_INSTALL_FULL_LIBEXECDIR}/faultmap)
