# What `cmake --install` copies. It needs only the target `faultmap` to have been built.

# A Qt outside the system's folders must still be found afterwards.
set_target_properties(faultmap faultmap-graphviz PROPERTIES INSTALL_RPATH_USE_LINK_PATH ON)
install(TARGETS faultmap)
install(TARGETS faultmap-graphviz DESTINATION ${CMAKE_INSTALL_LIBEXECDIR}/faultmap)

set(data ${CMAKE_INSTALL_DATADIR})
string(TIMESTAMP FAULTMAP_DATE %Y-%m-%d UTC) # SOURCE_DATE_EPOCH overrides it.
configure_file(resources/desktop/faultmap.metainfo.xml.in org.example.faultmap.metainfo.xml @ONLY)
install(FILES ${PROJECT_BINARY_DIR}/org.example.faultmap.metainfo.xml DESTINATION ${data}/metainfo)
install(FILES resources/desktop/faultmap.desktop DESTINATION ${data}/applications)
install(FILES resources/desktop/faultmap.svg DESTINATION ${data}/icons/hicolor/scalable/apps)
install(FILES resources/desktop/faultmap-mime.xml DESTINATION ${data}/mime/packages RENAME faultmap.xml)

install(FILES resources/completion/faultmap.bash DESTINATION ${data}/bash-completion/completions RENAME faultmap)
install(FILES resources/completion/faultmap.zsh DESTINATION ${data}/zsh/site-functions RENAME _faultmap)
install(FILES resources/completion/faultmap.fish DESTINATION ${data}/fish/vendor_completions.d)

# Small systems leave the manual's folder out, so the samples are only linked from there.
install(DIRECTORY samples DESTINATION ${data}/faultmap)
file(RELATIVE_PATH samples_from_docs ${CMAKE_INSTALL_FULL_DOCDIR} ${CMAKE_INSTALL_FULL_DATADIR}/faultmap/samples)
file(CREATE_LINK ${samples_from_docs} ${PROJECT_BINARY_DIR}/samples-link SYMBOLIC RESULT link_failed)
if(NOT link_failed)
    install(FILES ${PROJECT_BINARY_DIR}/samples-link DESTINATION ${CMAKE_INSTALL_DOCDIR} RENAME samples)
endif()
# The pages keep their places, and with them the files that they link to.
install(DIRECTORY docs DESTINATION ${CMAKE_INSTALL_DOCDIR})
foreach(file README.md LICENSE resources/checks.yaml tests/data/formats/cluster-v1.yaml)
    get_filename_component(folder ${CMAKE_INSTALL_DOCDIR}/${file} DIRECTORY)
    install(FILES ${file} DESTINATION ${folder})
endforeach()

# The program writes its own man page. That is left until now, so that building never has to run it.
function(faultmap_install_man_page language folder)
    set(page ${PROJECT_BINARY_DIR}/faultmap.1)
    install(CODE "execute_process(COMMAND \"$<TARGET_FILE:faultmap>\" manual --lang ${language} OUTPUT_FILE \"${page}\"
                                  COMMAND_ERROR_IS_FATAL ANY)")
    install(FILES ${page} DESTINATION ${CMAKE_INSTALL_MANDIR}/${folder})
    install(CODE "file(REMOVE \"${page}\")")
endfunction()
faultmap_install_man_page(en man1)
faultmap_install_man_page(zh_CN zh_CN/man1)
