# Run by cpack on the staged files, to add what Debian's policy asks of a package.
set(share ${CPACK_TEMPORARY_DIRECTORY}/usr/share)
set(docs ${share}/doc/watchpost)

string(TIMESTAMP now "%a, %d %b %Y %H:%M:%S +0000" UTC)
file(WRITE ${docs}/changelog "watchpost (${CPACK_PACKAGE_VERSION}) unstable; urgency=medium

  * Watchpost ${CPACK_PACKAGE_VERSION}.

 -- ${CPACK_DEBIAN_PACKAGE_MAINTAINER}  ${now}
")
file(GLOB manual_pages ${share}/man/man1/*)
execute_process(COMMAND gzip -9n ${docs}/changelog ${manual_pages} COMMAND_ERROR_IS_FATAL ANY)

if(EXISTS ${docs}/notices/libssh2)
    file(WRITE ${share}/lintian/overrides/watchpost
"# Debian 12 has libssh2 1.10, which cannot use RSA keys with OpenSSH 9. So a later one is linked in.
watchpost: embedded-library libssh2*
")
endif()
