// A session on a Python program, which only the command's layer can start an interpreter for.
#include <gmock/gmock.h>

#include <map>
#include <string>

#include "cli/python.h"
#include "requests.h"

namespace warpwalk::cli {
namespace {

using nlohmann::json;
using testing::ask;
using ::testing::HasSubstr;
using ::testing::IsSupersetOf;
using ::testing::Pair;

constexpr const char* kScript = R"(import numpy as np
from numba import cuda
ROWS, COLUMNS = 6, 2

@cuda.jit
def sums(a, out):
    i = cuda.grid(1)
    if i < a.shape[0]:
        row = a[i]
        total = 0
        for k in range(COLUMNS):
            total += row[k]
        out[i] = total

a = np.arange(ROWS * COLUMNS).reshape(ROWS, COLUMNS) / 2
d_out = cuda.device_array(ROWS)
sums[(ROWS + 3) // 4, 4](cuda.to_device(a), d_out)
print(d_out.copy_to_host()[0])
)";

class PythonSession : public ::testing::Test {
 protected:
  void SetUp() override { analysis::python::starter() = start_python; }

  json load(const char* options, const std::string& script = kScript) {
    json request = testing::load_request(script, options);
    request["files"][0]["name"] = "sums.py";
    return ask(protocol_, request);
  }

  json stop_at(int line, const std::string& condition = "") {
    const json breakpoints = json::array({{{"line", line}, {"condition", condition}}});
    return ask(protocol_, {{"op", "seek"},
                           {"unit", "breakpoint"},
                           {"direction", 1},
                           {"breakpoints", breakpoints}})
        .at("state");
  }

  json frame_at(const json& state) {
    return ask(protocol_,
               {{"op", "frame"}, {"width", 720}, {"time", state.at("time")}, {"variables", true}});
  }

  scene::Protocol protocol_;
};

TEST_F(PythonSession, ABreakpointStopsOneThreadAndShowsItsVariables) {
  load(R"({"view": "index"})");
  const json variables =
      frame_at(stop_at(12, "3 < cuda.grid(1) <= 4 and k == COLUMNS - 1")).at("variables");
  EXPECT_EQ(variables.at("label"), "block 1, thread 0");
  std::map<std::string, std::string> shown;
  for (const json& each : variables.at("values")) shown[each.at("name")] = each.at("value");
  EXPECT_THAT(shown, IsSupersetOf({Pair("a", "[[0, 0.5], [1, 1.5], …]"),
                                   Pair("row", "a view, from a[4, 0]"), Pair("total", "8.5"),
                                   Pair("COLUMNS", "2")}));
  EXPECT_EQ(frame_at(stop_at(18)).at("description"),
            "Line 18 makes the script's last call on the GPU.");
}

TEST_F(PythonSession, KeepsItsDialectBesideASessionInCxx) {
  load(R"({"view": "index"})");
  scene::Protocol other;
  ask(other, testing::load_request("__global__ void k() {}\nint main() { k<<<1, 2048>>>(); }"));
  EXPECT_THAT(stop_at(15).at("notice").get<std::string>(), HasSubstr("calls on the GPU"));
  EXPECT_THAT(ask(other, {{"op", "report"}}).dump(), HasSubstr("<<<blocks, threads>>>"));
}

TEST_F(PythonSession, AProfileFindsTheConstantToRaise) {
  load(R"({"view": "profile"})", R"(from numba import cuda
N = 1 << 19
@cuda.jit
def fill(x):
    x[cuda.grid(1)] = 1
fill[N // 256, 256](cuda.device_array(N))
)");
  const json enlarged = ask(protocol_, {{"op", "enlarge"}}).at("state").at("enlarged");
  EXPECT_THAT(enlarged.at("summary").get<std::string>(), HasSubstr("large enough"));
  EXPECT_THAT(enlarged.at("files").at(0).at("text").get<std::string>(),
              ::testing::ContainsRegex("N = [0-9]{7,}\n"));
}

}  // namespace
}  // namespace warpwalk::cli
