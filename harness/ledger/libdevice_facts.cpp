#include "ledger/libdevice_facts.hpp"

namespace evidence {

Json to_json(const LibdeviceFacts& facts) {
  return {{"bitcode_sha256", facts.bitcode.hex()},
          {"llvm_dis_version", facts.reader_version},
          {"symbols", facts.defined},
          {"only_declared", facts.only_declared}};
}

void read_facts(const Field& root, LibdeviceFacts& facts) {
  facts = {.bitcode = root.at("bitcode_sha256").digest(), .reader_version = root.text("llvm_dis_version")};
  for (const auto& [name, signature] : root.at("symbols").members()) facts.defined[name] = signature.text();
  for (const std::string& name : root.texts("only_declared")) facts.only_declared.insert(name);
}

}  // namespace evidence
