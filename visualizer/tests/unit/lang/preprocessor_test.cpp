// Directives, macros, headers, and the ways in which people save and paste code.
#include "lang/preprocessor.h"

#include <gtest/gtest.h>

#include <algorithm>
#include <map>
#include <string>

#include "lang/source_text.h"

namespace warpwalk::lang {
namespace {

class Preprocess : public ::testing::Test {
 protected:
  Preprocess() {
    options.implicit_runtime = false;
    options.read_file = [this](const std::string& path) -> std::optional<std::string> {
      if (!files.contains(path)) return std::nullopt;
      return files[path];
    };
  }

  std::vector<Token> tokens(const std::string& text) {
    return preprocess(sources, sources.add("src/main.cu", text), options, remarks);
  }

  // The learner's tokens, with a space between each two.
  std::string words(const std::string& text) {
    std::string result;
    for (const Token& token : tokens(text)) {
      if (token.kind == TokenKind::End || sources.file(token.span.file).library) continue;
      result.append(result.empty() ? "" : " ").append(token.text);
    }
    return result;
  }

  void expect_refusal(const std::string& text, Diagnostic::Kind kind, uint32_t line,
                      const std::string& part) {
    try {
      tokens(text);
      ADD_FAILURE() << "accepted " << text;
    } catch (const Rejection& rejection) {
      const Diagnostic& found = rejection.diagnostic;
      EXPECT_EQ(found.kind, kind) << found.message.str();
      EXPECT_EQ(sources.position(found.span).line, line) << found.message.str();
      EXPECT_NE((found.message.str() + found.advice.str()).find(part), std::string::npos)
          << found.message.str();
    }
  }

  void expect_error(const std::string& text, uint32_t line, const std::string& part) {
    expect_refusal(text, Diagnostic::Kind::Error, line, part);
  }

  Sources sources;
  PreprocessorOptions options;
  std::vector<Diagnostic> remarks;
  std::map<std::string, std::string> files;
};

TEST_F(Preprocess, CutsTheLongestToken) {
  EXPECT_EQ(words("a+++b->c<<=1e-3f/*x*/.5//y\n1'000 and u8\"s\\\"\" R\"x(a)\")x\""),
            "a ++ + b -> c <<= 1e-3f .5 1'000 && u8\"s\\\"\" R\"x(a)\")x\"");
  EXPECT_EQ(words("lo\\\nng // still \\\n a comment\nname"), "long name");
}

TEST_F(Preprocess, ReadsLaunchesAsVisualStudioFormatsThem) {
  EXPECT_EQ(words("k << <1, 2 >> > ()"), words("k<<<1,2>>>()"));
  EXPECT_EQ(words("friend operator<< <T>"), "friend operator << < T >");
}

TEST_F(Preprocess, RescansButNeverRecurses) {
  EXPECT_EQ(words("#define a a + b\n#define b a\na b"), "a + a a + b");
  EXPECT_EQ(words("#define f(a) a*g\n#define g(a) f(a)\nf(2)(9)"), "2 * 9 * g");
  EXPECT_EQ(words("#define f(x) [x]\nf + f(f(1)) f\n(2) f"), "f + [ [ 1 ] ] [ 2 ] f");
}

TEST_F(Preprocess, StringifiesAndPastes) {
  EXPECT_EQ(words("#define N 4\n#define S(x) #x\n#define X(x) S(x)\nS(N) X(N) S( f(a,  \"\\n\") )"),
            R"x("N" "4" "f(a, \"\\n\")")x");
  EXPECT_EQ(words("#define J(a,b,c) a##b##c\n#define x1 y\nJ(x,,1) J(,,) J(,<,<) J(1,.,5f)"),
            "y << 1.5f");
  expect_error("#define J(a,b) a##b\nJ(+,x)", 2, "joins `+` and `x`");
}

TEST_F(Preprocess, TakesVariadicArguments) {
  EXPECT_EQ(words("#define P(f, ...) p(f, ##__VA_ARGS__)\nP(a) P(a,b,c)"),
            "p ( a ) p ( a , b , c )");
  EXPECT_EQ(words("#define P(f, ...) f __VA_OPT__(:) __VA_ARGS__\nP(a) P(a,b)"), "a a : b");
  EXPECT_EQ(words("#define P(rest...) rest\nP(1,(2,3))"), "1 , ( 2 , 3 )");
  expect_error("#define M(x) x\nM(k<<<1,2>>>())", 2, "takes 1 argument, but is given 2");
}

TEST_F(Preprocess, GivesABodyTheSpanOfItsUseAndAnArgumentItsOwn) {
  const auto result = tokens("#define NEG(x) -x\nNEG(value)");
  EXPECT_EQ(text_of(sources, result[0].span), "NEG(value)");
  EXPECT_EQ(text_of(sources, result[1].span), "value");
}

TEST_F(Preprocess, ChoosesOneBranch) {
  options.defines = {"N=3", "ON"};
  EXPECT_EQ(words("#if N > 3\n#if 1\nit's\n#else\n#endif\n#elif defined(ON) && !defined OFF\nb\n"
                  "#elif 1/0\nc\n#else\nd\n#endif"),
            "b");
  EXPECT_EQ(words("#if (-1 < 0u ? 0 : 2 + 3 * 4 == 14) && (1 || 1 / 0) && 'a' == 97\ny\n#endif"),
            "y");
  expect_error("\n#ifdef N\n", 2, "no #endif");
  expect_error("#if 0\n#else\n#else\n#endif", 3, "after #else");
  expect_error("#if N ==\n#endif", 1, "needs a value");
  expect_error("#error N is wrong", 1, "N is wrong");
}

TEST_F(Preprocess, AnswersCudaArchForTheSideThatAFunctionRunsOn) {
  options.implicit_runtime = true;
  const std::string body = "f() {\n#ifdef __CUDA_ARCH__\ngpu\n#else\ncpu\n#endif\n}";
  EXPECT_EQ(words("__device__ " + body), "__device__ f ( ) { gpu }");
  EXPECT_EQ(words(body), "f ( ) { cpu }");
  EXPECT_EQ(words("__host__ __device__ " + body),
            "__host__ __device__ f ( ) { if ( __on_device ( ) ) { gpu } else { cpu } }");
  EXPECT_EQ(words("g() { [] __device__ " + body + " }"), "g ( ) { [ ] __device__ f ( ) { gpu } }");
}

TEST_F(Preprocess, RestoresAPushedMacro) {
  EXPECT_EQ(
      words("#define A 1\n#pragma push_macro(\"A\")\n#undef A\nA\n#pragma pop_macro(\"A\")\nA"),
      "A 1");
}

TEST_F(Preprocess, KnowsTheLine) { EXPECT_EQ(words("\n__LINE__\n#line 70\n__LINE__"), "2 70"); }

TEST_F(Preprocess, FindsHeaders) {
  files = {{"common/a.h", "#pragma once\na"}, {"src/b.h", "b"}, {"inc/c.h", "c"}};
  options.include_directories = {"inc"};
  EXPECT_EQ(words("#include \"../common/a.h\"\n#include \"..\\common\\.\\a.h\"\n"
                  "#include \"../elsewhere/b.h\"\n#define C <c.h>\n#include C\n"
                  "#if __has_include(<c.h>) && !__has_include(\"d.h\")\nd\n#endif"),
            "a b c d");
  EXPECT_EQ(words("#include \"stdio.h\"\nEOF"), "( - 1 )");
  expect_error("#include \"lost.h\"", 1, "cannot find the header `lost.h`");
}

TEST_F(Preprocess, KeepsTheLearnersMacrosOutOfThePrelude) {
  const auto result = tokens("#define size broken\n#include <vector>\nsize");
  EXPECT_EQ(std::ranges::count(result, "broken", &Token::text), 1);
  EXPECT_GT(std::ranges::count(result, "size", &Token::text), 0);
}

TEST_F(Preprocess, ReadsFilesHoweverTheyWereSaved) {
  EXPECT_EQ(words("\xEF\xBB\xBF#define A 1 \\\r\n 2\r\nA\rb"), "1 2 b");
  EXPECT_EQ(words("int\u00A0x\u200B=\u30001"), "int x = 1");
}

TEST_F(Preprocess, NamesCharactersThatOnlyLookRight) {
  expect_error("\nputs(\u201Chi\u201D);", 2, "(U+201C) is a curly quote");
  expect_error("x = 1\uFF1B", 1, "Type `;`");
  expect_error("puts(\"hi\u201D);", 1, "curly quote cannot close");
  EXPECT_EQ(words("\"\u201C\" // \uFF1B"), "\"\u201C\"");
}

TEST_F(Preprocess, CountsColumnsInCharacters) {
  const Position position = sources.position(tokens("\n/*\u7EBF\u7A0B*/x")[0].span);
  EXPECT_EQ(position.line, 2U);
  EXPECT_EQ(position.column, 7U);
}

TEST_F(Preprocess, StopsAtItsLimits) {
  constexpr auto kLimit = Diagnostic::Kind::Limit;
  std::string doubling = "#define D(x) x x\n";
  std::string deep = "#define I(x) x\n";
  for (int level = 0; level < 30; ++level) doubling += "D(";
  for (int level = 0; level < 300; ++level) deep += "I(";
  expect_refusal(doubling + "1" + std::string(30, ')'), kLimit, 2, "macro expansion");
  expect_refusal(deep + "1" + std::string(300, ')'), kLimit, 2, "nested");
  expect_refusal("#if " + std::string(1000, '('), kLimit, 1, "nested");
  expect_refusal(std::string(5 << 20, ' '), kLimit, 1, "4 MB");
  files["src/loop.h"] = "#include \"loop.h\"";
  expect_refusal("#include \"loop.h\"", kLimit, 1, "includes itself");
}

}  // namespace
}  // namespace warpwalk::lang
