// What a command gives: one result, which is printed as text or as JSON.
#pragma once

#include "base/json.hpp"
#include "base/text.hpp"

namespace evidence {

struct Result {
  Exit exit = Exit::ok;
  std::string text;         // for standard output
  std::string summary;      // the last line of it
  std::string problems;     // for standard error
  std::string annotations;  // commands to a CI system, also for standard error, whose escaping is done
  Json json = Json::object();
  bool document = false;  // `text` is a file's content, whose escaping is done

  // Adds findings to the exit code, the problems and the JSON.
  void report(const Findings& findings);
};

std::string finding_text(const Finding& finding, const std::string& where);

}  // namespace evidence
