find_package(Catch2 3 CONFIG REQUIRED)
include(Catch)

# Stands in for libcuda where a test needs a fault or a hang. It is never installed.
add_library(fake_driver SHARED EXCLUDE_FROM_ALL gpu/fake_driver/driver.cpp)
target_compile_options(fake_driver PRIVATE -Wall -Wextra -Werror)
set_target_properties(fake_driver PROPERTIES OUTPUT_NAME cuda SOVERSION 1 LIBRARY_OUTPUT_DIRECTORY fake_driver UNITY_BUILD OFF)

file(GLOB sources CONFIGURE_DEPENDS */*.cpp)
add_executable(tests EXCLUDE_FROM_ALL ${sources})
add_dependencies(tests evidence fake_driver)
target_include_directories(tests PRIVATE .)
target_link_libraries(tests PRIVATE harness Catch2::Catch2WithMain)
target_compile_options(tests PRIVATE -O0)
target_compile_definitions(tests PRIVATE SOURCE_FOLDER="${PROJECT_SOURCE_DIR}" BUILD_FOLDER="${PROJECT_BINARY_DIR}")
set_target_properties(tests PROPERTIES UNITY_BUILD_BATCH_SIZE 15)
catch_discover_tests(tests DISCOVERY_MODE PRE_TEST ADD_TAGS_AS_LABELS)
