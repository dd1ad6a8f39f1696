faultmap_library(wording HEADERS Core COLD LINKS faultmap_health faultmap_domains faultmap_review)

# Debian ships Qt Linguist's tools apart from their CMake package, so they are looked for as programs.
find_program(FAULTMAP_LRELEASE NAMES lrelease lrelease-qt6 lrelease6 REQUIRED
             HINTS ${QT6_INSTALL_PREFIX}/${QT6_INSTALL_BINS} ${QT6_INSTALL_PREFIX}/${QT6_INSTALL_LIBEXECS})
file(GLOB catalogues CONFIGURE_DEPENDS ${PROJECT_SOURCE_DIR}/resources/translations/*_zh_CN.ts)
set(compiled ${CMAKE_CURRENT_BINARY_DIR}/faultmap_zh_CN.qm)
add_custom_command(OUTPUT ${compiled} DEPENDS ${catalogues} VERBATIM
                   COMMAND ${FAULTMAP_LRELEASE} -silent ${catalogues} -qm ${compiled})
qt_add_resources(faultmap_wording translations PREFIX /translations BASE ${CMAKE_CURRENT_BINARY_DIR}
                 OPTIONS --no-compress FILES ${compiled})
