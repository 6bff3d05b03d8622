// The code of probes as text, from a capture that kept its artifacts.
#pragma once

#include "pipeline/engine.hpp"

namespace evidence {

// All that a function reaches in one cubin.
struct MachineListing {
  Strings instructions;
  Strings data;      // its resources, attributes, constant banks and variables
  Strings encoding;  // the bits of each instruction, which also say how it is scheduled
};

struct Listing {
  Strings ptx;
  Strings
      ptx_values;  // the instructions that take a rendered probe's operands or give its results, as patterns name them
  Strings ptx_declarations;             // its parameters and launch bounds, and the data that it reaches
  std::map<Tool, MachineListing> sass;  // by the tool that made the cubin
};

// Fills in the PTX of a function and its declarations.
void list_ptx(const Symbols& symbols, const std::string& root, Listing& listing);

// By probe. What a failed capture did not get to is empty.
std::map<std::string, Listing> list_probes(Toolbox& toolbox, const Capture& capture, const Probes& probes);

struct CubinToList {
  Blob bytes;
  Cubin cubin;
  std::map<std::string, std::set<std::string>>
      reached;  // the symbols to list, each with what its PTX reaches, if known
};
// By symbol, for each of these cubins of one target. nvdisasm runs once for them all.
std::vector<std::map<std::string, MachineListing>> list_cubins(Toolbox& toolbox, std::span<const CubinToList> cubins);
}  // namespace evidence
