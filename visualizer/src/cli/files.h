// The command's dealings with real files. A simulated program has none.
#pragma once

#include <cstdio>
#include <memory>
#include <optional>
#include <stdexcept>
#include <string>
#include <string_view>

#include "text/error.h"

namespace warpwalk::cli {

// The command line cannot be carried out, for the reason given.
class UsageError : public text::Error {
 public:
  using text::Error::Error;
};

// Ctrl-C, or another signal, came while a file was being read.
class Interruption : public std::runtime_error {
 public:
  Interruption() : std::runtime_error(msg("command-stopped").str()) {}
};

// All of these throw UsageError. The path "-" is standard input or standard output.

std::string read_file(const std::string& path);
std::string read_text(const std::string& path);  // as UTF-8, however it was saved
std::optional<std::string> try_read_text(const std::string& path);  // nothing if it is not there

// Keeps any output from replacing this file. Reading a file does so too.
void protect_input(const std::string& path);
// Makes sure that this option's file is neither an input nor another output, by any path or link.
// It comes after the inputs are known, and before any output is opened.
void claim_output(std::string_view option, const std::string& path);

struct CloseFile {
  void operator()(std::FILE* file) const { std::fclose(file); }
};

class OutputFile {
 public:
  explicit OutputFile(std::string path);

  void write(std::string_view bytes);
  void close();

 private:
  std::string path_;
  std::unique_ptr<std::FILE, CloseFile> opened_;  // null for a standard stream
  std::FILE* file_ = nullptr;
};

void write_file(const std::string& path, std::string_view bytes);

}  // namespace warpwalk::cli
