// Runs a function once on unknowns, in the order of its code, and notes its tests and accesses.
// Where two paths meet, a register keeps whichever value depends on more.
#include <algorithm>
#include <array>
#include <bit>
#include <deque>
#include <map>
#include <utility>

#include "harness/usage.h"
#include "lang/name_list.h"

namespace warpwalk::harness {
namespace {

using lang::Instruction;
using lang::Op;
using lang::Pc;

constexpr int kDeepestCall = 8;
constexpr size_t kMostInstructions = 20'000;
constexpr size_t kMostTerms = 40;
constexpr size_t kMostAtomsInTerm = 8;
constexpr size_t kDeepestDivision = 5;
constexpr uint64_t kMostMembers = 16;  // of an array within a parameter

class Walk {
 public:
  Walk(const lang::Program& program, Usage& usage) : program_(program), usage_(usage) {}

  void start(uint32_t number) {
    constexpr std::array<Sources, 4> kFirst = {kThreadX, kBlockX, kBlockSize, kGridSize};
    for (int i = 0; i < 12; ++i) {
      const auto sources = static_cast<Sources>(kFirst[i / 3] << (i < 6 ? i % 3 : 0));
      usage_.add_atom({.kind = Atom::Kind::Builtin, .sources = sources});
    }
    const lang::Function& function = program_.functions[number];
    Registers arguments(function.registers, unknown_);
    for (uint32_t i = 0; i < function.parameters; ++i) {
      const lang::Variable& parameter = function.variables[i];
      // A parameter that has moved to a slot no longer says where it arrived.
      const uint32_t arrival = parameter.home == lang::Variable::Home::Slot ? i : parameter.index;
      arguments[arrival] = keep(receive(parameter, i));
    }
    call(function, std::move(arguments), 0);
  }

 private:
  using Value = const Polynomial*;
  using Registers = std::vector<Value>;
  using Cell = std::pair<AtomId, int64_t>;  // a slot, and an offset in it

  struct Frame {
    Registers registers;
    std::map<uint32_t, Value> slots;
    std::map<Pc, Registers> arriving;  // by jumps from above
    // By the loop's last instruction: its registers, each with its counter.
    std::multimap<Pc, std::pair<lang::Operand, AtomId>> counters;
    Value result = nullptr;
  };

  Value keep(Polynomial value) {
    const auto is_long = [](const Term& term) { return term.atoms.size() > kMostAtomsInTerm; };
    if (value.terms().size() > kMostTerms || std::ranges::any_of(value.terms(), is_long))
      value = opaque(value);
    return &values_.emplace_back(std::move(value));
  }

  Polynomial opaque(const Polynomial& a, const Polynomial& b = {}, Sources more = 0) {
    return usage_.add_atom(
        {.sources = static_cast<Sources>(usage_.sources_of(a) | usage_.sources_of(b) | more)});
  }

  Polynomial add_input(std::string name, std::string member, uint32_t parameter,
                       lang::TypeId type) {
    const auto index = static_cast<uint32_t>(usage_.inputs.size());
    Polynomial value =
        usage_.add_atom({.kind = Atom::Kind::Input, .sources = kInputs, .index = index});
    name = usage_.free_name(std::move(name));
    usage_.taken.insert(name);
    usage_.inputs.push_back({std::move(name), std::move(member), parameter, type, *value.atom()});
    return value;
  }

  // Whether its members are inputs of their own. Those of a class of the library's are not.
  [[nodiscard]] static bool has_members(const lang::Type& type) {
    if (type.kind == lang::Type::Kind::Array) return type.count <= kMostMembers;
    return type.kind == lang::Type::Kind::Record &&
           type.plain_name.find("::") == std::string::npos &&
           std::ranges::none_of(type.fields, [](const lang::Type::Field& field) {
             return field.name.empty() || field.name.starts_with('_') || field.name.ends_with('_');
           });
  }

  void add_members(const std::string& name, const std::string& member, uint32_t parameter,
                   lang::TypeId id, Cell cell) {
    const lang::Type& type = program_.types[id];
    if (!has_members(type)) {
      memory_[cell] = keep(add_input(name, member, parameter, id));
      return;
    }
    for (const lang::Type::Field& field : type.fields) {
      add_members(name + "_" + field.name, member + "." + field.name, parameter, field.type,
                  {cell.first, cell.second + field.offset});
    }
    for (uint64_t i = 0; i < type.count; ++i) {
      add_members(name + "_" + std::to_string(i), member + "[" + std::to_string(i) + "]", parameter,
                  type.element, {cell.first, cell.second + i * program_.types[type.element].size});
    }
  }

  Polynomial receive(const lang::Variable& parameter, uint32_t number) {
    const std::string name =
        parameter.name.empty() ? "argument" + std::to_string(number + 1) : parameter.name;
    if (program_.types[parameter.type].kind != lang::Type::Kind::Record)
      return add_input(name, "", number, parameter.type);
    Polynomial slot = usage_.add_atom({.kind = Atom::Kind::Slot, .index = parameter.type});
    add_members(name, "", number, parameter.type, {*slot.atom(), 0});
    return slot;
  }

  Polynomial constant(uint64_t bits, lang::Scalar type) {
    if (lang::is_float(type)) return opaque({});
    if (lang::size_of(type) < 8) return Polynomial::number(static_cast<int32_t>(bits));
    const uint32_t global = lang::allocation_of(bits) - 1;
    if (global >= program_.globals.size()) return Polynomial::number(static_cast<int64_t>(bits));
    Value& address = globals_[global];
    if (address == nullptr)
      address = keep(usage_.add_atom({.kind = Atom::Kind::Global, .index = global}));
    return *address + Polynomial::number(lang::offset_of(bits));
  }

  Polynomial read(const Frame& frame, lang::Operand operand, lang::Scalar type) {
    if (operand == lang::kNone) return {};
    if (!lang::is_constant(operand)) return *frame.registers[operand];
    return constant(program_.constants[operand - lang::kConstant], type);
  }

  void note_use(const Polynomial& value) {
    for (Input& input : usage_.inputs) input.used |= usage_.involves(value, input.atom);
  }

  void note_test(const Polynomial& a, const Polynomial& b, lang::Relation relation) {
    using lang::Relation;
    if (relation == Relation::Eq || relation == Relation::Ne) return;
    Test test{.varying = usage_.part(a - b, kVarying)};
    test.bound = test.varying - (a - b);
    bool inclusive = relation == Relation::Le || relation == Relation::Gt;
    for (const Sources leading : {kBlocks, kThreads, kRounds, kData}) {
      const Polynomial lead = usage_.part(test.varying, leading);
      if (lead.empty()) continue;
      if (lead.terms()[0].factor < 0) {
        test = {.varying = Polynomial() - test.varying, .bound = Polynomial() - test.bound};
        inclusive = !inclusive;
      }
      // `i <= n - k` is meant, and `i <= n` seldom is.
      test.inclusive = inclusive && test.bound.terms().size() <= 1;
      if (inclusive && !test.inclusive) test.bound = test.bound + Polynomial::number(1);
      usage_.indices |= usage_.sources_of(test.varying);
      usage_.tests.push_back(std::move(test));
      return;
    }
  }

  [[nodiscard]] std::optional<AtomId> array_at(const Polynomial& address) const {
    for (const Term& term : address.terms()) {
      if (term.atoms.size() != 1 || term.factor != 1) continue;
      const Atom& atom = usage_.atoms[term.atoms[0]];
      if (atom.kind == Atom::Kind::Global || atom.kind == Atom::Kind::Slot ||
          (atom.kind == Atom::Kind::Input &&
           program_.types[usage_.inputs[atom.index].type].kind == lang::Type::Kind::Pointer))
        return term.atoms[0];
    }
    return std::nullopt;
  }

  // Gives the cell, if the address is a fixed place in a local.
  std::optional<Cell> access(const Polynomial& address, Indexing made) {
    const auto array = array_at(address);
    if (!array) return std::nullopt;
    made.array = *array;
    made.offset = address - Polynomial::of(*array);
    const auto offset = made.offset.constant();
    if (offset && usage_.atoms[*array].kind == Atom::Kind::Slot) return Cell{*array, *offset};
    describe_array(made);
    usage_.indices |= usage_.sources_of(made.offset);
    usage_.indexings.push_back(std::move(made));
    return std::nullopt;
  }

  void describe_array(Indexing& made) const {
    const Atom& array = usage_.atoms[made.array];
    lang::TypeId type = array.index;
    if (array.kind == Atom::Kind::Input) {
      type = program_.types[usage_.inputs[array.index].type].element;
    } else if (array.kind == Atom::Kind::Global) {
      const lang::Global& global = program_.globals[array.index];
      type = global.type;
      made.shared = global.storage >= lang::Storage::Shared;
      made.capacity = global.storage == lang::Storage::DynamicShared ? 0 : global.size;
    } else {
      made.capacity = program_.types[type].size;
    }
    while (program_.types[type].kind == lang::Type::Kind::Array)
      type = program_.types[type].element;
    made.element = std::max<int64_t>(program_.types[type].size, 1);
  }

  Polynomial data_at(const Polynomial& address) {
    const auto array = array_at(address);
    if (!array) return opaque({}, {}, kData);
    return usage_.add_atom({.kind = Atom::Kind::Data, .sources = kData, .index = *array});
  }

  Polynomial load(const Polynomial& address, uint32_t alignment) {
    const auto cell = access(address, {.alignment = alignment, .reads = true});
    const auto known = cell ? memory_.find(*cell) : memory_.end();
    return known != memory_.end() ? *known->second : data_at(address);
  }

  void copy(const Polynomial& to, const Polynomial& from, const Instruction& code) {
    const uint32_t alignment = 1U << code.log_alignment;
    const auto source = access(from, {.alignment = alignment, .reads = true});
    const auto target = access(to, {.alignment = alignment, .writes = true});
    if (!target) return;
    const auto cells_from = [&](Cell first) {
      return std::pair(memory_.lower_bound(first),
                       memory_.lower_bound({first.first, first.second + code.imm}));
    };
    if (source == target) return;
    const auto [old_begin, old_end] = cells_from(*target);
    memory_.erase(old_begin, old_end);
    if (!source) {
      for (uint32_t at = 0; at < std::min(code.imm, 16U); at += 4)
        memory_[{target->first, target->second + at}] = keep(data_at(from));
      return;
    }
    const auto [begin, end] = cells_from(*source);
    for (const auto& [cell, value] : std::vector<std::pair<Cell, Value>>(begin, end))
      memory_[{target->first, target->second + cell.second - source->second}] = value;
  }

  [[nodiscard]] size_t division_depth(const Polynomial& value) const {
    size_t deepest = 0;
    for (const Term& term : value.terms()) {
      for (const AtomId atom : term.atoms) {
        if (const auto known = depths_.find(atom); known != depths_.end())
          deepest = std::max(deepest, known->second);
      }
    }
    return deepest;
  }

  Polynomial divide(Atom::Kind kind, const Polynomial& a, const Polynomial& b) {
    const size_t depth = std::max(division_depth(a), division_depth(b)) + 1;
    if (depth > kDeepestDivision) return opaque(a, b);
    const size_t before = usage_.atoms.size();
    Polynomial result = usage_.divide(kind, a, b);
    if (usage_.atoms.size() > before) depths_[before] = depth;
    return result;
  }

  Polynomial arithmetic(const Instruction& code, const Polynomial& a, const Polynomial& b) {
    using Kind = Atom::Kind;
    note_use(a);
    note_use(b);
    if (lang::is_float(code.type)) {
      usage_.divides_data |= code.op == Op::Div && usage_.depends(b, kData);
      return opaque(a, b);
    }
    const int64_t by = b.constant().value_or(-1);
    const Polynomial shift = Polynomial::number(by >= 0 && by < 32 ? int64_t{1} << by : 0);
    switch (code.op) {
      case Op::Add:
        return a + b;
      case Op::Sub:
        return a - b;
      case Op::Mul:
        return a * b;
      case Op::Neg:
        return Polynomial() - a;
      case Op::Div:
      case Op::Rem:
        usage_.divides_data |= usage_.depends(b, kData);
        return divide(code.op == Op::Div ? Kind::Quotient : Kind::Remainder, a, b);
      case Op::Shl:
        return shift.empty() ? opaque(a, b) : a * shift;
      case Op::Shr:
        return shift.empty() ? opaque(a, b) : divide(Kind::Quotient, a, shift);
      case Op::And:
        if (by <= 0 || by > INT32_MAX || !std::has_single_bit(static_cast<uint64_t>(by + 1))) break;
        return divide(Kind::Remainder, a, Polynomial::number(by + 1));
      case Op::Xor:
        usage_.pairs_threads |= usage_.depends(a, kThreads) &&
                                usage_.depends(b, kInputs | kRounds) &&
                                !usage_.depends(a + b, kData);
        break;
      case Op::Compare:
        note_test(a, b, code.relation);
        break;
      default:
        break;
    }
    return opaque(a, b);
  }

  Polynomial native(const std::string& name, const Registers& arguments) {
    usage_.natives.insert(name);
    Sources sources = 0;
    for (const Value each : arguments) sources |= usage_.sources_of(*each);
    if (name.starts_with("atomic") && !arguments.empty()) {
      access(*arguments[0], {.reads = true, .writes = true, .atomic = true});
      sources = kData;
    }
    if (lang::is_listed(name, "min max umin umax ") && arguments.size() == 2) {
      note_test(*arguments[0], *arguments[1], lang::Relation::Lt);
      return *richer(arguments[0], arguments[1]);
    }
    return opaque({}, {}, sources);
  }

  Polynomial invoke(const Frame& frame, const Instruction& code, int depth) {
    const lang::Call& made = program_.calls[code.imm];
    Registers arguments;
    for (size_t i = code.op == Op::Launch ? lang::kLaunchArguments : 0; i < made.arguments.size();
         ++i)
      arguments.push_back(keep(read(frame, made.arguments[i].operand, made.arguments[i].scalar)));
    if (code.op == Op::CallNative) return native(program_.natives[made.callee], arguments);
    if (made.callee == lang::kNone || depth >= kDeepestCall) return opaque({}, {}, kData);
    return *call(program_.functions[made.callee], std::move(arguments), depth + 1);
  }

  [[nodiscard]] bool is_library_count(const Instruction& code) const {
    const lang::Origin& origin = program_.origins[&code - program_.code.data()];
    const bool inlined = origin.inlined != lang::kNone;
    const std::string& name =
        inlined ? program_.inlined[origin.inlined] : program_.functions[origin.function].name;
    return (inlined || (code.flags & lang::kLibrary) != 0) &&
           !lang::is_listed(name, "*_index *_dim dim_* ");
  }

  Polynomial execute(Frame& frame, const lang::Function& function, const Instruction& code,
                     int depth) {
    const bool takes_address = code.op >= Op::Index && code.op <= Op::Zero;
    const lang::Scalar first = code.op == Op::Convert ? code.from : code.type;
    Polynomial a = read(frame, code.a, takes_address ? lang::Scalar::U64 : first);
    const Polynomial b = read(frame, code.b, code.op == Op::Copy ? lang::Scalar::U64 : code.type);
    const Polynomial imm = Polynomial::number(static_cast<int32_t>(code.imm));
    const uint32_t alignment = 1U << code.log_alignment;
    switch (code.op) {
      case Op::Move:
        return a;
      case Op::Convert:
        if (!lang::is_float(code.from) && !lang::is_float(code.type)) return a;
        note_use(a);
        for (Input& input : usage_.inputs) input.as_real |= a.atom() == input.atom;
        return opaque(a);
      case Op::Index:
        note_use(b);
        return a + b * imm;
      case Op::Builtin:
        // The library numbers threads along all three axes, whichever the kernel has.
        if (code.imm % 3 != 0 && is_library_count(code))
          return Polynomial::number(code.imm < block_size(0) ? 0 : 1);
        usage_.builtins.insert(code.imm);
        return Polynomial::of(code.imm);
      case Op::Local: {
        Value& slot = frame.slots[code.imm];
        if (slot == nullptr) {
          slot = keep(
              usage_.add_atom({.kind = Atom::Kind::Slot, .index = function.slots[code.imm].type}));
        }
        return *slot;
      }
      case Op::Load:
        return load(a + imm, alignment);
      case Op::Store:
        if (const auto cell = access(a + imm, {.alignment = alignment, .writes = true}))
          memory_[*cell] = keep(b);
        return {};
      case Op::Copy:
        copy(a, b, code);
        return {};
      case Op::Branch:
        note_use(a - b);
        if (!lang::is_float(code.type)) note_test(a, b, code.relation);
        return {};
      case Op::Call:
      case Op::CallNative:
      case Op::Launch:
        return invoke(frame, code, depth);
      case Op::Return:
        frame.result = richer(frame.result, keep(a));
        return {};
      default:
        return lang::is_arithmetic(code.op) ? arithmetic(code, a, b) : Polynomial();
    }
  }

  [[nodiscard]] Value richer(Value first, Value second) const {
    if (first == second) return first;
    const auto wealth = [&](Value value) {
      const Sources sources = usage_.sources_of(*value);
      return 8 * std::popcount<Sources>(sources & kVarying) + std::popcount(sources);
    };
    return first == unknown_ || wealth(second) > wealth(first) ? second : first;
  }

  void merge(Registers& into, const Registers& other) const {
    if (into.empty()) into = other;
    for (size_t i = 0; i < other.size(); ++i) into[i] = richer(into[i], other[i]);
  }

  // Each variable that a loop assigns gains a counter, whose step is known at the loop's foot.
  void enter_loop(Frame& frame, Pc head, Pc foot) {
    std::set<lang::Operand> assigned;
    for (Pc pc = head; pc < foot; ++pc) {
      const lang::Operand dst = program_.code[pc].dst;
      if (dst == lang::kNone || program_.origins[pc].variable == lang::kNone ||
          !assigned.insert(dst).second)
        continue;
      const Polynomial& first = *frame.registers[dst];
      const Polynomial counter =
          usage_.add_atom({.kind = Atom::Kind::Counter, .sources = kRounds, .b = first});
      frame.counters.emplace(foot, std::pair(dst, *counter.atom()));
      frame.registers[dst] = keep(first + counter);
    }
  }

  void leave_loop(const Frame& frame, Pc foot) {
    for (auto [at, end] = frame.counters.equal_range(foot); at != end; ++at) {
      const auto [variable, id] = at->second;
      Atom& counter = usage_.atoms[id];
      const Polynomial before = counter.b + Polynomial::of(id);
      const Polynomial& after = *frame.registers[variable];
      const Atom& only = usage_.atoms[after.atom().value_or(0)];
      if (after == before + before || (only.kind == Atom::Kind::Quotient && only.a == before)) {
        counter.kind = Atom::Kind::Doubler;
      } else if (!usage_.depends(after - before, kVarying)) {
        counter.a = after - before;
      } else {
        counter.sources |= usage_.sources_of(after) & kData;
      }
    }
  }

  Value call(const lang::Function& function, Registers arguments, int depth) {
    Frame frame{.registers = std::move(arguments), .result = unknown_};
    frame.registers.resize(std::max<size_t>(function.registers, 1), unknown_);
    std::map<Pc, Pc> loops;  // from head to foot
    for (Pc pc = function.begin; pc < function.end && ++walked_ < kMostInstructions; ++pc) {
      const Instruction& code = program_.code[pc];
      if (lang::is_jump(code.op) && code.imm <= pc) loops[code.imm] = pc;
    }
    for (Pc pc = function.begin; pc < function.end && walked_ < kMostInstructions; ++pc) {
      if (auto jumped = frame.arriving.extract(pc)) merge(frame.registers, jumped.mapped());
      if (frame.registers.empty()) continue;  // nothing comes this way
      if (loops.contains(pc)) enter_loop(frame, pc, loops[pc]);
      const Instruction& code = program_.code[pc];
      Polynomial result = execute(frame, function, code, depth);
      if (code.dst != lang::kNone) frame.registers[code.dst] = keep(std::move(result));
      leave_loop(frame, pc);
      if (lang::is_jump(code.op) && code.imm > pc) merge(frame.arriving[code.imm], frame.registers);
      if (code.op == Op::Jump || code.op == Op::Return) frame.registers.clear();
    }
    return frame.result;
  }

  const lang::Program& program_;
  Usage& usage_;
  std::deque<Polynomial> values_;
  Value unknown_ = &values_.emplace_back();
  std::map<Cell, Value> memory_;
  std::map<uint32_t, Value> globals_;
  std::map<AtomId, size_t> depths_;  // of quotients and remainders within one another
  size_t walked_ = 0;
};

}  // namespace

Usage usage_of(const lang::Program& program, uint32_t function, std::set<std::string> taken) {
  Usage usage{.taken = std::move(taken)};
  Walk(program, usage).start(function);
  return usage;
}

}  // namespace warpwalk::harness
