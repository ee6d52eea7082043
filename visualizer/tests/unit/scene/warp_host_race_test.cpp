// The warp, host and race views.
#include <gmock/gmock.h>

#include "figure.h"
#include "launching.h"
#include "picture.h"

namespace warpwalk::scene {
namespace {

using ::testing::AllOf;
using ::testing::Contains;
using ::testing::HasSubstr;
using testing::launching;
using testing::lines_of;
using testing::load_figure;
using testing::opening_sentence;

std::string one_warp(const std::string& body) {
  return launching(
      "__global__ void k(float* v) {\n__shared__ float s[1024];\nint t = threadIdx.x;\n" + body +
          "\n}",
      "k<<<1, 32>>>(p)", 1024);
}

TEST(WarpView, CountsSectorsAndWaste) {
  constexpr const char* kOptions = R"({"view": "warp"})";
  EXPECT_THAT(opening_sentence(one_warp("v[t] = 0;"), kOptions),
              HasSubstr("4 sectors, and nothing is wasted"));
  EXPECT_THAT(opening_sentence(one_warp("v[t + 1] = 0;"), kOptions),
              HasSubstr("5 sectors, so 32 more bytes"));
  EXPECT_THAT(opening_sentence(one_warp("v[t] = v[32 + 8 * t];"), kOptions),
              HasSubstr("32 sectors, so 896 more bytes"));
}

TEST(WarpView, ShowsARequestAsNvccCompilesIt) {
  const auto told = [](const std::string& body, const std::string& line) {
    return opening_sentence(one_warp(body),
                            (R"({"view": "warp", "time": "line )" + line + "\"}").c_str());
  };
  EXPECT_THAT(told("float a = v[t];\nfloat b = v[t];\ns[t] = a + b;", "5"),
              HasSubstr("with no request: nvcc still has the value in a register"));
  const std::string members =
      "float2* w = (float2*)v;\nfloat a = w[t].x;\nfloat b = w[t].y;\ns[t] = a + b;";
  EXPECT_THAT(told(members, "5"),
              HasSubstr("256 bytes, which lie in 8 sectors, and nothing is wasted"));
  EXPECT_THAT(told(members, "6"), HasSubstr("together with the other members of its vector"));
  const std::string loop = "float a = 0;\nfor (int i = 0; i < 3; i++)\na += v[t];\ns[t] = a;";
  EXPECT_THAT(told(loop, "6"), HasSubstr("4 sectors"));
  EXPECT_THAT(told(loop, "6#2"), HasSubstr("once for the whole loop"));
  EXPECT_THAT(opening_sentence(one_warp(loop), R"({"settings": {"show": "loads"}})"),
              HasSubstr("makes 32 loads from global memory, and loads no element more than once"));
}

TEST(WarpView, StacksABankConflict) {
  const auto waiting = [](const std::string& index) {
    Session session;
    load_figure(session, one_warp("s[" + index + "] = 0;"),
                R"({"view": "warp", "settings": {"panel": "memory"}})");
    const auto words = std::ranges::count_if(
        session.frame().shapes, [](const Shape& shape) { return shape.role == Role::Error; });
    return words - 1;  // one is the legend's
  };
  EXPECT_EQ(waiting("t"), 0);
  EXPECT_EQ(waiting("2 * t"), 16);
  EXPECT_EQ(waiting("32 * t"), 31);
  EXPECT_EQ(waiting("33 * t"), 0);
}

TEST(WarpView, CountsTheBanksThatAreUsed) {
  const auto texts = [](const std::string& index) {
    Session session;
    load_figure(session, one_warp("s[" + index + "] = 0;"), R"({"view": "warp"})");
    return session.frame().texts;
  };
  EXPECT_THAT(texts("t"), Contains("32 banks, 1 wavefront: no conflict"));
  EXPECT_THAT(texts("2 * t"), Contains("16 banks, 2 wavefronts: a conflict"));
  EXPECT_THAT(texts("32 * t"), Contains("1 bank, 32 wavefronts: a conflict"));
}

TEST(WarpView, ShowsWhichLanesSitOut) {
  Session session;
  load_figure(session, one_warp("if (t < 10)\nt += 1;\nelse t -= 1;"),
              R"({"view": "warp", "time": "line 4"})");
  EXPECT_THAT(session.frame().description,
              HasSubstr("true in lanes 0 to 9 and false in lanes 10 to 31"));
  session.stand_at(session.time() + 1, 720);
  EXPECT_THAT(session.frame().description, HasSubstr("lanes 0 to 9 only"));
  session.pick(testing::where_thread(session.view(), 0, 17));
  session.finish_work();
  session.move(Move::Right);
  session.finish_work();
  EXPECT_EQ(session.thread().thread, 18);
}

TEST(WarpView, SaysWhatAShuffleMoves) {
  const auto told = [](const std::string& call) {
    return opening_sentence(one_warp("t = " + call + ";"),
                            R"({"view": "warp", "select": {"thread": 2}})");
  };
  EXPECT_THAT(told("__shfl_down_sync(~0u, 10 * t, 4)"),
              AllOf(HasSubstr("the one 4 above"), HasSubstr("lane 2 gets 60 from lane 6")));
  EXPECT_THAT(told("__shfl_up_sync(~0u, 0.5f * t, 4)"), HasSubstr("lane 2 keeps its own 1."));
  EXPECT_THAT(told("__shfl_sync(~0u, t, 9)"), HasSubstr("every lane reads lane 9"));
  EXPECT_THAT(told("__shfl_xor_sync(~0u, t, 1)"), HasSubstr("swap in pairs"));
}

TEST(HostView, FollowsTheDataThereAndBack) {
  Session session;
  load_figure(session, launching(testing::kGuardedAdd, "add<<<2, 256>>>(p, r, 512)", 512),
              R"({"view": "host"})");
  EXPECT_EQ(session.view().steps(), 11);
  EXPECT_THAT(session.frame().description,
              HasSubstr("2 KiB from `r` on the device to `host` on the host"));
  EXPECT_THAT(lines_of(session.frame()), Contains("Copied: 2 KiB in, 2 KiB back"));
  session.stand_at(session.time() - 1, 720);
  EXPECT_THAT(session.frame().description, HasSubstr("reads `p`, and writes `r`"));
  EXPECT_THAT(lines_of(session.frame()), Contains("Copied: 2 KiB in, 0 B back"));
}

TEST(HostView, CallsAVectorByTheNameThatItHasAtEachCall) {
  Session session;
  load_figure(session, R"(#include <vector>
    float* early;
    int main() {
      std::vector<float> y(8), o(8);
      early = y.data();
      float* d;
      cudaMalloc(&d, 32);
      cudaMemcpy(d, y.data(), 32, cudaMemcpyHostToDevice);
      o.swap(y);
      cudaMemcpy(o.data(), d, 32, cudaMemcpyDeviceToHost);
      cudaFree(d);
    })",
              R"({"view": "host", "time": 3})");
  EXPECT_THAT(lines_of(session.frame()),
              ::testing::IsSupersetOf({"copy y to d, 32 B", "copy d to o, 32 B", "o"}));
  EXPECT_THAT(session.frame().description, HasSubstr("to `o` on the host"));
}

TEST(WarpView, NamesThePatternOfLanesThatDiverge) {
  const auto told = [](const std::string& test) {
    return opening_sentence(one_warp("if (" + test + ")\nt += 1;"),
                            R"({"view": "warp", "time": "line 4"})");
  };
  EXPECT_THAT(told("t % 2 == 0"),
              HasSubstr("true in 16 lanes (0, 2, …) and false in 16 lanes (1, 3, …)"));
  EXPECT_THAT(told("t / 4 % 2 == 0"), HasSubstr("true in 16 lanes (0 to 3, 8 to 11, …)"));
  EXPECT_THAT(told("t / 8 % 2 == 0"), HasSubstr("false in lanes 8 to 15 and 24 to 31."));
}

TEST(HostView, GivesEachStreamARow) {
  Session session;
  load_figure(session,
              launching(testing::kGuardedAdd, R"(cudaStream_t one, two;
      cudaStreamCreate(&one);
      cudaStreamCreate(&two);
      add<<<1, 8, 0, one>>>(p, q, 8);
      add<<<1, 8, 0, two>>>(p, r, 8))",
                        8),
              R"({"view": "host"})");
  EXPECT_THAT(lines_of(session.frame()),
              AllOf(Contains("default"), Contains("stream 1"), Contains("stream 2"),
                    Contains(HasSubstr("overlap saves"))));
}

TEST(HostView, ShowsCallsThatFail) {
  Session session;
  load_figure(session,
              launching("__global__ void k(float* v) { *v = 1; }",
                        "k<<<1, 2000>>>(p); k<<<1, 1>>>(nullptr); cudaDeviceSynchronize()", 1),
              R"({"view": "host"})");
  EXPECT_THAT(session.frame().description, HasSubstr("`k` fails: invalid argument"));
  session.stand_at(session.time() + 2, 720);
  EXPECT_THAT(lines_of(session.frame()), AllOf(Contains("launch k, which faults"),
                                               Contains("wait fails: illegal memory access")));
}

TEST(RaceView, PlaysBothOrders) {
  Session session;
  load_figure(
      session,
      launching("__global__ void k(float* v) { v[0] = 10 + blockIdx.x; }", "k<<<2, 1>>>(r)", 1),
      R"({"finding": "race"})");
  EXPECT_THAT(lines_of(session.frame()),
              AllOf(Contains("v[0] ends as 11"), Contains("v[0] ends as 10")));
  session.stand_at(1, 720);
  EXPECT_THAT(session.frame().description, AllOf(HasSubstr("writes 10"), HasSubstr("writes 11")));
}

TEST(RaceView, TellsOfALostUpdate) {
  EXPECT_THAT(opening_sentence(one_warp("v[0] += t;"), R"({"finding": "race"})"),
              HasSubstr("one update is lost"));
}

TEST(RaceView, LetsALaneOvertakeItsWarp) {
  Session session;
  load_figure(session, one_warp("s[t] = 100;\n__syncthreads();\ns[t] = 200;\nv[t] = s[31 - t];"),
              R"({"finding": "race"})");
  EXPECT_THAT(lines_of(session.frame()),
              AllOf(Contains(HasSubstr("runs ahead of its warp")),
                    Contains(HasSubstr("ends as 200")), Contains(HasSubstr("ends as 100"))));
}

}  // namespace
}  // namespace warpwalk::scene
