# Turns the installed tree into what Debian expects, just before it is packed.

set(share ${CPACK_TEMPORARY_DIRECTORY}${CPACK_PACKAGING_INSTALL_PREFIX}/share)
set(docs ${share}/doc/faultmap)

file(RENAME ${share}/zsh/site-functions ${share}/zsh/vendor-completions)

file(READ ${docs}/LICENSE licence)
file(WRITE ${docs}/copyright "Faultmap's own source is under the licence below. The program /usr/bin/faultmap
links Qt Charts, so as a whole it may be passed on only under version 3 of the
GNU General Public License (/usr/share/common-licenses/GPL-3).

${licence}")

set(ENV{LC_ALL} C)
string(TIMESTAMP now "%a, %d %b %Y %H:%M:%S +0000" UTC)
file(WRITE ${docs}/changelog "faultmap (${CPACK_PACKAGE_VERSION}) unstable; urgency=medium

  * Package version ${CPACK_PACKAGE_VERSION}. The commit log lists the changes.

 -- ${CPACK_PACKAGE_CONTACT}  ${now}
")

file(GLOB_RECURSE man_pages ${share}/man/*.1)
execute_process(COMMAND gzip -9n ${docs}/changelog ${man_pages} COMMAND_ERROR_IS_FATAL ANY)
# Whatever the builder's umask.
execute_process(COMMAND chmod -R u=rwX,go=rX ${CPACK_TEMPORARY_DIRECTORY} COMMAND_ERROR_IS_FATAL ANY)
