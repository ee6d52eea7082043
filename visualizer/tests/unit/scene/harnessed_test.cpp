// A source with no `main` as a page meets it, and a whole program under other schedules.
#include <gmock/gmock.h>

#include <string>

#include "requests.h"

namespace warpwalk::scene {
namespace {

using nlohmann::json;
using testing::ask;
using ::testing::Contains;
using ::testing::HasSubstr;
using testing::load_request;
using ::testing::Not;

constexpr const char* kUnguarded = R"(__global__ void scale(float* x, int n) {
  int i = blockIdx.x * blockDim.x + threadIdx.x;
  x[i] *= 2;
}
)";
constexpr const char* kCopy = R"(__global__ void copy(const float* in, float* out, int n) {
  int i = blockIdx.x * blockDim.x + threadIdx.x;
  if (i < n) out[i] = in[i];
}
)";

struct Page {
  json load(const std::string& source, const char* options = "{}") {
    return state = ask(protocol, load_request(source, options)).at("state");
  }
  json result() { return ask(protocol, {{"op", "result"}}); }
  json frame() { return ask(protocol, {{"op", "frame"}, {"width", 720}, {"time", state["time"]}}); }
  std::string sentence() { return frame().at("description"); }
  [[nodiscard]] json guess(const char* kind, const char* name) const {
    for (const json& each : state.at("harness").at("guesses")) {
      if (each["kind"] == kind && each["name"] == name) return each;
    }
    return json::object();
  }
  std::string correct(const std::string& source, const char* corrections) {
    return ask(protocol, {{"op", "correct"},
                          {"files", load_request(source)["files"]},
                          {"defines", json::array()},
                          {"function", state["harness"]["function"]},
                          {"corrections", json::parse(corrections)}})
        .at("text");
  }

  Protocol protocol;
  json state;
};

TEST(Harnessed, OpensOnTheFindingOfAFailingCase) {
  Page page;
  page.load(kUnguarded);
  EXPECT_EQ(page.state["view"], "finding");
  EXPECT_TRUE(page.state["harness"]["failed"]);
  EXPECT_FALSE(page.state["harness"]["moved"]);
  EXPECT_FALSE(page.state["schedulable"]);
  const json finding = page.result()["findings"][0];
  EXPECT_EQ(finding["kind"], "out-of-bounds");
  EXPECT_EQ(finding["file"], "test.cu");
  EXPECT_EQ(finding["line"], 3);
}

TEST(Harnessed, RunsTheSizesThatArgumentsGive) {
  Page page;
  page.load(kUnguarded, R"({"args": "--n=96 --block=32 --rows=7"})");
  EXPECT_EQ(page.state["grid"], json({3, 1, 1}));
  EXPECT_EQ(page.state["harness"]["arguments"], json({"--block=32", "--n=96"}));
  EXPECT_TRUE(page.state["harness"]["failed"]);
  EXPECT_TRUE(page.state["harness"]["moved"]);
  EXPECT_EQ(page.result()["status"], analysis::kExitClean);
}

TEST(Harnessed, RunsBothEndsOfItsSliders) {
  Page page;
  const json sizes = page.load(kCopy)["harness"]["sizes"];
  ASSERT_EQ(sizes.size(), 2U);
  for (const json& size : sizes) {
    for (const json& stop : {size["values"].front(), size["values"].back()}) {
      const json options = {{"args", "--" + size["name"].get<std::string>() + "=" + stop.dump()}};
      page.load(kCopy, options.dump().c_str());
      EXPECT_EQ(page.result()["status"], analysis::kExitClean) << options;
    }
  }
}

TEST(Harnessed, OffersEachKernelAndStudiesAnEditAnew) {
  Page page;
  const std::string both = std::string(kCopy) + kUnguarded;
  EXPECT_EQ(page.load(both)["harness"]["function"], "scale");
  EXPECT_EQ(page.state["harness"]["functions"].size(), 2U);
  EXPECT_EQ(page.load(both, R"({"function": "copy"})")["harness"]["function"], "copy");
  EXPECT_EQ(page.result()["status"], analysis::kExitClean);
  EXPECT_EQ(ask(page.protocol, {{"op", "options"}})["options"]["function"], "copy");
  EXPECT_EQ(page.load(kUnguarded, R"({"function": "copy"})")["harness"]["function"], "scale");
  EXPECT_FALSE(page.load("int main() {}").contains("harness"));
}

TEST(Harnessed, WritesCorrectionsIntoTheSourceAndTakesThemBack) {
  Page page;
  page.load(kCopy);
  EXPECT_EQ(page.guess("length", "out")["value"], "n");
  const std::string changed = page.correct(kCopy, R"([
      {"kind": "length", "name": "out", "value": "n - 1"},
      {"kind": "contents", "name": "in", "value": "ones"}])");
  page.load(changed);
  EXPECT_EQ(page.guess("length", "out")["value"], "n - 1");
  EXPECT_TRUE(page.guess("contents", "in")["stated"]);
  EXPECT_EQ(page.result()["findings"][0]["kind"], "out-of-bounds");
  EXPECT_EQ(page.correct(changed, R"([{"kind": "length", "name": "out", "value": ""},
                                      {"kind": "contents", "name": "in", "value": ""}])"),
            kCopy);
}

TEST(Harnessed, AcceptsWhatItsFormSuggests) {
  Page page;
  json corrections;
  for (const json& guess : json(page.load(kCopy)["harness"]["guesses"])) {
    const json& value = guess["suggestions"].empty() ? guess["value"] : guess["suggestions"].back();
    corrections.push_back({{"kind", guess["kind"]}, {"name", guess["name"]}, {"value", value}});
  }
  page.load(page.correct(kCopy, corrections.dump().c_str()));
  EXPECT_EQ(page.result()["status"], analysis::kExitClean) << corrections;
  for (const json& guess : page.state["harness"]["guesses"]) EXPECT_TRUE(guess["stated"]) << guess;
}

TEST(Harnessed, CorrectsATensorByItsDtypeAndShape) {
  const std::string source = std::string(kCopy) + R"(
torch::Tensor clone(torch::Tensor x) {
  auto y = torch::empty_like(x);
  int n = x.numel();
  copy<<<(n + 31) / 32, 32>>>(x.data_ptr<float>(), y.data_ptr<float>(), n);
  return y;
})";
  Page page;
  EXPECT_EQ(page.load(source)["harness"]["function"], "clone");
  EXPECT_THAT(page.guess("value", "x")["value"].get<std::string>(), HasSubstr("float32["));
  page.load(page.correct(source, R"([{"kind": "value", "name": "x", "value": "[rows, 3]"}])"));
  EXPECT_EQ(page.state["harness"]["sizes"][0]["name"], "rows");
  EXPECT_EQ(page.result()["status"], analysis::kExitClean);
}

std::string with_reference(const char* statement) {
  return std::string(R"(__global__ void fill(float* out, int n) {
  int i = blockIdx.x * blockDim.x + threadIdx.x;
  )") + statement +
         R"(
}
void fill_on_cpu(float* out, int n) { for (int i = 0; i < n; i++) out[i] = 70 + i; })";
}

TEST(Harnessed, ShowsAWrongCellWithBothValuesAndItsThread) {
  Page page;
  page.load(with_reference("if (i < n) out[i] = i == 5 ? 41 : 70 + i;"), R"({"args": "--n=8"})");
  EXPECT_EQ(page.sentence(), "`out[5]` is 41, and should be 75. Thread 5 wrote it.");
  const auto texts = page.frame()["texts"].get<std::vector<std::string>>();
  EXPECT_THAT(texts, Contains("41"));
  EXPECT_THAT(texts, Contains("75"));
  EXPECT_EQ(ask(page.protocol, {{"op", "frame"}, {"variables", true}})["variables"]["thread"][0],
            5);
}

TEST(Harnessed, ShowsACellThatNoThreadWrites) {
  Page page;
  page.load(with_reference("if (i < n - 1) out[i] = 70 + i;"), R"({"args": "--n=8"})");
  EXPECT_EQ(page.sentence(), "No thread writes `out[7]`, which should be 77.");
}

TEST(Harnessed, StopsAtABreakpointInTheKernel) {
  Page page;
  page.load(kCopy, R"({"args": "--n=90 --block=32"})");
  page.state = ask(page.protocol, json::parse(R"({"op": "seek", "unit": "breakpoint",
      "direction": 1, "breakpoints": [{"file": "test.cu", "line": 3, "condition": "i == 70"}]})"))
      ["state"];
  const json variables = ask(page.protocol, {{"op", "frame"}, {"variables", true}})["variables"];
  EXPECT_EQ(variables["block"][0], 2);
  EXPECT_EQ(variables["thread"][0], 6);
}

TEST(Harnessed, PlansToBuildAWholeProgram) {
  Page page;
  const json plan = ask(
      page.protocol,
      {{"op", "build_plan"}, {"files", load_request(kCopy)["files"]}, {"defines", json::array()}});
  EXPECT_TRUE(plan["obstacles"].empty());
  const std::string whole = plan.at("harnessed").at("text");
  EXPECT_THAT(whole, HasSubstr(kCopy));
  EXPECT_FALSE(page.load(whole).contains("harness"));
  EXPECT_EQ(page.result()["status"], analysis::kExitClean);
}

TEST(Harnessed, CanBeStoppedInTheMiddleOfItsStudy) {
  Page page;
  json request = load_request(kCopy);
  request["milliseconds"] = 0;
  ASSERT_TRUE(json::parse(page.protocol.request(request.dump())).contains("progress"));
  page.state = ask(page.protocol, {{"op", "stop"}}).at("state");
  EXPECT_THAT(page.sentence(), Not(""));
  EXPECT_TRUE(page.load(kCopy)["harness"].contains("host"));
}

constexpr const char* kWithThrust = R"(#include <thrust/device_vector.h>
#include <thrust/sequence.h>
__global__ void twice(int* x) { x[threadIdx.x] *= 2; }
int main(int argc, char**) {
  thrust::device_vector<int> numbers(32);
  thrust::sequence(numbers.begin(), numbers.end());
  if (argc == 1) twice<<<1, 32>>>(numbers.data().get());
})";

TEST(LibraryLaunches, GiveWayToTheLearnersAndAreMarked) {
  Page page;
  EXPECT_EQ(page.load(kWithThrust)["view"], "index");
  EXPECT_THAT(page.sentence(), HasSubstr("`x["));
  EXPECT_FALSE(page.state.contains("caveat"));
  EXPECT_EQ(page.load(kWithThrust, R"({"args": "alone"})")["view"], "host");

  page.load(kWithThrust, R"({"view": "index", "launch": "thrust::sequence"})");
  EXPECT_THAT(page.state.at("caveat").get<std::string>(), HasSubstr("own kernel for `thrust::seq"));
  EXPECT_THAT(page.sentence(), HasSubstr("`numbers["));
  EXPECT_THAT(page.frame()["texts"].dump(), HasSubstr("32 × int"));
  const json line = page.result()["lines"].at(0);
  EXPECT_EQ(line["line"], 6);
  EXPECT_THAT(line["label"].get<std::string>(), HasSubstr("not NVIDIA's"));
}

TEST(LibraryLaunches, AreCallsInTheHostView) {
  Page page;
  page.load(R"(#include <cublas_v2.h>
__global__ void child(float* x) { x[threadIdx.x] = 1; }
__global__ void parent(float* x) { child<<<1, 8>>>(x); }
int main() {
  float *x, two = 2;
  cublasHandle_t blas;
  cublasCreate(&blas);
  cudaMalloc(&x, 32);
  parent<<<1, 1>>>(x);
  cublasSscal(blas, 8, &two, x, 1);
  cudaDeviceSynchronize();
})",
            R"({"view": "host"})");
  std::string story;
  for (int step = 1; step <= page.state["steps"]; ++step) {
    page.state["time"] = step;
    story += page.sentence() + '\n';
  }
  EXPECT_THAT(story, HasSubstr("Its threads make 1 more launch."));
  EXPECT_THAT(story, HasSubstr("`cublasSscal` works on the device, and writes 32 B of `x`."));
}

std::string printing(const char* statement) {
  return std::string("__managed__ int total;\n__global__ void k() { ") + statement +
         " }\nint main() { k<<<8, 1>>>(); cudaDeviceSynchronize(); printf(\"%d\\n\", total); }";
}

TEST(OtherSchedules, NameOneThatChangesTheOutput) {
  Page page;
  EXPECT_TRUE(page.load(printing("atomicExch(&total, blockIdx.x);"))["schedulable"]);
  const json found = ask(page.protocol, {{"op", "schedules"}})["state"]["schedules"];
  json request = load_request(printing("atomicExch(&total, blockIdx.x);"));
  request["options"]["schedule"] = found.at("schedule");
  request["milliseconds"] = 60'000;
  EXPECT_NE(ask(page.protocol, request)["output"][0]["text"], "7\n");
}

TEST(OtherSchedules, NameNoneForASum) {
  Page page;
  page.load(printing("atomicAdd(&total, blockIdx.x);"));
  const json found = ask(page.protocol, {{"op", "schedules"}})["state"].at("schedules");
  EXPECT_FALSE(found.contains("schedule"));
  EXPECT_FALSE(page.load("int main() {}")["schedulable"]);
  EXPECT_TRUE(ask(page.protocol, {{"op", "schedules"}}).contains("error"));
}

}  // namespace
}  // namespace warpwalk::scene
