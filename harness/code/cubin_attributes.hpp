// The attributes in a cubin's .nv.info and .nv.compat sections.
#pragma once

#include <cstdint>

#include "base/text.hpp"
#include "code/release.hpp"

namespace evidence::attribute {

// Numbered as `cuobjdump -elf` shows them.
enum Number : std::uint8_t {
  max_threads = 0x05,
  accelerator_target = 0x09,  // in .nv.compat
  param_cbank = 0x0a,
  externs = 0x0f,
  required_threads = 0x10,
  frame_size = 0x11,
  min_stack_size = 0x12,
  parameter = 0x17,
  max_registers = 0x1b,
  register_count = 0x2f,
  api_version = 0x37,
  cluster_size = 0x3d,
  explicit_cluster = 0x3e,
  max_cluster_rank = 0x3f,
  barrier_count = 0x4c,
  annotations = 0x55,
  mercury_version = 0x5f,
  language = 0x66,
};

// Little-endian. What lies past the end reads as 0.
std::uint32_t word_at(std::string_view bytes, std::size_t offset);

// Each entry of such a section, with its value. One that is cut short is an Error.
std::vector<std::pair<std::uint8_t, std::string_view>> entries_of(std::string_view section);

bool is_part_of_code(std::uint8_t number);

// Of one function's section: the addresses of its spills and refills, and its launch bounds and parameters.
std::vector<std::uint32_t> spill_addresses(std::string_view section);
Strings layout(std::string_view section);
// The release of CUDA that it names; empty if it names none.
Release cuda_release(std::string_view section);

}  // namespace evidence::attribute
