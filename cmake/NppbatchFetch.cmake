# Unpacks a dependency into a folder, with whichever package client the machine has. The clients
# know their registries, mirrors and proxies, and check each download against its hash. Nothing is
# installed, so none of them needs root.

option(NPPBATCH_FETCH "Download missing dependencies into the build folder" ON)
set(NPPBATCH_FETCH_FROM "conda;pip;apt;url" CACHE STRING "The sources to try, in order")

# Each nppbatch_fetch_from_SOURCE unpacks its arguments somewhere below ${work}/root, or says why not
# in `failure`. It sees the variables of nppbatch_fetch. These two macros return from it.
macro(nppbatch_give_up reason)
  set(failure "${reason}" PARENT_SCOPE)
  return()
endmacro()

macro(nppbatch_run_or_give_up)
  execute_process(COMMAND ${ARGN} WORKING_DIRECTORY "${work}"
                  RESULT_VARIABLE status OUTPUT_VARIABLE output ERROR_VARIABLE output)
  if(NOT status EQUAL 0)
    string(STRIP "${output}" output)
    set(failure "${output} (status ${status})" PARENT_SCOPE)
    return()
  endif()
endmacro()

function(nppbatch_fetch_from_conda)
  find_program(nppbatch_conda NAMES micromamba mamba conda NO_CACHE)
  if(NOT nppbatch_conda)
    nppbatch_give_up("there is no micromamba, mamba or conda")
  endif()
  # With its dependencies, a library would have conda's libstdc++ beside it, which would replace the
  # system's in every program that has the folder in its run path.
  nppbatch_run_or_give_up("${nppbatch_conda}" create --yes --quiet --no-deps
                          --prefix "${work}/root" --override-channels -c conda-forge ${ARGN})
endfunction()

function(nppbatch_fetch_from_pip)
  find_program(nppbatch_python NAMES ${Python_EXECUTABLE} python3 NO_CACHE)
  if(NOT nppbatch_python)
    nppbatch_give_up("there is no python3")
  endif()
  # While pip builds a wheel it hides itself through PYTHONPATH, which -E ignores.
  execute_process(COMMAND "${nppbatch_python}" -E -m pip --version
                  RESULT_VARIABLE lacks_pip OUTPUT_QUIET ERROR_QUIET)
  if(lacks_pip)
    nppbatch_run_or_give_up("${nppbatch_python}" -E -m venv environment)
    set(nppbatch_python "${work}/environment/bin/python")
  endif()
  nppbatch_run_or_give_up("${nppbatch_python}" -E -m pip download --quiet --only-binary=:all:
                          --dest . ${ARGN})
  file(GLOB wheels "${work}/*.whl")
  foreach(wheel IN LISTS wheels)
    file(ARCHIVE_EXTRACT INPUT "${wheel}" DESTINATION "${work}/root" TOUCH)
  endforeach()

  # A wheel cannot hold the links by which -lNAME finds a library.
  file(GLOB_RECURSE libraries "${work}/root/lib*.so.*")
  foreach(library IN LISTS libraries)
    cmake_path(GET library FILENAME name)
    string(REGEX REPLACE "\\.so[.0-9]+$" ".so" link "${library}")
    if(NOT EXISTS "${link}")
      file(CREATE_LINK "${name}" "${link}" SYMBOLIC)
    endif()
  endforeach()
endfunction()

function(nppbatch_fetch_from_apt)
  find_program(nppbatch_apt apt-get NO_CACHE)
  if(NOT nppbatch_apt)
    nppbatch_give_up("there is no apt-get")
  endif()
  # The machine's lists may be stale or absent. These are our own, and run none of its hooks.
  file(MAKE_DIRECTORY "${work}/lists/partial")
  file(WRITE "${work}/apt.conf" "
    Dir::State::Lists \"${work}/lists\";
    Dir::Cache \"${work}\";
    Acquire::Languages \"none\";\n"
    "#clear APT::Update;\n")
  nppbatch_run_or_give_up("${nppbatch_apt}" -qq -c apt.conf update)
  nppbatch_run_or_give_up("${nppbatch_apt}" -qq -c apt.conf download ${ARGN})

  # apt has one version of each package, which may be too old.
  file(GLOB first RELATIVE "${work}" "${work}/${ARGV0}_*.deb")
  string(REGEX MATCH "_([0-9]+%3a)?([0-9.]+)" epoch_and_version "${first}")
  if(DEFINED fetch_VERSION AND CMAKE_MATCH_2 VERSION_LESS fetch_VERSION)
    nppbatch_give_up("${ARGV0} has only version ${CMAKE_MATCH_2}")
  endif()

  file(GLOB archives "${work}/*.deb")
  foreach(archive IN LISTS archives)
    nppbatch_run_or_give_up(dpkg-deb --extract "${archive}" root)
  endforeach()
endfunction()

function(nppbatch_fetch_from_url url sha256)
  file(DOWNLOAD "${url}" "${work}/archive" TLS_VERIFY ON INACTIVITY_TIMEOUT 60 STATUS status)
  list(POP_FRONT status code reason)
  if(NOT code EQUAL 0)
    nppbatch_give_up("${url}: ${reason}")
  endif()
  file(SHA256 "${work}/archive" actual)
  if(NOT actual STREQUAL sha256)
    nppbatch_give_up("${url} has the SHA-256 ${actual}, not ${sha256}")
  endif()
  file(ARCHIVE_EXTRACT INPUT "${work}/archive" DESTINATION "${work}/root" TOUCH)
endfunction()

# nppbatch_fetch(PACKAGE INTO PREFIX HEADER FILE [VERSION OLDEST]
#                [conda SPEC...] [pip REQUIREMENT...] [apt PACKAGE...] [url URL SHA256])
#
# Makes PREFIX, with include/FILE in it, from the first source that has the package. It appears
# whole or not at all. Stops the configure if fetching is forbidden or every source fails.
function(nppbatch_fetch package)
  set(sources conda pip apt url)
  cmake_parse_arguments(PARSE_ARGV 1 fetch "" "INTO;HEADER;VERSION" "${sources}")
  set(problem "${package} was not found")
  if(DEFINED fetch_VERSION)
    set(problem "${package} ${fetch_VERSION} or later was not found")
  endif()
  set(remedy "Install it, and set ${package}_ROOT to its prefix.")
  if(NOT NPPBATCH_FETCH)
    message(FATAL_ERROR "${problem}, and NPPBATCH_FETCH is off. ${remedy}")
  elseif(FETCHCONTENT_FULLY_DISCONNECTED)
    message(FATAL_ERROR "${problem}, and FETCHCONTENT_FULLY_DISCONNECTED is on. ${remedy}")
  endif()

  set(work "${fetch_INTO}.partial")
  set(failures "")
  foreach(source IN LISTS NPPBATCH_FETCH_FROM)
    if(NOT source IN_LIST sources)
      message(FATAL_ERROR "NPPBATCH_FETCH_FROM has `${source}`; it takes conda, pip, apt and url")
    elseif(NOT DEFINED fetch_${source})
      continue()
    endif()
    message(CHECK_START "nppbatch: fetching ${package} from ${source}")
    file(REMOVE_RECURSE "${work}")
    file(MAKE_DIRECTORY "${work}")
    set(failure "")
    cmake_language(CALL nppbatch_fetch_from_${source} ${fetch_${source}})

    file(GLOB_RECURSE headers "${work}/root/*.h" "${work}/root/*.hpp")
    list(FILTER headers INCLUDE REGEX "/include/${fetch_HEADER}$")
    if(failure STREQUAL "" AND headers)
      list(POP_BACK headers header)
      string(REGEX REPLACE "/include/${fetch_HEADER}$" "" prefix "${header}")
      file(REMOVE_RECURSE "${fetch_INTO}")
      file(RENAME "${prefix}" "${fetch_INTO}")
      file(REMOVE_RECURSE "${work}")
      message(CHECK_PASS "${fetch_INTO}")
      return()
    elseif(failure STREQUAL "")
      set(failure "the download has no include/${fetch_HEADER}")
    endif()
    message(CHECK_FAIL "not available")
    string(REPLACE "\n" "\n     " failure "${failure}")
    string(APPEND failures "\n ${source}: ${failure}")
  endforeach()
  file(REMOVE_RECURSE "${work}")
  message(FATAL_ERROR "${problem}, and could not be fetched. ${remedy}${failures}")
endfunction()
