// evidence report
#include "cli/command.hpp"
#include "project/output.hpp"
#include "report/catalog.hpp"

namespace evidence {
namespace {

struct ReportOptions {
  Filters filters;
  std::string format;
  std::string out;
  std::string check;
  bool brief = false;
};

enum class ReportFormat : std::uint8_t { md, html, json };
constexpr auto names_in(ReportFormat /*unused*/) { return name_list("md", "html", "json"); }

// --format, or else --json, or else the extension of the file.
ReportFormat report_format(const ReportOptions& options, const Context& context, const std::string& file) {
  if (!options.format.empty()) return choice<ReportFormat>("--format", options.format);
  const std::string extension = lower(fs::path(file).extension().string());
  if (extension == ".html" || extension == ".htm") return ReportFormat::html;
  return extension == ".json" || (file.empty() && context.globals.json) ? ReportFormat::json : ReportFormat::md;
}

Result run_report(const ReportOptions& options, const Context& context) {
  if (!options.check.empty() && !options.out.empty()) throw Error(Exit::usage, "give --check or --out, not both");
  if (!options.out.empty()) check_output(options.out, OutputKind::report);
  const std::string file = options.out.empty() ? options.check : options.out;
  const ReportFormat format = report_format(options, context, file);
  if (options.brief && format != ReportFormat::json) throw Error(Exit::usage, "--brief goes with --format json");
  Catalog catalog = make_catalog(project_here(), options.filters.selection(context), context.machine.workers());
  const Workers& workers = context.machine.workers();
  Json json = format == ReportFormat::json ? to_json(catalog, workers, options.brief) : Json();
  std::string text = format == ReportFormat::json ? json_document(json) : "";
  if (format != ReportFormat::json)
    text = format == ReportFormat::md ? catalog_markdown(catalog) : catalog_page(catalog);

  Result result{.json = {{"file", file}}};
  if (!options.out.empty()) {
    write_output(file, OutputKind::report, text);
    result.text = fmt::format("Wrote {} to {}.\n", count_of(catalog.probes, "probe"), file);
  } else if (options.check.empty()) {
    if (format != ReportFormat::json && context.globals.json) json = {{"report", text}};
    result = {.text = std::move(text), .json = std::move(json), .document = true};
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

void add_report(CommandLine& line) {
  auto [options, parameters] =
      line.add({.name = "report",
                .summary = "Render the support matrix and catalog from the evidence",
                .example = "evidence report --format html --out support.html\nevidence report --check SUPPORT.md"},
               run_report);
  parameters.filters(options.filters)
      .value("--format", "md|html|json", options.format, "Default: by the file's extension, or md")
      .flag("--brief", options.brief, "Leave each capture's details out of the JSON")
      .value("--out", "FILE", options.out, "Write there, not to standard output")
      .value("--check", "FILE", options.check, "Fail if this copy is out of date");
}

}  // namespace evidence
