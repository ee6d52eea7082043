#include "lang/python/assembler.h"

#include <algorithm>
#include <charconv>
#include <map>
#include <nlohmann/json.hpp>
#include <set>
#include <utility>

#include "lang/builder/function_builder.h"
#include "lang/python/growing_program.h"

namespace warpwalk::lang::python {
namespace {

using nlohmann::json;

// Enumerators, in their order.
constexpr std::string_view kOps =
    "Move Unset Convert Add Sub Mul Div Rem And Or Xor Shl Shr Neg Not Compare Subscript Index "
    "Builtin Local Declare Expire Load Store Copy Zero Jump Branch Call CallNative Launch Return";
constexpr std::string_view kScalars = "Bool I8 U8 I16 U16 I32 U32 F32 I64 U64 F64";
constexpr std::string_view kRelations = "Eq Ne Lt Le Gt Ge";
constexpr std::string_view kAccesses = "Load Store Atomic";
constexpr std::string_view kTypeKinds = "Void Scalar Pointer Reference Array Record";
constexpr std::string_view kLayouts = "None C F A";
constexpr std::string_view kStorages = "Host Literal Device Constant Managed Shared DynamicShared";
constexpr std::string_view kHomes = "Register Slot Indirect Global Constant";
constexpr std::string_view kForms =
    "Other Literal Name Member Element Call AddressOf Cast Shorthand";
constexpr std::string_view kPrecedences = "Low Arithmetic Primary";

const json& field(const json& object, const char* name) {
  static const json kAbsent;
  const auto found = object.find(name);
  return found != object.end() ? *found : kAbsent;
}

uint64_t number(const json& object, const char* name, uint64_t otherwise = 0) {
  const json& value = field(object, name);
  return value.is_null() ? otherwise : value.get<uint64_t>();
}

std::string word(const json& object, const char* name) { return object.value(name, ""); }

size_t place_among(std::string_view names, std::string_view wanted) {
  for (size_t place = 0, begin = 0; begin < names.size(); ++place) {
    const size_t end = std::min(names.find(' ', begin), names.size());
    if (names.substr(begin, end - begin) == wanted) return place;
    begin = end + 1;
  }
  malformed(wanted);
}

template <class Enum>
Enum choice(const json& object, const char* name, std::string_view names, Enum otherwise) {
  if (field(object, name).is_null()) return otherwise;
  return static_cast<Enum>(place_among(names, word(object, name)));
}

std::vector<uint8_t> from_hexadecimal(std::string_view digits) {
  std::vector<uint8_t> bytes(digits.size() / 2);
  for (size_t at = 0; at < bytes.size(); ++at)
    std::from_chars(&digits[2 * at], &digits[2 * at] + 2, bytes[at], 16);
  return bytes;
}

// What a module's own numbers have become in the program.
class Module {
 public:
  Module(const json& written, ProgramBuilder& builder) : builder(builder) {
    const json& all_types = field(written, "types");
    while (types.size() < all_types.size()) types.push_back(builder.add_type());
    for (size_t at = 0; at < types.size(); ++at)
      builder.define_type(types[at], read_type(all_types[at]));
    for (const json& global : field(written, "globals")) add_global(global);
    for (const json& expression : field(written, "expressions")) describe(expression);
    while (functions.size() < written.at("functions").size())
      functions.push_back(builder.declare_function());
  }

  [[nodiscard]] Span span(const json& object, const char* name = "span") const {
    return read_span(field(object, name), builder.program().sources);
  }
  [[nodiscard]] TypeId type(const json& object, const char* name = "type") const {
    return field(object, name).is_null() ? kNone : types.at(number(object, name));
  }

  struct Placed {
    uint32_t global = 0;
    Operand address = kNone;
  };

  ProgramBuilder& builder;
  std::vector<TypeId> types;
  std::vector<Placed> globals;
  std::vector<uint32_t> functions;

 private:
  [[nodiscard]] Type read_type(const json& written) const {
    Type made{.kind = choice(written, "kind", kTypeKinds, Type::Kind::Void),
              .name = word(written, "name"),
              .size = number(written, "size"),
              .scalar = choice(written, "scalar", kScalars, Scalar::I32),
              .element = type(written, "element"),
              .count = number(written, "count"),
              .layout = choice(written, "layout", kLayouts, Type::Layout::None)};
    for (const json& each : field(written, "fields"))
      made.fields.push_back({word(each, "name"), type(each), number(each, "offset")});
    return made;
  }

  void add_global(const json& written) {
    const uint32_t global =
        builder.add_global({.name = word(written, "name"),
                            .type = type(written),
                            .span = span(written),
                            .storage = choice(written, "storage", kStorages, Storage::Host),
                            .size = number(written, "size"),
                            .alignment = static_cast<uint32_t>(number(written, "alignment", 1)),
                            .bytes = from_hexadecimal(word(written, "bytes"))});
    globals.push_back(
        {global, builder.address_of_global(global, word(written, "name"), span(written))});
  }

  void describe(const json& written) {
    builder.describe(
        span(written),
        {.form = choice(written, "form", kForms, Expression::Form::Other),
         .precedence = choice(written, "precedence", kPrecedences, Expression::Precedence::Primary),
         .in_record = written.value("in_record", false),
         .operand = span(written, "operand")});
  }
};

class FunctionAssembler {
 public:
  FunctionAssembler(Module& module, size_t index, const json& written)
      : module_(module),
        written_(written),
        code_(module.builder, module.functions[index], heading(index == 0)) {}

  void run() {
    for (uint64_t count = number(written_, "registers"); count > 0; --count) code_.new_register();
    for (const json& slot : field(written_, "slots")) {
      code_.add_slot(
          {word(slot, "name"), module_.type(slot), module_.span(slot), number(slot, "size")});
    }
    const uint64_t parameters = number(written_, "parameters");
    for (const json& variable : field(written_, "variables")) {
      add_variable(variable);
      if (code_.variable_count() == parameters) code_.end_parameters();
    }
    const json& items = written_.at("code");
    if (items.empty() || !items.back().contains("end")) malformed("end");
    for (const json& item : items) add_item(item);
    if (bound_.size() != labels_.size()) malformed("label");
    code_.finish();
  }

 private:
  [[nodiscard]] Function heading(bool kernel) const {
    const std::string name = word(written_, "name");
    const Span span = module_.span(written_);
    return {.name = name,
            .full_name = name,
            .path = name,
            .span = span,
            .kernel = kernel,
            .stand_in = kernel && module_.builder.program().sources.in_library(span),
            .max_threads = static_cast<uint32_t>(number(written_, "max_threads"))};
  }

  void add_variable(const json& written) {
    using Home = Variable::Home;
    Variable variable{.name = word(written, "name"),
                      .type = module_.type(written),
                      .span = module_.span(written),
                      .home = choice(written, "home", kHomes, Home::Register)};
    const json& index = written.at("index");
    if (variable.home == Home::Global) {
      variable.index = module_.globals.at(index.get<size_t>()).global;
    } else if (variable.home == Home::Constant) {
      variable.index = module_.builder.constant(index.get<uint64_t>()) - kConstant;
    } else {
      variable.index = variable.home == Home::Slot ? slot(index.get<uint64_t>()) : operand(index);
    }
    code_.add_variable(std::move(variable));
  }

  [[nodiscard]] uint32_t slot(uint64_t index) const {
    if (index >= field(written_, "slots").size()) malformed("slot");
    return index;
  }

  Operand operand(const json& written) {
    ProgramBuilder& builder = module_.builder;
    if (written.is_null()) return kNone;
    if (written.is_number()) {
      if (written.get<uint64_t>() >= code_.mark()) malformed("register");
      return written.get<Operand>();
    }
    if (written.contains("bits")) return builder.constant(number(written, "bits"));
    if (written.contains("string"))
      return builder.constant(builder.string(word(written, "string"), kNone, {}));
    const auto [global, address] = module_.globals.at(written.at("global").get<size_t>());
    code_.use_global(global);
    const uint64_t offset = number(written, "offset");
    return offset == 0 ? address : builder.constant_plus(address, offset);
  }

  void add_item(const json& item) {
    if (item.contains("statement")) {
      code_.begin_statement(module_.span(item, "statement"));
    } else if (item.contains("label")) {
      bound_.insert(number(item, "label"));
      code_.bind(labels_[number(item, "label")]);
    } else if (item.contains("end")) {
      code_.end({.op = Op::Return}, module_.span(item, "end"));
    } else if (const Instruction made = instruction(item); is_jump(made.op)) {
      code_.jump(labels_[number(item, "to")], made, origin(item));
    } else if (made.op == Op::Call || made.op == Op::CallNative) {
      code_.call(made, call(item, made.op), origin(item));
    } else {
      code_.emit(made, origin(item));
    }
  }

  Instruction instruction(const json& item) {
    Instruction made{.op = choice(item, "op", kOps, Op::Move),
                     .type = choice(item, "type", kScalars, Scalar::I32),
                     .from = choice(item, "from", kScalars, Scalar::I32),
                     .relation = choice(item, "relation", kRelations, Relation::Eq),
                     .flags = static_cast<uint8_t>(number(item, "flags")),
                     .log_alignment = static_cast<uint8_t>(number(item, "log_alignment")),
                     .extent = static_cast<uint16_t>(number(item, "extent")),
                     .dst = operand(field(item, "dst")),
                     .a = operand(field(item, "a")),
                     .b = operand(field(item, "b")),
                     .imm = static_cast<uint32_t>(number(item, "imm"))};
    const bool computes = made.op <= Op::Local || made.op == Op::Load;
    if (made.op == Op::Launch || is_constant(made.dst) || (computes && made.dst == kNone))
      malformed("instruction");
    if (made.op >= Op::Local && made.op <= Op::Expire) made.imm = slot(made.imm);
    if (made.op == Op::Subscript) {
      made.imm = Axis{static_cast<uint8_t>(number(item, "axis")),
                      static_cast<uint8_t>(number(item, "axes", 1)),
                      choice(item, "access", kAccesses, uint8_t{0})}
                     .packed();
    }
    const bool may_overflow = (made.op >= Op::Add && made.op <= Op::Mul) || made.op == Op::Neg;
    if (may_overflow && is_signed(made.type)) made.flags |= kUnchecked;
    return made;
  }

  Origin origin(const json& item) {
    const std::string inlined = word(item, "inlined");
    return {.span = module_.span(item),
            .a = module_.span(item, "a_span"),
            .b = module_.span(item, "b_span"),
            .array = module_.span(item, "array"),
            .type = module_.type(item, "result"),
            .inlined = inlined.empty() ? kNone : module_.builder.inlined(inlined)};
  }

  Call call(const json& item, Op op) {
    Call made{.callee = op == Op::Call ? module_.functions.at(number(item, "callee"))
                                       : module_.builder.native(word(item, "callee"))};
    for (const json& each : field(item, "arguments")) {
      made.arguments.push_back({operand(each.at("operand")),
                                choice(each, "scalar", kScalars, Scalar::I32), module_.type(each),
                                module_.span(each)});
    }
    return made;
  }

  Module& module_;
  const json& written_;
  FunctionBuilder code_;
  std::map<uint64_t, Label> labels_;
  std::set<uint64_t> bound_;
};

}  // namespace

Span read_span(const json& written, const Sources& sources) {
  if (written.is_null()) return {};
  const Span span{written.at(0), written.at(1), written.at(2)};
  if (span.file >= sources.size() || span.begin > span.end ||
      span.end > sources.file(span.file).size())
    malformed("span");
  return span;
}

uint32_t assemble(const json& module, ProgramBuilder& builder) {
  Module placed(module, builder);
  for (size_t index = 0; index < placed.functions.size(); ++index)
    FunctionAssembler(placed, index, module["functions"][index]).run();
  return placed.functions.at(0);
}

}  // namespace warpwalk::lang::python
