find_package(SQLite3 REQUIRED)

faultmap_library(store HEADERS Core LINKS faultmap_wording)
target_link_libraries(faultmap_store PRIVATE SQLite::SQLite3)
