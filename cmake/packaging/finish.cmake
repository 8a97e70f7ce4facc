# cpack runs this on the installed files, before it packs them.
set(root ${CPACK_TEMPORARY_DIRECTORY}${CPACK_PACKAGING_INSTALL_PREFIX})
set(documents ${root}/share/doc/plymeter)

if(CPACK_GENERATOR STREQUAL DEB)
  execute_process(COMMAND date --utc --rfc-email --date ${CPACK_PLYMETER_RELEASE_DATE}
    OUTPUT_VARIABLE date COMMAND_ERROR_IS_FATAL ANY)
  file(WRITE ${documents}/changelog "plymeter (${CPACK_PACKAGE_VERSION}) unstable; urgency=medium\n\n"
    "  * CHANGELOG.md says what is new, and which results of earlier releases\n    may be wrong.\n\n"
    " -- ${CPACK_PACKAGE_CONTACT}  ${date}")
  execute_process(COMMAND gzip --best --no-name ${documents}/changelog ${root}/share/man/man1/plymeter.1
    COMMAND_ERROR_IS_FATAL ANY)
  configure_file(${CMAKE_CURRENT_LIST_DIR}/debian/lintian-overrides ${root}/share/lintian/overrides/plymeter COPYONLY)
else()
  file(COPY /usr/share/common-licenses/GPL-3 DESTINATION ${documents})
endif()

# Whatever the umask of the checkout or of the build was.
execute_process(COMMAND chmod -R u=rwX,go=rX ${CPACK_TEMPORARY_DIRECTORY} COMMAND_ERROR_IS_FATAL ANY)
