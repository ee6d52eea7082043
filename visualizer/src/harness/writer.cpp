// The program is the kind that a first lesson teaches: fill, copy, launch, copy back, print, free.
#include "harness/writer.h"

#include <algorithm>
#include <array>
#include <cmath>
#include <cstdio>
#include <set>
#include <utility>

#include "harness/file_code.h"
#include "harness/formula.h"
#include "harness/wrappers/tensor_code.h"
#include "lang/name_list.h"
#include "lang/nvcc/build_plan.h"
#include "lang/nvcc/pytorch_stand_in.h"

namespace warpwalk::harness {
namespace {

constexpr std::string_view kIncludes = R"(#include <math.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
)";

constexpr std::array<Helper, 6> kHelpers = {{
    {"check", text::Id("written-check"), R"(void check(cudaError_t error) {
  if (error == cudaSuccess) return;
  fprintf(stderr, "%s\n", cudaGetErrorString(error));
  exit(1);
}
)"},
    {"argument", text::Id("written-argument"),
     R"(int argument(int argc, char** argv, const char* option, int fallback) {
  for (int at = 1; at < argc; at++) {
    if (strncmp(argv[at], option, strlen(option)) == 0) return atoi(argv[at] + strlen(option));
  }
  return fallback;
}
)"},
    {"random_below", text::Id("written-random"), R"(int random_below(int limit) {
  static unsigned state = 1;
  state = state * 1664525u + 1013904223u;
  return (state >> 8) % limit;
}
)"},
    {"print", text::Id("written-print"), R"(template <typename Number>
void print(const char* name, const Number* values, size_t count) {
  printf("%s =", name);
  for (size_t at = 0; at < count && at < 8; at++) printf(" %g", (double)values[at]);
  puts(count > 8 ? " ..." : "");
}
)"},
    {"print_tensor", text::Id("wrapper-written-print"),
     R"(void print_tensor(const char* name, const torch::Tensor& tensor) {
  if (!tensor.defined()) return;
  const torch::Tensor values = tensor.to(torch::kCPU, torch::kDouble).contiguous();
  std::cout << name << tensor.sizes() << " =";
  for (int k = 0; k < values.numel() && k < 8; k++) std::cout << ' ' << values.data_ptr<double>()[k];
  std::cout << (values.numel() > 8 ? " ...\n" : "\n");
}
)"},
    {"differs", text::Id("written-differs"), R"(template <typename Number>
bool differs(const char* name, const Number* got, const Number* expected, size_t count,
             double tolerance) {
  for (size_t at = 0; at < count; at++) {
    double ours = (double)got[at], theirs = (double)expected[at];
    if (fabs(ours - theirs) <= tolerance * (0.1 + fabs(theirs))) continue;
    if (ours == theirs || (isnan(ours) && isnan(theirs))) continue;
    printf("%s[%zu] = %g != %g\n", name, at, ours, theirs);
    return true;
  }
  return false;
}
)"},
}};

// The helpers' own variables, which a macro of the learner's could spoil.
constexpr std::string_view kHelperWords =
    "error option fallback at limit state Number name values count got expected tolerance ours "
    "theirs tensor k ";

// By Contents but for File, in terms of BOUND, LENGTH and the index.
constexpr std::array<std::string_view, 13> kFills = {"1 + random_below(9)",
                                                     "random_below(9) - 4",
                                                     "(1 + random_below(9)) / 10.0f",
                                                     "",
                                                     "1",
                                                     "random_below(2)",
                                                     "'a' + random_below(26)",
                                                     "1 + i * 3 / 4",
                                                     "i == 0 ? BOUND - 1 : random_below(BOUND)",
                                                     "BOUND - 1 - i % BOUND",
                                                     "i == 0 ? 0 : i * BOUND / (LENGTH - 1)",
                                                     "",
                                                     "BOUND"};

std::string copy_name(const Plan& plan, const Array& array, const std::string& prefix) {
  const std::string stem = array.name.substr(array.name.starts_with("d_") ? 2 : 0);
  std::string name = prefix + (stem != array.name && plan.has(stem) ? array.name : stem);
  while (plan.has(name)) name += '_';
  return name;
}

std::string comment(const Message& words) { return "// " + words.str() + "\n"; }

bool is_read_from_halves(const Array& array) {
  return array.file && array.file->source.type == "__half";
}

class ProgramWriter {
 public:
  ProgramWriter(const Subject& subject, const Plan& plan) : subject_(subject), plan_(plan) {}

  std::string run() {
    write_numbers();
    for (const Array& array : plan_.arrays) write_array(array);
    text_ += "\n";
    for (const std::string& statement : plan_.setup) line(statement);
    write_call(plan_.call);
    for (const std::string& statement : plan_.finish) line(with_helpers(statement));
    for (const Array& array : plan_.arrays) write_results(array);
    if (plan_.reference) write_comparison(*plan_.reference);
    write_cleanup();

    std::string program =
        "\n" + comment(msg("written-heading", {{"function", plan_.call.function}}));
    program += kIncludes;
    if (std::ranges::any_of(plan_.arrays, is_read_from_halves))
      program += "#include <cuda_fp16.h>\n";
    for (const Helper& helper : kHelpers) program += definition_of(helper);
    for (const Helper& helper : file_helpers()) program += definition_of(helper);
    const bool takes_arguments = used_.contains("argument");
    return program +
           (takes_arguments ? "\nint main(int argc, char** argv) {\n" : "\nint main() {\n") +
           text_.substr(text_.find_first_not_of('\n')) + "}\n";
  }

 private:
  [[nodiscard]] std::string definition_of(const Helper& helper) const {
    if (!used_.contains(helper.name)) return "";
    return "\n" + comment(msg(helper.comment)) + substituted(helper.code, [&](std::string word) {
             const bool own = word == helper.name || lang::is_listed(word, kHelperWords) ||
                              lang::is_listed(word, kFileHelperWords);
             return own ? free_name(std::move(word)) : word;
           });
  }

  [[nodiscard]] std::string free_name(std::string wanted) const {
    while (subject_.inventory->names.contains(wanted) || plan_.has(wanted)) wanted += '_';
    return wanted;
  }

  std::string helper(std::string_view name) {
    used_.insert(name);
    return free_name(std::string(name));
  }

  std::string with_helpers(const std::string& statement) {
    return substituted(statement, [&](const std::string& word) {
      const auto found = std::ranges::find(kHelpers, word, &Helper::name);
      return found != kHelpers.end() ? helper(found->name) : word;
    });
  }

  void line(const std::string& statement) { text_ += "  " + statement + "\n"; }
  void line(const HelperCall& call) {
    if (!call.helper.empty()) line(helper(call.helper) + call.rest);
  }
  void checked(const std::string& call) { line(helper("check") + "(" + call + ");"); }

  // A template's argument has no variable, so a formula gets its value.
  [[nodiscard]] Formula expanded(const Formula& formula) const {
    return substituted(formula, [&](const std::string& name) {
      const Scalar* scalar = plan_.scalar(name);
      return scalar != nullptr && scalar->type.empty() ? bracketed(scalar->value) : name;
    });
  }

  void write_numbers() {
    for (const Size& size : plan_.sizes) {
      const std::string value = std::to_string(size.value);
      line(size.type + " " + size.name + " = " +
           (size.fixed()
                ? value
                : helper("argument") + "(argc, argv, \"--" + size.name + "=\", " + value + ")") +
           ";");
    }
    for (const Scalar& scalar : plan_.scalars) write_scalar(scalar);
  }

  // After those that it is made of.
  void write_scalar(const Scalar& scalar) {
    if (scalar.type.empty() || !declared_.insert(&scalar).second) return;
    for (const Scalar& other : plan_.scalars) {
      if (mentions(scalar.value, other.name)) write_scalar(other);
    }
    line(scalar.type + " " + scalar.name + " = " + expanded(scalar.value) + ";");
  }

  [[nodiscard]] Formula length_of(const Array& array) const {
    const bool simple = is_name(array.length) || number_in(array.length);
    return simple ? expanded(array.length) : free_name(array.name + "_length");
  }

  [[nodiscard]] Formula bytes_of(const Array& array) const {
    return length_of(array) + " * sizeof(" + array.type + ")";
  }

  void write_fill(const Array& array, const std::string& host) {
    if (array.file) {
      helper("read_bytes");  // which the other readers call
      return line(
          reading_call(array, array.is_plain() ? numbers(array, host) : host, count_of(array)));
    }
    if (array.contents == Contents::Poison)
      return line("memset((void*)" + host + ", 0xff, " + bytes_of(array) + ");");
    const std::string_view pattern = kFills[static_cast<size_t>(array.contents)];
    if (pattern.empty() || array.parts.empty()) return;
    const std::string index = free_name("i");
    const Formula bound =
        array.contents == Contents::Custom
            ? substituted(array.bound,
                          [&](const std::string& word) { return word == "i" ? index : word; })
            : bracketed(array.bound);
    const Formula value = substituted(pattern, [&](const std::string& word) {
      if (word == "BOUND") return expanded(bound);
      if (word == "LENGTH") return length_of(array);
      return word == "i" ? index : (word == "random_below" ? helper("random_below") : word);
    });
    const std::string loop = "for (long " + index + " = 0; " + index + " < " +
                             (is_unsigned(length_of(array)) ? "(long)" : "") + length_of(array) +
                             "; " + index + "++)";
    std::vector<std::string> statements;
    for (const Array::Part& part : array.parts) {
      const bool plain =
          !part.narrow && lang::is_listed(part.type, "float double bool *char *short *int *long ");
      const Formula number = part.narrow ? "(float)" + bracketed(value) : bracketed(value);
      statements.push_back(host + "[" + index + "]" + part.path + " = " +
                           (plain ? value : "(" + part.type + ")" + number) + ";");
    }
    if (statements.size() == 1) return line(loop + " " + statements[0]);
    line(loop + " {\n    " + joined(statements, "\n    ") + "\n  }");
  }

  [[nodiscard]] bool is_unsigned(const std::string& name) const {
    const Size* size = plan_.size(name);
    return size != nullptr && size->type.starts_with("unsigned");
  }

  void copy(const std::string& to, const std::string& from, const Array& array, const char* way) {
    checked("cudaMemcpy(" + to + ", " + from + ", " + bytes_of(array) + ", cudaMemcpy" + way + ")");
  }

  void allocate_on_host(const std::string& name, const Array& array) {
    line(array.type + "* " + name + " = (" + array.type + "*)calloc(" + length_of(array) +
         ", sizeof(" + array.type + "));");
  }

  void write_array(const Array& array) {
    const std::string host = host_copy(plan_, array);
    text_ += "\n";
    if (!is_name(array.length) && !number_in(array.length))
      line("long " + length_of(array) + " = " + expanded(array.length) + ";");
    allocate_on_host(host, array);
    write_fill(array, host);
    if (array.on_host) return write_second_copy(array);
    if (array.symbol)
      return checked("cudaMemcpyToSymbol(" + array.name + ", " + host + ", " + bytes_of(array) +
                     ")");
    line(array.type + "* " + array.name + ";");
    checked("cudaMalloc(&" + array.name + ", " + bytes_of(array) + ")");
    copy(array.name, host, array, "HostToDevice");
    if (!array.dtype.empty()) line(expanded(wrappers::tensor_declaration(array, length_of(array))));
    write_second_copy(array);
  }

  void write_second_copy(const Array& array) {
    if (!has_second_copy(array)) return;
    const std::string host = host_copy(plan_, array);
    allocate_on_host(expected_copy(plan_, array), array);
    line("memcpy((void*)" + expected_copy(plan_, array) + ", " + host + ", " + bytes_of(array) +
         ");");
  }

  // The reference starts from the same contents.
  [[nodiscard]] bool has_second_copy(const Array& array) const {
    return plan_.reference && !array.symbol && (array.written || plan_.compares(array));
  }

  void write_call(const Call& call, const std::string& assignment = "") {
    std::vector<Formula> arguments;
    arguments.reserve(call.arguments.size());
    for (const Formula& each : call.arguments) {
      arguments.push_back(substituted(each, [&](std::string name) {
        const Array* array = plan_.array(name);
        if (array == nullptr) return name;
        if (call.on_host)
          name = has_second_copy(*array) ? expected_copy(plan_, *array) : host_copy(plan_, *array);
        return array->margin == 0 ? name : name + " + " + std::to_string(array->margin);
      }));
    }
    std::string launch;
    if (call.launch) {
      const auto shape = [&](const std::vector<Formula>& axes) {
        return expanded(axes.size() == 1 ? axes[0] : "dim3(" + joined(axes, ", ") + ")");
      };
      launch = "<<<" + shape(call.launch->grid) + ", " + shape(call.launch->block) +
               (call.launch->shared.empty() ? "" : ", " + call.launch->shared) + ">>>";
    }
    line((call.result.empty() ? assignment : "auto " + call.result + " = ") + call.function +
         launch + "(" + joined(arguments, ", ") + ");");
    if (call.on_host) return;
    checked("cudaGetLastError()");
    checked("cudaDeviceSynchronize()");
  }

  // An array of vectors is taken as one of numbers.
  [[nodiscard]] std::string numbers(const Array& array, const std::string& pointer) const {
    return array.parts[0].path.empty() ? pointer : "(" + array.parts[0].type + "*)" + pointer;
  }

  [[nodiscard]] Formula count_of(const Array& array) const {
    return times(std::to_string(array.parts.size()), length_of(array));
  }

  void write_results(const Array& array) {
    if (array.symbol || !array.is_plain() || !(array.written || plan_.compares(array))) return;
    const std::string host = host_copy(plan_, array);
    if (!array.on_host) copy(host, array.name, array, "DeviceToHost");
    line(helper("print") + "(\"" + array.name + "\", " + numbers(array, host) + ", " +
         count_of(array) + ");");
    line(saving_call(plan_, array, numbers(array, host), count_of(array)));
  }

  void write_comparison(const Reference& reference) {
    text_ += "\n  " + comment(msg("written-reference", {{"function", reference.call.function}}));
    for (const Array& array : plan_.arrays) {
      if (!reference.call.on_host && has_second_copy(array))
        copy(array.name, expected_copy(plan_, array), array, "HostToDevice");
    }
    const Array* returned = plan_.array(reference.returned);
    write_call(reference.call,
               returned != nullptr ? expected_copy(plan_, *returned) + "[0] = " : "");
    line("bool " + free_name("wrong") + " = false;");
    for (const Array& array : plan_.arrays) {
      if (!plan_.compares(array)) continue;
      const std::string expected = expected_copy(plan_, array);
      if (!reference.call.on_host) copy(expected, array.name, array, "DeviceToHost");
      std::array<char, 16> tolerance{};
      std::snprintf(tolerance.data(), tolerance.size(), "%g", tolerance_of(array));
      line(free_name("wrong") + " |= " + helper("differs") + "(" +
           joined({"\"" + array.name + "\"", numbers(array, host_copy(plan_, array)),
                   numbers(array, expected), count_of(array), tolerance.data()},
                  ", ") +
           ");");
    }
  }

  void write_cleanup() {
    if (!plan_.arrays.empty()) text_ += "\n";
    for (const Array& array : plan_.arrays) {
      if (!array.symbol && !array.on_host) checked("cudaFree(" + array.name + ")");
      line("free(" + host_copy(plan_, array) + ");");
      if (has_second_copy(array)) line("free(" + expected_copy(plan_, array) + ");");
    }
    line(plan_.reference ? "return " + free_name("wrong") + " ? 1 : 0;" : "return 0;");
  }

  const Subject& subject_;
  const Plan& plan_;
  std::string text_;  // the body of `main`
  std::set<std::string_view> used_;
  std::set<const Scalar*> declared_;
};

// What the build line would put before the source: its macros, and the headers that it leaves out.
std::string preamble(const lang::CompileOptions& options) {
  const lang::nvcc::BuildPlan build = lang::nvcc::plan_build(options, "harness");
  std::string text;
  for (const std::string& option : build.options) {
    if (!option.starts_with("--pre-include=")) continue;
    for (const std::string& header : split_at_commas(option.substr(option.find('=') + 1))) {
      const auto added = std::ranges::find_if(
          build.added_files,
          [&](const lang::nvcc::AddedFile& each) { return each.name.ends_with(header); });
      text += added != build.added_files.end() ? added->text : "#include <" + header + ">\n";
    }
  }
  return text.empty() ? text : text + "#line 1\n";
}

}  // namespace

std::string host_program(const Subject& subject, const Plan& plan) {
  return ProgramWriter(subject, plan).run();
}

std::string whole_program(const Subject& subject, const Plan& plan) {
  std::string text = preamble(subject.options);
  // A notebook's `%%cuda` is not for nvcc.
  text += (subject.inventory->text.starts_with("%%") ? "// " : "") + subject.inventory->text;
  // Nor is the header of a puzzle site.
  if (const size_t at = text.find("#include \"solve.h\"");
      at != std::string::npos && !subject.options.read("solve.h"))
    text.insert(at, "// ");
  text += (text.ends_with('\n') ? "" : "\n") + host_program(subject, plan);
  return lang::with_pytorch_stand_in(subject.options, text);
}

std::string host_copy(const Plan& plan, const Array& array) {
  return array.on_host ? array.name : copy_name(plan, array, "h_");
}

std::string expected_copy(const Plan& plan, const Array& array) {
  return copy_name(plan, array, "expected_");
}

bool agree(double got, double expected, double tolerance) {
  return std::abs(got - expected) <= tolerance * (0.1 + std::abs(expected)) || got == expected ||
         (std::isnan(got) && std::isnan(expected));
}

double tolerance_of(const Array& array) {
  const Array::Part& part = array.parts[0];
  if (part.narrow) return 0.05;
  return lang::is_float(part.scalar) ? 0.001 : 0;
}

}  // namespace warpwalk::harness
