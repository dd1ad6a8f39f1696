faultmap_library(window HEADERS Widgets COLD MOC LINKS faultmap_export faultmap_dialogs)

file(GLOB samples CONFIGURE_DEPENDS ${PROJECT_SOURCE_DIR}/samples/*.yaml ${PROJECT_SOURCE_DIR}/samples/*.prom)
file(GLOB_RECURSE incidents CONFIGURE_DEPENDS ${PROJECT_SOURCE_DIR}/samples/incidents/*)
qt_add_resources(faultmap_window samples PREFIX /samples BASE ${PROJECT_SOURCE_DIR}/samples FILES ${samples} ${incidents})
qt_add_resources(faultmap_window icon PREFIX / BASE ${PROJECT_SOURCE_DIR}/resources/desktop
    FILES ${PROJECT_SOURCE_DIR}/resources/desktop/faultmap.svg)

# For the desktop's wish for light or dark. Where there is a session bus, Qt Gui links this already.
if(TARGET Qt6::DBus AND UNIX AND NOT APPLE)
    target_link_libraries(faultmap_window PRIVATE Qt6::DBus)
endif()
