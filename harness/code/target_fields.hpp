// Targets, PTX versions and floors, as they stand in documents.
#pragma once

#include "base/document.hpp"
#include "code/target.hpp"

namespace evidence {

Floor read_floor(const Field& field);
Target read_target(const Field& field);
PtxVersion read_ptx_version(const Field& field);
Json to_json(const Floor& floor);
// As an inline table.
std::string to_toml(const Floor& floor, std::string_view first_member = "");

}  // namespace evidence
