cmake_minimum_required(VERSION 3.21)
project(embed LANGUAGES C)

set(POGO_GIT_URL "" CACHE STRING "Build Pogo from this repository, instead of using an installed one")
set(POGO_GIT_TAG main CACHE STRING "The branch, tag or commit to build")

if(POGO_GIT_URL)
  include(FetchContent)
  FetchContent_Declare(pogo GIT_REPOSITORY ${POGO_GIT_URL} GIT_TAG ${POGO_GIT_TAG})
  FetchContent_MakeAvailable(pogo)
else()
  find_package(pogo 1.0 REQUIRED)
endif()

add_executable(embed embed.c)
target_link_libraries(embed PRIVATE pogo::pogo)
