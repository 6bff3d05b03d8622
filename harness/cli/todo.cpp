#include "cli/command.hpp"
namespace evidence {
void add_diff(Commands&) {}
void add_gate(Commands&) {}
void add_report(Commands&) {}

}  // namespace evidence
