// A session's profile: when it is made, what may be claimed after it, pinning, and larger sizes.
#include <gmock/gmock.h>
#include <gtest/gtest.h>

#include "launching.h"
#include "requests.h"

namespace warpwalk::scene {
namespace {

using nlohmann::json;
using testing::ask;
using ::testing::HasSubstr;
using testing::load_request;
using ::testing::Not;

constexpr const char* kInProfile = R"({"view": "profile", "views": "all", "controls": "all"})";

constexpr const char* kScale = R"(__global__ void scale(float* x, int n, int stride) {
  int i = blockIdx.x * blockDim.x + threadIdx.x;
  if (i < n) x[(long)i * stride] *= 2;
}
)";

std::string scaling(const std::string& size, const std::string& launches = "1") {
  return kScale + ("#include <stdio.h>\n#include <stdlib.h>\nint main(int argc, char** argv) {\n"
                   "  int n = " +
                   size +
                   ";\n  float* x;\n  cudaMalloc(&x, 32L * n);\n"
                   "  cudaMemset(x, 0, 32L * n);\n  int strides[] = {" +
                   launches +
                   "};\n"
                   "  for (int stride : strides) scale<<<(n + 255) / 256, 256>>>(x, n, stride);\n"
                   "  cudaFree(x);\n  puts(\"done\");\n}\n");
}

std::string sentence_of(Protocol& protocol) {
  return ask(protocol, {{"op", "frame"}})["description"];
}

json result_of(Protocol& protocol) { return ask(protocol, {{"op", "result"}}); }

json choose(Protocol& protocol, const char* name, const char* value) {
  return ask(protocol, {{"op", "set"}, {"name", name}, {"value", value}});
}

void edit(Protocol& protocol, const std::string& source) {
  json load = load_request(source, kInProfile);
  load["keep"] = true;
  ask(protocol, load);
}

TEST(Profiling, ASmallProgramIsCheckedAsWell) {
  Protocol protocol;
  const json reply = ask(protocol, load_request(scaling("100"), kInProfile));
  EXPECT_EQ(reply["output"][0]["text"], "done\n");
  EXPECT_FALSE(result_of(protocol).contains("unchecked"));
  EXPECT_THAT(sentence_of(protocol), HasSubstr("too small to profile"));
}

TEST(Profiling, ASampledProgramClaimsNoOutputAndNoVerdict) {
  Protocol protocol;
  const json reply = ask(protocol, load_request(scaling("1 << 25"), kInProfile));
  EXPECT_TRUE(reply["output"].empty());
  EXPECT_TRUE(reply["state"]["units"].empty());
  const json result = result_of(protocol);
  EXPECT_EQ(result["unchecked"]["verdict"], "Not checked");
  EXPECT_THAT(sentence_of(protocol), HasSubstr("`scale` takes an estimated"));
  const json costliest = result["lines"].at(0);
  EXPECT_EQ(costliest["line"], 3);
  EXPECT_GT(costliest["share"], 0.5);
}

TEST(Profiling, RunsOfSeveralLaunchesAreComparedAsWholes) {
  Protocol protocol;
  ask(protocol, load_request(scaling("1 << 25", "1, 1, 1, 1"), kInProfile));
  EXPECT_THAT(sentence_of(protocol), HasSubstr("for 4 launches"));
  ask(protocol, {{"op", "pin"}, {"pinned", true}});
  edit(protocol, scaling("1 << 25", "1, 1"));
  EXPECT_THAT(sentence_of(protocol), HasSubstr("`scale` is now about as fast"));
  EXPECT_THAT(sentence_of(protocol), HasSubstr("The whole run is 2 times as fast"));
  edit(protocol, scaling("1 << 24"));
  EXPECT_THAT(sentence_of(protocol), HasSubstr("But it works on 67.1 MB of data"));
}

TEST(Editing, KeepsTheZoomUntilTheKernelIsAnother) {
  Protocol protocol;
  const auto zoom_after = [&](const std::string& source) {
    json load = load_request(source, R"({"view": "data", "views": "all"})");
    load["keep"] = true;
    return ask(protocol, load)["state"]["zoom"].get<double>();
  };
  EXPECT_EQ(zoom_after(scaling("4096")), 1);
  ask(protocol, {{"op", "steer"}, {"factor", 2}, {"shift", {{"x", 0}, {"y", 0}}}});
  EXPECT_EQ(zoom_after(scaling("4096", "2")), 2);
  EXPECT_EQ(zoom_after(testing::launching("__global__ void other(float* x) { x[threadIdx.x] = 1; }",
                                          "other<<<1, 1024>>>(p)", 4096)),
            1);
}

TEST(Profiling, NeedNotWaitForARunThatIsUnderWay) {
  Protocol protocol;
  json load = load_request(scaling("1 << 25"), R"({"views": "all"})");
  load["milliseconds"] = 0;
  const json running = json::parse(protocol.request(load.dump()));
  ASSERT_EQ(running["progress"]["views"][0], "profile");
  EXPECT_EQ(choose(protocol, "view", "profile")["state"]["view"], "profile");
  EXPECT_TRUE(result_of(protocol).contains("unchecked"));

  // The next run is a profile alone too.
  load["keep"] = true;
  EXPECT_EQ(ask(protocol, load)["state"]["view"], "profile");
  EXPECT_TRUE(result_of(protocol).contains("unchecked"));
}

TEST(Profiling, FollowsARunThatWasStoppedBeforeItsKernel) {
  Protocol protocol;
  json load = load_request(
      "__global__ void k(int* x) { *x = 1; }\nint main() {\n"
      "  unsigned s = 1;\n  for (int i = 0; i < 300000; i++) s = s * s + 1;\n"
      "  int* x;\n  cudaMalloc(&x, 4);\n  k<<<1, 1>>>(x);\n  return s == 3;\n}",
      R"({"views": "all"})");
  load["milliseconds"] = 0;
  ASSERT_TRUE(json::parse(protocol.request(load.dump())).contains("progress"));
  EXPECT_THAT(ask(protocol, {{"op", "stop"}})["state"]["views"].dump(), HasSubstr("profile"));
  choose(protocol, "view", "profile");
  EXPECT_THAT(sentence_of(protocol), HasSubstr("`k`"));
  choose(protocol, "view", "index");
  EXPECT_THAT(sentence_of(protocol), HasSubstr("No kernel ran"));
}

TEST(Profiling, ComparesTwoLaunchesOrAPinnedRun) {
  Protocol protocol;
  ask(protocol, load_request(scaling("1 << 23", "8, 1"), kInProfile));
  choose(protocol, "compare", "scale#2");
  EXPECT_THAT(sentence_of(protocol), HasSubstr("times as slow"));
  EXPECT_EQ(ask(protocol, {{"op", "options"}})["options"]["compare"], "scale#2");

  EXPECT_FALSE(ask(protocol, {{"op", "pin"}, {"pinned", true}})["state"]["profile"]["pinnable"]);
  json edited = load_request(scaling("1 << 23"), kInProfile);
  edited["keep"] = true;
  ask(protocol, edited);
  EXPECT_THAT(sentence_of(protocol), ::testing::ContainsRegex("now .* times as fast.*pinned run"));
  ask(protocol, {{"op", "pin"}, {"pinned", false}});
  EXPECT_THAT(sentence_of(protocol), Not(HasSubstr("pinned")));
}

TEST(Profiling, AMeasurementHoldsOnlyForItsArguments) {
  const auto sentence = [](const char* argument) {
    Protocol protocol;
    json load = load_request(scaling("1 << 24"), R"({"view": "profile",
        "measured": [{"launch": "scale", "arg": "--as-measured", "ms": 0.125}]})");
    load["options"]["args"] = argument;
    ask(protocol, load);
    return sentence_of(protocol);
  };
  EXPECT_THAT(sentence("--as-measured"), HasSubstr("On a real one it took 125 µs."));
  EXPECT_THAT(sentence("--other"), Not(HasSubstr("real one")));
}

// Takes up what `enlarge` finds, as the page does, and gives that.
json enlarge(Protocol& protocol, json load) {
  EXPECT_TRUE(ask(protocol, load)["state"]["profile"]["enlargeable"]);
  json found = ask(protocol, {{"op", "enlarge"}})["state"]["enlarged"];
  if (!found["files"].empty()) load["files"] = found["files"];
  for (const char* option : {"args", "defines"}) {
    if (found.contains(option)) load["options"][option] = found[option];
  }
  if (found.contains("values")) load["values"] = found["values"];
  ask(protocol, load);
  return found;
}

TEST(Enlarging, RaisesTheNumberWhereverItIsSet) {
  json defined = load_request(scaling("N"), kInProfile);
  defined["options"]["defines"] = "N=100";
  json argued = load_request(scaling("atoi(argv[2])"), kInProfile);
  argued["options"]["args"] = "7 100";
  const json bare = load_request(
      "__global__ void twice(float* x, int n) {\n"
      "  int i = blockIdx.x * blockDim.x + threadIdx.x;\n  if (i < n) x[i] *= 2;\n}",
      kInProfile);
  for (const json& load : {defined, argued, bare}) {
    Protocol protocol;
    const json found = enlarge(protocol, load);
    EXPECT_THAT(found["summary"], HasSubstr("large enough")) << load;
    EXPECT_THAT(sentence_of(protocol), HasSubstr("takes an estimated")) << load;
    if (load == argued) EXPECT_EQ(found["args"][0], "7");
  }
}

TEST(Enlarging, RaisesEverySideAndNoCountOfRounds) {
  Protocol protocol;
  const json found = enlarge(protocol, load_request(R"(#include <stdlib.h>
const int WIDE = 64;
#define ROUNDS 2
__global__ void mix(const float* in, float* out) {
  int i = blockIdx.y * WIDE + blockIdx.x * 32 + threadIdx.x;
  float sum = 0;
  for (int r = 0; r < ROUNDS; r++) sum += in[i ^ (r % 32)];
  out[i] = sum;
}
int main(int argc, char** argv) {
  int high = argc > 1 ? atoi(argv[1]) : 48;
  float *in, *out;
  cudaMalloc(&in, 4L * WIDE * high);
  cudaMalloc(&out, 4L * WIDE * high);
  cudaMemset(in, 0, 4L * WIDE * high);
  mix<<<dim3(WIDE / 32, high), 32>>>(in, out);
})",
                                                    kInProfile));
  EXPECT_THAT(
      found["files"].at(0)["text"],
      ::testing::ContainsRegex(R"(WIDE = [0-9]{3,};.#define ROUNDS 2.*argv.1.. : [0-9]{3,};)"));
}

TEST(Enlarging, MovesASliderAsFarAsItGoes) {
  Protocol protocol;
  const json found = enlarge(protocol, load_request(scaling("N"), R"({"view": "profile",
      "defines": "N={n}", "sliders": [{"name": "n", "values": [10, 100, 5000], "value": 10}]})"));
  EXPECT_EQ(found["values"], json({{"n", 5000}}));
  EXPECT_THAT(found["summary"], HasSubstr("still small"));
}

TEST(Enlarging, LeavesAloneANumberThatIsNoSize) {
  Protocol protocol;
  json load = load_request(
      "__global__ void k(int* x) { x[threadIdx.x] = 1; }\n"
      "int main() { int* x; cudaMalloc(&x, 128); k<<<1, 32>>>(x); }",
      kInProfile);
  load["options"]["args"] = "--seed=5";
  EXPECT_FALSE(enlarge(protocol, load)["changed"]);
}

}  // namespace
}  // namespace warpwalk::scene
