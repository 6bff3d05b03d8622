// A project's ledger as a whole: the chain of seals, with the inputs and the evidence files that they name.
#pragma once

#include <map>

#include "base/workers.hpp"
#include "ledger/chain.hpp"
#include "ledger/inputs.hpp"

namespace evidence {

// How the record of one key stands, whatever the project's sources now say.
struct Standing {
  enum class State : std::uint8_t {
    none,     // never recorded, or retired
    sealed,   // `seal` is current, and its evidence file is there
    unfiled,  // the file is missing, or is one that an earlier seal named
    disputed  // live seals disagree, as they do when two branches changed one capture
  };
  State state = State::none;
  const Seal* seal = nullptr;
};

class Ledger {
 public:
  // Checks every line, input and evidence file. Damage is an Error.
  static Ledger open(const fs::path& root);
  // Checks every line, but the evidence files of these families only, and an input when it is read. The records of
  // other families stand as unfiled.
  static Ledger open_for(const fs::path& root, const std::set<std::string>& families);
  // As open, for a caller that holds the ledger's lock.
  static Ledger open_locked(const fs::path& root);

  [[nodiscard]] const Chain& chain() const { return chain_; }
  [[nodiscard]] Standing standing(const Key& key) const;
  // The keys that have a live seal other than a retirement, or still have a file.
  [[nodiscard]] std::vector<Key> keys() const;
  // The facts of a key that stands sealed, whatever its format. `OfKind` is one of the types of Facts.
  template <typename OfKind>
  [[nodiscard]] OfKind facts(const Key& key) const {
    return std::get<OfKind>(read_evidence(evidence_text(key), key));
  }
  [[nodiscard]] const std::string& evidence_text(const Key& key) const;
  [[nodiscard]] Blob input(const InputName& name) const;
  // The content of a stage's input, if it is one of the seal's sources. `target` is the one that the stage ran for.
  [[nodiscard]] std::optional<Blob> source_of(const Seal& seal, const Digest& digest, Target target) const;

  // Refuses a ledger with a stage that this program could not have recorded, such as one with an option that is not
  // allowed, with a withdrawal that has no ground, or whose evidence files do not repeat their seals.
  void check_records(const Workers& workers) const;

 private:
  explicit Ledger(fs::path root);
  void check_inputs() const;
  [[nodiscard]] Blob read_input(const InputName& name, const std::string& file) const;
  void read_evidence_files(const std::set<std::string>* families = nullptr);

  fs::path root_;
  Chain chain_;
  std::map<Key, Blob> files_;  // read at once, so that a capture elsewhere cannot change them under a reader
};

}  // namespace evidence
