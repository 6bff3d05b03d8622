// evidence report
#include "cli/command.hpp"
#include "report/catalog.hpp"

namespace evidence {
namespace {

// --format, or else --json, or else the extension of the file.
std::string report_format(const Arguments& arguments, const std::string& file) {
  if (arguments.has("--format")) return arguments.choice("--format", {"md", "html", "json"});
  const std::string extension = lower(fs::path(file).extension().string());
  if (extension == ".html" || extension == ".htm") return "html";
  return extension == ".json" || (file.empty() && arguments.has("--json")) ? "json" : "md";
}

Result run_report(const Arguments& arguments, Toolshed& shed) {
  if (arguments.has("--check") && arguments.has("--out")) throw Error(Exit::usage, "give --check or --out, not both");
  const std::string file = arguments.text(arguments.has("--out") ? "--out" : "--check");
  const std::string format = report_format(arguments, file);
  Catalog catalog = make_catalog(Project("."), arguments.selection(), shed.workers());
  std::string text = format == "json" ? json_document(catalog.json) : "";
  if (format != "json") text = format == "md" ? catalog_markdown(catalog.json) : catalog_page(catalog.json);

  Result result{.json = {{"file", file}}};
  if (arguments.has("--out")) {
    write_atomically(file, text);
    result.text = fmt::format("Wrote {} to {}.\n", count_of(catalog.json.at("probes").size(), "probe"), file);
  } else if (!arguments.has("--check")) {
    result = {
        .text = text, .json = format == "json" ? std::move(catalog.json) : Json{{"report", text}}, .document = true};
  } else if (fs::exists(file) && read_text(file, limits::module_bytes) == text) {
    result.text = fmt::format("{} is up to date.\n", file);
  } else {
    catalog.findings.push_back({.message = file + (fs::exists(file) ? " is out of date" : " is missing"),
                                .next = "run this command with --out in place of --check"});
  }
  result.report(catalog.findings);
  return result;
}

}  // namespace

void add_report(Commands& commands) {
  commands.push_back(
      {"report", "Render the support matrix and catalog from the evidence",
       "evidence report --format html --out support.html\nevidence report --check SUPPORT.md",
       selecting({{"--format", Parameter::Form::value, "md|html|json", "Default: by the file's extension, or md"},
                  {"--out", Parameter::Form::value, "FILE", "Write there, not to standard output"},
                  {"--check", Parameter::Form::value, "FILE", "Fail if this copy is out of date"}}),
       run_report});
}

}  // namespace evidence
