// Streams as temporaries, over another's buffer, with exceptions, and read a character at a time.
#include <complex>
#include <filesystem>
#include <fstream>
#include <iomanip>
#include <iostream>
#include <iterator>
#include <memory>
#include <sstream>
#include <string>
#include <vector>

#include "common/show.h"

using namespace std;

// out: ff 255
// out: 1 1.5
void shared_buffer() {
  ostream out(cout.rdbuf());
  out << hex << 255 << ' ';
  cout << 255 << '\n';
  ostream nowhere(nullptr);
  nowhere << 1;
  ios saved(nullptr);
  saved.copyfmt(cout);
  cout << fixed;
  cout.copyfmt(saved);
  show(nowhere.bad(), 1.5);
}

// out: 1x2.5 2
// out: 7 a b
void temporaries() {
  show((ostringstream{} << 1 << "x" << setw(3) << 2.5).str(),
       (stringstream() << hex << 26).str().size());
  int n;
  string line;
  istringstream("7") >> n;
  getline(istringstream("a b"), line);
  ofstream("t.txt") << n << endl;
  ifstream("t.txt") >> n;
  show(n, line);
}

// out: 0 1
void missing_file() {
  ifstream f("none");
  string s((istreambuf_iterator<char>(f)), istreambuf_iterator<char>());
  show(s.size(), f.fail());
}

// out: a b
// out: b
// out: 1 1 2
void buffer_iterators() {
  istringstream in("abc");
  istreambuf_iterator<char> it(in.rdbuf());
  char first = *it++;
  show(first, *it);
  show((char)in.get());
  vector<char> rest(istreambuf_iterator<char>(in), {});
  istringstream numbers("1 2");
  istream_iterator<int> n(numbers);
  int one = *n++;
  show(rest.size(), one, *n);
}

// out: basic_ios::clear: iostream error 4 5
// out: 1
// out: not a number
void throwing() {
  ifstream f;
  f.exceptions(ifstream::failbit | ifstream::badbit);
  try {
    f.open("none");
  } catch (const ifstream::failure& e) {
    show(e.what(), f.rdstate(), f.exceptions());
  }
  istringstream in("1 x");
  in.exceptions(ios::failbit);
  int n;
  try {
    while (in >> n) show(n);
  } catch (const runtime_error&) {
    show("not a number");
  }
}

// out: ab 2
// out: 32 cd 3
// out: long 1
// out: 3
void characters() {
  istringstream in("ab cd\nlonger\n");
  char c, text[5];
  in.get(c).unget();
  in >> c;
  in.putback(c);
  in.get(text, 5, ' ');
  show(text, in.gcount());
  in >> noskipws >> c >> skipws;
  in.getline(text, 5);
  show((int)c, text, in.gcount());
  in.getline(text, 5);
  show(text, in.fail());
  in.clear();
  show(in.ignore(9, '\n').gcount());
}

// out: 1 15 abc de
// out: fg 2.5 1 1
void fields() {
  stringstream in("true 17 abcdefg 2.5 2");
  bool b;
  int n;
  string s;
  char text[3];
  long double x;
  in >> boolalpha >> b >> oct >> n >> ws >> setw(3) >> s >> setw(3) >> text;
  show(b, n, s, text);
  in >> s >> x >> noboolalpha >> b;
  show(s, x, b, in.fail());
}

// out: 2
// out: 3 1 0
void moving() {
  stringstream a("1"), b("2");
  a.swap(b);
  show(a.str());
  a = stringstream("3");
  ofstream f;
  f = ofstream("m.txt");
  f << a.rdbuf();
  f.close();
  vector<ifstream> files;
  files.emplace_back("m.txt");
  files.emplace_back("none");
  int n;
  files[0] >> n;
  istringstream empty;
  ostringstream out{};
  show(n, !files[1], empty.str().size());
}

// out: "dir/ax.txt"
// out: "dir/ax.png" 1 1
void paths() {
  filesystem::path p = "dir/a";
  p += "x";
  p += '.';
  p += string("txt");
  show(p);
  show(p.replace_extension("png"), filesystem::path("a/b") < filesystem::path("a.b"), p != "b");
}

// out: 0 1
void pointers() {
  shared_ptr<int> none;
  auto one = make_shared<int>(1);
  ostringstream a, b;
  a << one;
  b << one.get();
  show(none, a.str() == b.str());
}

// out: (1,2) (3,0) (4,0)
// out:    (1,2)1
void complex_numbers() {
  istringstream in("(1,2) 3 (4) (5;");
  complex<double> a, b, c;
  in >> a >> b >> c;
  show(a, b, c);
  in >> a;
  cout << setw(8) << a << in.fail() << '\n';
}

// out: 3 xbcy 4
// out: zzb
// out: zb
void write_position() {
  stringstream s;
  s << "1 2";
  int a, b;
  s >> a >> b;
  s.clear();
  s.str("");
  s << 3;
  s >> a;
  ostringstream o("abc");
  o << 'x';
  o.seekp(0, ios::end);
  o << 'y';
  show(a, o.str(), (int)o.tellp());
  stringstream t("a b");
  string w;
  t >> w;
  t << "zz";
  show(t.str());
  t >> w;
  show(w);
}

// out: 0
// out: 4
// out: 12]!! 5
void seeking_back() {
  ostringstream o;
  show((int)o.tellp());
  o << 12 << ", ";
  show((int)o.tellp());
  o.seekp(-2, ios::cur);
  o << "]!!";
  show(o.str(), (int)o.tellp());
}

// out: 5 -3 0 1 0
// out: 2147483647 1
void out_of_range_numbers() {
  istringstream in("5 -3 x");
  unsigned u;
  double d;
  int n = 7;
  in >> u >> d >> n;
  show(u, d, n, in.fail(), in.eof());
  istringstream big("99999999999 0x1f 1e");
  big >> n;
  show(n, big.fail());
}

// out: abc a
// out: abc
void stepping_back() {
  stringstream s;
  s << "ab";
  s.get();
  s.unget();
  s << "c";
  show(s.str(), (char)s.get());
  s.putback('a');
  show(s.str());
}

// out: 7 8 3 1 1
// out: 1 0
// out: a 1
void end_of_input() {
  istringstream in("7 8");
  int a = 1, b = 2, c = 3;
  in >> a >> b >> c;
  show(a, b, c, in.eof(), in.fail());
  istringstream z("a  ");
  string w;
  z >> w >> ws;
  show(z.eof(), z.fail());
  z >> w;
  show(w, z.fail());
}

int main() {
  shared_buffer();
  temporaries();
  missing_file();
  buffer_iterators();
  throwing();
  characters();
  fields();
  moving();
  paths();
  pointers();
  complex_numbers();
  write_position();
  seeking_back();
  out_of_range_numbers();
  stepping_back();
  end_of_input();
}
