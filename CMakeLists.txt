cmake_minimum_required(VERSION 3.28)
project(evidence VERSION 0.2.0 LANGUAGES CXX)

set(CMAKE_CXX_STANDARD 23)
set(CMAKE_CXX_STANDARD_REQUIRED ON)
set(CMAKE_CXX_EXTENSIONS OFF)
set(CMAKE_CXX_SCAN_FOR_MODULES OFF)
set(CMAKE_EXPORT_COMPILE_COMMANDS ON)
if(NOT CMAKE_BUILD_TYPE)
  set(CMAKE_BUILD_TYPE Release CACHE STRING "" FORCE)
endif()
set(CMAKE_CXX_FLAGS_RELEASE "-O2 -DNDEBUG")
# One translation unit per folder: the JSON templates are then compiled a dozen times, not a hundred.
set(CMAKE_UNITY_BUILD ON CACHE BOOL "Compile each folder as one unit")
set(CMAKE_UNITY_BUILD_BATCH_SIZE 0)
set(EVIDENCE_SANITIZE "" CACHE STRING "Value of -fsanitize=, such as address,undefined")

find_package(Threads REQUIRED)
find_package(Boost 1.88 CONFIG REQUIRED COMPONENTS process)
find_package(CLI11 CONFIG REQUIRED)
find_package(fmt CONFIG REQUIRED)
find_package(nlohmann_json CONFIG REQUIRED)
find_package(pugixml CONFIG REQUIRED)
find_package(OpenSSL REQUIRED COMPONENTS Crypto)
find_path(TOML_INCLUDE toml++/toml.h REQUIRED)
find_library(ELF_LIBRARY elf REQUIRED)
# GCC's own demangler. The copy in libstdc++ gives up on the long names of template kernels.
find_library(IBERTY_LIBRARY iberty REQUIRED HINTS ${CMAKE_CXX_IMPLICIT_LINK_DIRECTORIES})
find_library(MPFR_LIBRARY mpfr REQUIRED)
find_library(ZSTD_LIBRARY zstd REQUIRED)

add_library(settings INTERFACE)
target_include_directories(settings INTERFACE harness)
target_include_directories(settings SYSTEM INTERFACE ${TOML_INCLUDE})
target_compile_definitions(settings INTERFACE
  EVIDENCE_VERSION="${PROJECT_VERSION}" JSON_USE_IMPLICIT_CONVERSIONS=0 _GLIBCXX_ASSERTIONS
  BOOST_PROCESS_V2_DISABLE_NOTIFY_FORK BOOST_PROCESS_V2_DISABLE_PIDFD_OPEN)
target_compile_options(settings INTERFACE
  -Wall -Wextra -Wpedantic -Wshadow -Wconversion -Wno-sign-conversion -Wno-missing-field-initializers -Werror)
target_link_libraries(settings INTERFACE
  Threads::Threads Boost::process CLI11::CLI11 fmt::fmt nlohmann_json::nlohmann_json OpenSSL::Crypto pugixml::pugixml
  ${ELF_LIBRARY} ${IBERTY_LIBRARY} ${MPFR_LIBRARY} ${ZSTD_LIBRARY} ${CMAKE_DL_LIBS})
target_link_options(settings INTERFACE LINKER:--as-needed)
if(EVIDENCE_SANITIZE)
  target_compile_options(settings INTERFACE -fsanitize=${EVIDENCE_SANITIZE} -fno-sanitize-recover=all -g1 -Wno-tsan)
  target_link_options(settings INTERFACE -fsanitize=${EVIDENCE_SANITIZE})
endif()

add_library(harness INTERFACE)
target_link_libraries(harness INTERFACE settings)
foreach(folder ledger pipeline hunt gpu diff report project oxide verify probe toolchain code base capture floor derive gate libdevice oracle check timeline)
  file(GLOB sources CONFIGURE_DEPENDS harness/${folder}/*.cpp)
  add_library(${folder} OBJECT ${sources})
  target_link_libraries(${folder} PRIVATE settings)
  target_link_libraries(harness INTERFACE $<TARGET_OBJECTS:${folder}>)
  list(APPEND folders ${folder})
endforeach()
add_dependencies(harness ${folders})

# The report's page, a bug report's script and the lists of opcodes are compiled in as strings.
foreach(path report/page.html report/page.css report/page.js hunt/show.py code/vocabulary/ptx.txt code/vocabulary/sass.txt)
  file(READ harness/${path} text)
  get_filename_component(name ${path} NAME)
  file(CONFIGURE OUTPUT generated/${name}.inc CONTENT [[R"file(@text@)file"]] @ONLY)
  set_property(DIRECTORY APPEND PROPERTY CMAKE_CONFIGURE_DEPENDS harness/${path})
endforeach()
target_include_directories(settings INTERFACE ${PROJECT_BINARY_DIR}/generated)

file(GLOB sources CONFIGURE_DEPENDS harness/cli/*.cpp)
add_executable(evidence ${sources})
target_link_libraries(evidence PRIVATE harness)
# The heavy headers stay in units of their own.
set_source_files_properties(harness/cli/command_line.cpp harness/base/process.cpp harness/base/toml.cpp
  PROPERTIES SKIP_UNITY_BUILD_INCLUSION ON)

# The build folder has the installed layout, so the program finds its built-in files in one way.
set_target_properties(evidence PROPERTIES RUNTIME_OUTPUT_DIRECTORY bin OUTPUT_NAME evidence)
file(MAKE_DIRECTORY ${PROJECT_BINARY_DIR}/share/evidence)
file(CREATE_LINK ${PROJECT_SOURCE_DIR}/probes ${PROJECT_BINARY_DIR}/share/evidence/probes SYMBOLIC)
file(CREATE_LINK ${PROJECT_SOURCE_DIR}/ledger/toolchains ${PROJECT_BINARY_DIR}/share/evidence/toolchains SYMBOLIC)
# Outside a project, the program answers from this copy of ours.
file(GLOB table_sources CONFIGURE_DEPENDS evidence.toml probes/*.toml ledger/stages.jsonl ledger/toolchains/*.json)
set(table ${PROJECT_BINARY_DIR}/share/evidence/table.tar.gz)
add_custom_command(OUTPUT ${table} DEPENDS ${table_sources} WORKING_DIRECTORY ${PROJECT_SOURCE_DIR}
  COMMAND ${CMAKE_COMMAND} -E tar czf ${table} evidence.toml probes ledger)
add_custom_target(table DEPENDS ${table})
add_dependencies(evidence table)
file(CREATE_LINK bin/evidence ${PROJECT_BINARY_DIR}/evidence SYMBOLIC)

# The program, the libraries that it needs beyond glibc, and the built-in families and pins.
set_target_properties(evidence PROPERTIES INSTALL_RPATH "$ORIGIN/../lib/evidence" BUILD_WITH_INSTALL_RPATH ON)
target_link_options(evidence PRIVATE LINKER:--disable-new-dtags)
install(TARGETS evidence RUNTIME_DEPENDENCY_SET libraries DESTINATION bin)
# conda-forge's compiler adds its own prefix to the search path, which an installed copy must not depend on.
install(CODE [[file(RPATH_SET FILE "$ENV{DESTDIR}${CMAKE_INSTALL_PREFIX}/bin/evidence" NEW_RPATH "$ORIGIN/../lib/evidence")]])
install(CODE "if(POLICY CMP0207)\ncmake_policy(SET CMP0207 NEW)\nendif()")
install(RUNTIME_DEPENDENCY_SET libraries DESTINATION lib/evidence
  PRE_EXCLUDE_REGEXES "^ld-linux" "^lib(c|m|dl|rt|pthread)\\.so")
install(CODE "set(strip ${CMAKE_STRIP})" CODE [[
  file(GLOB libraries "$ENV{DESTDIR}${CMAKE_INSTALL_PREFIX}/lib/evidence/libstdc++*")
  if(CMAKE_INSTALL_DO_STRIP)
    execute_process(COMMAND ${strip} ${libraries} COMMAND_ERROR_IS_FATAL ANY)
  endif()]])
install(DIRECTORY probes ledger/toolchains DESTINATION share/evidence)
install(FILES ${table} DESTINATION share/evidence)
install(DIRECTORY docs DESTINATION share/doc/evidence)
install(FILES README.md CHANGELOG.md DESTINATION share/doc/evidence)
install(FILES ci/github-workflow.yml DESTINATION share/doc/evidence/ci)
set(CPACK_GENERATOR TGZ)
set(CPACK_PACKAGE_FILE_NAME evidence-${PROJECT_VERSION}-linux-${CMAKE_SYSTEM_PROCESSOR})
set(CPACK_STRIP_FILES ON)
include(CPack)

enable_testing()
add_subdirectory(tests)
