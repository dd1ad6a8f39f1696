# The Debian package that `cpack` makes. The files in debian/ run only then.

set(CPACK_PACKAGE_CONTACT "The Faultmap authors <faultmap@example.org>"
    CACHE STRING "The package's maintainer. The default address is a reserved one, which reaches nobody")
set(CPACK_GENERATOR DEB)
set(CPACK_PACKAGE_NAME faultmap)
set(CPACK_PACKAGE_DESCRIPTION_SUMMARY "show how far a fault in a GPU cluster spreads")
set(CPACK_DEBIAN_PACKAGE_DESCRIPTION
"Open a cluster, fail a switch, NIC, GPU, rack or power feed, and see which
GPUs, jobs, tenants and requests suffer, how badly, and why. Faultmap is a
desktop program and a command line, for design reviews and for nights on
call. It works offline and never changes the cluster.")
set(CPACK_STRIP_FILES ON)
set(CPACK_DEBIAN_FILE_NAME DEB-DEFAULT)
set(CPACK_DEBIAN_COMPRESSION_TYPE xz)
set(CPACK_DEBIAN_PACKAGE_SECTION net)
set(CPACK_DEBIAN_PACKAGE_SHLIBDEPS ON)
# Of the common Chinese fonts, only WenQuanYi can be searched for in a PDF.
set(CPACK_DEBIAN_PACKAGE_DEPENDS "fonts-dejavu-core, fonts-wqy-microhei, qt6-translations-l10n")
set(CPACK_DEBIAN_PACKAGE_RECOMMENDS "ca-certificates, fonts-inter, qt6-wayland")
set(CPACK_DEBIAN_PACKAGE_SUGGESTS "bash-completion")
set(CPACK_PROJECT_CONFIG_FILE ${CMAKE_CURRENT_LIST_DIR}/debian/Plugins.cmake)
set(CPACK_PRE_BUILD_SCRIPTS ${CMAKE_CURRENT_LIST_DIR}/debian/Policy.cmake)
include(CPack)
