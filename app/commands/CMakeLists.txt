faultmap_library(commands HEADERS Core COLD LINKS faultmap_store faultmap_live faultmap_formats)

file(GLOB scripts CONFIGURE_DEPENDS ${PROJECT_SOURCE_DIR}/resources/completion/*)
qt_add_resources(faultmap_commands completion PREFIX / BASE ${PROJECT_SOURCE_DIR}/resources FILES ${scripts})
