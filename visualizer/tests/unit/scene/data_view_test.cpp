// The data view: its colours, values, zoom, footprints and films.
#include <gmock/gmock.h>

#include "analysis/trace/film.h"
#include "figure.h"
#include "picture.h"
#include "scene/data/palette.h"
#include "scene/png.h"
#include "unit/scene/kernels.h"

namespace warpwalk::scene {
namespace {

using ::testing::Contains;
using ::testing::ElementsAre;
using ::testing::HasSubstr;
using ::testing::IsEmpty;
using ::testing::IsSupersetOf;

// `dst` is the largest of each cell's 3 x 3 neighbours, on 96 x 128 cells that hold their indices.
const std::string kDilation = R"(__global__ void count(int* v) {
  int i = blockIdx.x * blockDim.x + threadIdx.x;
  v[i] = i;
}
__global__ void dilate(const int* src, int* dst, int w, int h) {
  int x = blockIdx.x * 16 + threadIdx.x, y = blockIdx.y * 8 + threadIdx.y, most = 0;
  for (int j = -1; j <= 1; j++)
    for (int i = -1; i <= 1; i++)
      most = max(most, src[min(max(y + j, 0), h - 1) * w + min(max(x + i, 0), w - 1)]);
  dst[y * w + x] = most;
}
int main() {
  int *a, *b;
  cudaMalloc(&a, 96 * 128 * 4);
  cudaMalloc(&b, 96 * 128 * 4);
  count<<<96, 128>>>(a);
  dilate<<<dim3(8, 12), dim3(16, 8)>>>(a, b, 128, 96);
})";

// Two buffers change places, and each launch adds 1.
std::string counting_loop(int launches) {
  return testing::program_with(
      "__global__ void k(float* from, float* to) { to[threadIdx.x] = from[threadIdx.x] + 1; }",
      "float *a = in(4), *b = out(4); for (int i = 0; i < " + std::to_string(launches) +
          "; i++) { k<<<1, 4>>>(a, b); float* t = a; a = b; b = t; }");
}

class DataViewTest : public ::testing::Test {
 protected:
  void open(const std::string& program, const std::string& options = "") {
    testing::load_figure(session_, program, (R"({"view": "data")" + options + "}").c_str());
    ASSERT_THAT(session_.option_errors(), IsEmpty());
  }
  void open(const std::string& kernel, const std::string& launch, const std::string& options) {
    open(testing::program_with(kernel, launch), options);
  }
  void set(const std::string& name, const std::string& value) {
    session_.set(name, value);
    session_.finish_work();
  }
  void press(Move move) {
    session_.move(move);
    session_.finish_work();
  }
  [[nodiscard]] std::string sentence() const { return session_.frame().description; }
  [[nodiscard]] std::vector<std::string> labels() const {
    const Frame frame = session_.frame();
    std::vector<std::string> on_cells;
    for (const Shape& shape : frame.shapes) {
      if (shape.kind == ShapeKind::Text && (shape.flags & Shape::kOnImage) != 0)
        on_cells.push_back(frame.texts[shape.text]);
    }
    return on_cells;
  }
  [[nodiscard]] std::optional<Cell> cell_at(Point point) const {
    return session_.view().hit(point, 0, {}).value_or(Selection{}).cell;
  }
  // Of the first panel.
  [[nodiscard]] Box image_box() const {
    const Frame frame = session_.frame();
    return std::ranges::find(frame.shapes, ShapeKind::Image, &Shape::kind)->box;
  }

  Session session_;
};

TEST_F(DataViewTest, ShowsAnArrayBeforeAfterAndAsAChange) {
  open("__global__ void k(float* v) { if (threadIdx.x > 1) v[threadIdx.x] *= -2; }",
       "k<<<1, 4>>>(in(4))", "");
  EXPECT_THAT(labels(), ElementsAre("1", "2", "3", "4", "1", "2", "-6", "-8"));
  EXPECT_EQ(sentence(), "The numbers in `v` run from -8 to 2.");
  // Both are on one scale.
  const Frame both = session_.frame();
  EXPECT_EQ(both.images[0].pixels[3], data::heat_palette().back());
  EXPECT_EQ(both.images[2].pixels[3], data::heat_palette().front());
  EXPECT_EQ(both.images[2].pixels[1], both.images[0].pixels[1]);

  set("when", "change");
  EXPECT_THAT(labels(), ElementsAre("0", "0", "-9", "-12"));
  EXPECT_EQ(sentence(), "The launch changes 2 cells of `v`, by at most 12.");
  EXPECT_EQ(session_.frame().images[0].pixels[0], data::diverging_palette()[data::kMiddleLevel]);
}

TEST_F(DataViewTest, SubtractsOneArrayFromAnother) {
  open(testing::kMatrixKernel, "k<<<1, dim3(3, 2)>>>(in(6), out(6), 2, 3)",
       R"(, "settings": {"array": "c - a"}, "select": {"cell": "c[1][2]"})");
  EXPECT_THAT(labels(), ElementsAre("1", "2", "3", "4", "5", "6"));
  EXPECT_THAT(sentence(), HasSubstr("`c[5]` in row 1, column 2 differs from that of `a` by `6`."));
}

TEST_F(DataViewTest, DrawsBytesAsAnImage) {
  const auto pixels = [&](const std::string& type, const std::string& store,
                          const std::string& options = "") {
    open("__global__ void k(" + type + "* v, int w) { int x = threadIdx.x, y = threadIdx.y; " +
             store + " }",
         "k<<<1, dim3(6, 5)>>>((" + type + "*)out(30), 6)", options);
    return session_.frame().images[0].pixels;
  };
  const std::string vector = "v[y * w + x] = make_uchar4(40 * x, 50 * y, 7, 0);";
  EXPECT_EQ(pixels("uchar4", vector)[2 * 6 + 5], (Pixel{200, 100, 7, 255}));
  // What is transparent shows the grey ground.
  EXPECT_EQ(pixels("uchar4", vector, R"(, "settings": {"paint": "rgba"})")[0],
            (Pixel{204, 204, 204, 255}));
  EXPECT_EQ(pixels("unsigned char",
                   "for (int c = 0; c < 4; c++) v[(y * w + x) * 4 + c] = 40 * x + c;")[5],
            (Pixel{200, 201, 202, 255}));
  EXPECT_EQ(pixels("unsigned char", "v[y * w + x] = 40 * x;")[5], (Pixel{200, 200, 200, 255}));
}

TEST_F(DataViewTest, TakesATypedShape) {
  open("__global__ void k(unsigned char* v) { v[threadIdx.x] = 2 * threadIdx.x; }",
       "k<<<1, 120>>>((unsigned char*)out(30))", R"(, "controls": "all")");
  set("shape.v", "5 x 8 x 3");
  EXPECT_EQ(session_.offered_controls().back().value, "5x8x3");
  EXPECT_EQ(session_.frame().images[0].width, 8);
  EXPECT_EQ(session_.frame().images[0].pixels[9], (Pixel{54, 56, 58, 255}));
  EXPECT_THROW(session_.set("shape.v", "7x7"), BadRequest);
}

const std::string kParticles = R"(struct Body { float2 at; int id; };
__global__ void k(Body* v) { v[threadIdx.x].at = make_float2(threadIdx.x, 0.5f); v[threadIdx.x].id = 70 + threadIdx.x; })";

TEST_F(DataViewTest, ShowsTheMembersOfAStruct) {
  open(kParticles, "k<<<1, 2>>>((Body*)out(8))", R"(, "select": {"cell": "v[1]"})");
  EXPECT_THAT(labels(), ElementsAre("at.x 0", "at.y 0.5", "id 70", "at.x 1", "at.y 0.5", "id 71"));
  EXPECT_THAT(sentence(), HasSubstr("`v[1]` holds `{at.x = 1, at.y = 0.5, id = 71}`."));

  set("view", "index");
  set("labels", "value");
  session_.stand_at(session_.view().steps(), 720);
  EXPECT_THAT(session_.frame().texts, IsSupersetOf({"0.5", "70", "71"}));
  session_.stand_at(1, 720);
  session_.select({.cell = "v[1]"});
  session_.finish_work();
  EXPECT_THAT(sentence(), HasSubstr("It holds `{at.x = 1, at.y = 0.5, id = ?}`."));
}

TEST_F(DataViewTest, ShowsHalvesAsNumbers) {
  open(
      "#include <cuda_fp16.h>\n__global__ void k(__half* v) { v[threadIdx.x] = "
      "__float2half(threadIdx.x - 0.25f); }",
      "k<<<1, 2>>>((__half*)out(1))", "");
  EXPECT_THAT(labels(), ElementsAre("-0.25", "0.75"));
}

TEST_F(DataViewTest, KeepsOneNanInSightAmongManyCells) {
  open("__global__ void k(float* v, int w) { v[0] = 1; v[701 * w + 333] = nanf(\"\"); }",
       "float* v = out(1024 * 1024); cudaMemset(v, 0, 4 << 20); k<<<1, 1>>>(v, 1024)", "");
  const Image image = session_.frame().images[0];
  EXPECT_LT(image.width, 512);
  EXPECT_EQ(std::ranges::count(image.pixels, data::kNanColour), 1);
  EXPECT_EQ(sentence(), "The numbers in `v` run from 0 to 1. `v[718157]` is NaN.");
}

TEST_F(DataViewTest, SaysWhatIsUnwritten) {
  open(testing::kAddKernel, "k<<<1, 5>>>(in(8), in(8), out(8), 8)", "");
  EXPECT_EQ(sentence(),
            "The numbers in `c` run from 2 to 10. 3 cells are unwritten, from `c[5]` on.");
  set("when", "before");
  EXPECT_EQ(sentence(), "Nothing has been written to `c`.");
}

TEST_F(DataViewTest, ShowsABlocksSharedMemory) {
  open(testing::kTreeSum, "k<<<2, 8>>>(in(16), out(2))",
       R"(, "arrays": ["part"], "select": {"block": 1})");
  // It starts as 9, 1, 2, 3, 4, 5, 6, 7.
  EXPECT_THAT(labels(), ElementsAre("37", "16", "8", "10", "4", "5", "6", "7"));
}

TEST_F(DataViewTest, KeepsASmallArrayWholeWhileALargeOneZooms) {
  open(testing::kTreeSum, "k<<<128, 8>>>(in(1024), out(128))", R"(, "arrays": ["part", "x"])");
  const Frame whole = session_.frame();
  session_.steer({.factor = 2});
  EXPECT_EQ(session_.frame().images[0], whole.images[0]);
  EXPECT_LT(session_.frame().images[2].width, whole.images[2].width);
}

TEST_F(DataViewTest, ZoomsAboutThePointerAndPans) {
  open(kDilation, R"(, "launch": "dilate")");
  const Box box = image_box();
  const Point pointer{box.x + box.w * 100.5F / 128, box.y + box.h * 20.5F / 96};
  const Cell pointed{0, 20 * 128 + 100};
  EXPECT_EQ(cell_at(pointer), pointed);
  EXPECT_THAT(labels(), IsEmpty());

  session_.steer({.factor = 1000, .about = pointer});
  EXPECT_EQ(cell_at(pointer), pointed);
  EXPECT_THAT(labels(), IsSupersetOf({"2660", "2789"}));  // it, and what it becomes
  session_.steer({.shift = {-64, 128}});                  // cells are 64 wide from closest
  EXPECT_EQ(cell_at(pointer), (Cell{0, 18 * 128 + 101}));

  // A bookmark opens on the same place.
  const Frame zoomed = session_.frame();
  const SettingMap camera = session_.bookmark().settings;
  open(kDilation, R"(, "launch": "dilate", "settings": )" + nlohmann::json(camera).dump());
  EXPECT_EQ(session_.frame().images[0].pixels, zoomed.images[0].pixels);

  session_.steer({.shift = {-1e6, -1e6}});
  EXPECT_THAT(sentence(), HasSubstr("to 95 and columns 122 to 127 are in view."));
  EXPECT_THAT(testing::clipped_in(session_.frame()), IsEmpty());
  session_.steer({.factor = 0});
  EXPECT_EQ(image_box(), box);
}

TEST_F(DataViewTest, ShowsABlocksHaloAndFollowsTheKeys) {
  open(kDilation, R"(, "launch": "dilate", "select": {"cell": "dst[83][100]"})");
  EXPECT_EQ(
      sentence(),
      "`dst[10724]` in row 83, column 100 holds `10853`. Block (6, 10) reads 10 × 18 cells of "
      "`src`, and writes 8 × 16 cells of `dst`.");
  press(Move::In);
  // The halo's outline lies within the input's image, and fills most of it.
  const Box box = image_box();
  float widest = 0;
  for (const Shape& shape : session_.frame().shapes) {
    if (shape.kind == ShapeKind::Line && shape.role == Role::Read)
      widest = std::max(widest, shape.box.w);
  }
  EXPECT_GT(widest, box.w * 0.7F);
  EXPECT_LT(widest, box.w * 0.95F);

  press(Move::In);
  for (int step = 0; step < 6; ++step) press(Move::Up);
  EXPECT_THAT(sentence(), HasSubstr("row 77, column 100 holds `10085`. Block (6, 9) reads"));
  EXPECT_THAT(labels(), Contains("10085"));
  press(Move::Out);
  EXPECT_EQ(session_.view().zoom(), 1);
  press(Move::Out);
  EXPECT_EQ(session_.selection(), Selection{});
}

TEST_F(DataViewTest, FilmsALoopThatSwapsItsBuffers) {
  open(counting_loop(5), R"(, "settings": {"when": "film"})");
  ASSERT_EQ(session_.view().steps(), 5);
  EXPECT_THAT(labels(), ElementsAre("6", "7", "8", "9"));
  session_.stand_at(2, 720);
  EXPECT_THAT(labels(), ElementsAre("3", "4", "5", "6"));
  EXPECT_EQ(sentence(), "After launch 2 of 5. The numbers in `to` run from 3 to 6.");
}

TEST_F(DataViewTest, ThinsAFilmToKeepWithinItsLimits) {
  open(counting_loop(21));
  const auto launches_within = [&](analysis::FilmLimits limits) {
    const std::vector<analysis::ArrayId> output = {1};
    analysis::FilmRecorder recorder(*session_.trace(), output, session_.execution()->report(), {},
                                    limits);
    while (recorder.run()) {
    }
    std::vector<uint64_t> launches;
    for (const analysis::Film::Still& still : recorder.film().stills)
      launches.push_back(still.launches);
    return launches;
  };
  EXPECT_THAT(launches_within({.stills = 7}), ElementsAre(0, 4, 8, 12, 16, 20, 21));
  EXPECT_THAT(launches_within({.bytes = 4 * 16}), ElementsAre(0, 8, 16, 21));
  EXPECT_THAT(launches_within({.bytes = 1}), ElementsAre(0, 21));
}

TEST_F(DataViewTest, StopsAFilmWithTheLaunchesThatItHas) {
  open(counting_loop(200));
  session_.set("when", "film");
  while (session_.work(100) && session_.progress().fraction.value_or(0) < 0.1) {
  }
  session_.stop();
  session_.finish_work();
  EXPECT_GE(session_.view().steps(), 19);
  EXPECT_LT(session_.view().steps(), 100);
}

TEST_F(DataViewTest, ZoomsOneRowUntilItsMembersShow) {
  open("__global__ void k(float4* v) { v[threadIdx.x] = make_float4(1, 2, 3, threadIdx.x); }",
       "k<<<1, 16>>>((float4*)out(64))", R"(, "select": {"cell": "v[15]"})");
  session_.stand_at(0, 300);
  session_.steer({.factor = 100});
  EXPECT_THAT(labels(), IsSupersetOf({"x 1", "w 15"}));
}

TEST_F(DataViewTest, TakesARangeAndNamesABadSetting) {
  const std::string program = counting_loop(1);
  open(program, R"(, "arrays": ["to"], "settings": {"range": "0, 255", "paint": "grey"})");
  EXPECT_EQ(session_.frame().images[0].pixels[3], (Pixel{5, 5, 5, 255}));
  for (const std::string name : {"range", "zoom", "centre"}) {
    const std::string options = R"({"view": "data", "settings": {")" + name + R"(": "wide"}})";
    EXPECT_THAT(testing::opening_sentence(program, options.c_str()),
                HasSubstr("`" + name + "` is "));
  }
}

TEST_F(DataViewTest, KnowsWhoWroteTheFarEndOfALargeArray) {
  open("__global__ void k(char* v) { v[blockIdx.x * 4300000] = 7; }",
       "k<<<2, 1>>>((char*)out(1100000))", R"(, "select": {"cell": "v[4300000]"})");
  EXPECT_EQ(sentence(), "`v[4300000]` holds `7`. Block 1 writes 1 cell of `v`.");
  EXPECT_TRUE(session_.notice().empty());
  EXPECT_EQ(session_.trace()->overview->use({0, 4300000}).first_writer, 1);
}

TEST_F(DataViewTest, SaysWhenThereIsNothingToDraw) {
  open("__global__ void k() {}", "k<<<1, 1>>>()", "");
  EXPECT_EQ(sentence(), "`k` reaches no array of numbers.");
}

TEST(Png, IsWhatPythonsZlibAndBase64Make) {
  EXPECT_EQ(png_data_url({.width = 2, .height = 1, .pixels = {{255, 0, 0, 255}, {1, 2, 3, 4}}}),
            "data:image/png;base64,"
            "iVBORw0KGgoAAAANSUhEUgAAAAIAAAABCAYAAAD0In+KAAAAFElEQVR4AQEJAPb/AP8AAP8BAgMEDRACCQ9e/"
            "SgAAAAASUVORK5CYII=");
}

}  // namespace
}  // namespace warpwalk::scene
