# dpkg-shlibdeps does not see what is loaded at run time. Releases move these plugins from package to package, so
# dpkg is asked which has each.

foreach(plugin
        qt6/plugins/platforms/libqxcb.so
        qt6/plugins/platforms/libqoffscreen.so # exports
        qt6/plugins/iconengines/libqsvgicon.so
        qt6/plugins/tls/libqopensslbackend.so
        graphviz/libgvplugin_neato_layout.so.*) # neato and sfdp
    execute_process(COMMAND dpkg-query --search /usr/lib/*/${plugin} OUTPUT_VARIABLE found)
    if(NOT found MATCHES "^([^:,]+)")
        message(FATAL_ERROR "No installed package has ${plugin}, which Faultmap loads at run time.")
    endif()
    list(APPEND plugin_packages ${CMAKE_MATCH_1})
endforeach()
list(REMOVE_DUPLICATES plugin_packages)
list(JOIN plugin_packages ", " plugin_packages)
string(APPEND CPACK_DEBIAN_PACKAGE_DEPENDS ", ${plugin_packages}")
