// FILE streams over files that live in memory, and over the three standard streams.
#include <algorithm>
#include <array>
#include <cstdio>

#include "machine/library/library.h"
#include "machine/machine.h"

namespace warpwalk::machine::library {
namespace {

Stream& stream_argument(NativeCall& call, size_t index) {
  return stream_at(call, call.get<Address>(index));
}

void give_stream(NativeCall& call, Stream stream) {
  constexpr size_t kMaxOpenStreams = 4096;
  std::vector<Stream>& streams = call.library().streams;
  auto slot = std::ranges::find(streams, Stream::Kind::Closed, &Stream::kind);
  if (slot == streams.end() && streams.size() == kMaxOpenStreams) return;
  if (slot == streams.end()) slot = streams.emplace(slot);
  *slot = std::move(stream);
  call.give(slot - streams.begin() + 1);
}

void resize_file(NativeCall& call, std::string& bytes, uint64_t size) {
  call.hold(static_cast<int64_t>(size - bytes.size()));
  bytes.resize(static_cast<size_t>(size));
}

std::string file_name_argument(NativeCall& call) {
  const std::string name = string_argument(call, 0);
  return name.starts_with("./") ? name.substr(2) : name;
}

void open_file(NativeCall& call) {
  constexpr int64_t kBookkeeping = 256;
  const std::string name = file_name_argument(call);
  const std::string mode = string_argument(call, 1);
  auto& files = call.library().files;
  if (!files.contains(name)) {
    if (mode.starts_with('r')) {
      return call.report_misuse(FindingKind::MissingInput, Severity::Note,
                                msg("libc-no-file", {{"name", name}}));
    }
    call.hold(kBookkeeping + static_cast<int64_t>(name.size()));
    files[name] = std::make_shared<std::string>();
  }
  if (mode.starts_with('w')) resize_file(call, *files[name], 0);
  const bool both = mode.find('+') != std::string::npos;
  if (both || !mode.starts_with('r')) call.library().written.insert(name);
  give_stream(call, {.kind = Stream::Kind::File,
                     .bytes = files[name],
                     .readable = both || mode.starts_with('r'),
                     .writable = both || !mode.starts_with('r'),
                     .appends = mode.starts_with('a')});
}

// (bytes, size): a string stream that starts with that text.
void open_string(NativeCall& call) {
  const std::string text =
      read_bytes(call, call.get<Address>(0), call.get<uint64_t>(1)).value_or("");
  call.hold(static_cast<int64_t>(text.size()));
  give_stream(call, {.kind = Stream::Kind::String,
                     .bytes = std::make_shared<std::string>(text),
                     .readable = true,
                     .writable = true});
}

// (file, buffer): copies out all of a string stream's text unless `buffer` is null.
void copy_contents(NativeCall& call) {
  const std::string& bytes = *stream_argument(call, 0).bytes;
  if (call.get<Address>(1) != 0) write_bytes(call, call.get<Address>(1), bytes);
  call.give(bytes.size());
}

void close_stream(NativeCall& call) {
  Stream& stream = stream_argument(call, 0);
  if (stream.kind == Stream::Kind::String) resize_file(call, *stream.bytes, 0);
  stream = {};
}

std::string_view take_from(Stream& stream, uint64_t wanted) {
  const std::string_view rest = stream.unread();
  if (wanted > rest.size()) stream.at_end = true;
  const auto taken = static_cast<size_t>(std::min<uint64_t>(wanted, rest.size()));
  stream.position += taken;
  return rest.substr(0, taken);
}

void read_items(NativeCall& call) {
  const auto size = call.get<uint64_t>(1);
  const std::string_view bytes = take_from(stream_argument(call, 3), size * call.get<uint64_t>(2));
  if (size > 0 && write_bytes(call, call.get<Address>(0), bytes)) call.give(bytes.size() / size);
}

// The bytes of a range in which nothing is unwritten but short gaps, as a struct's padding is.
std::optional<std::string> read_around_padding(NativeCall& call, Address from, uint64_t count) {
  constexpr uint64_t kWidestAlignment = 16;
  const Allocation* allocation = call.find(from);
  const int64_t offset = lang::offset_of(from);
  if (allocation == nullptr || !allocation->live || !host_can_touch(allocation->space) ||
      !allocation->holds(offset, count) || allocation->contents.tainted == 0) {
    return std::nullopt;
  }
  uint64_t written = 0;
  uint64_t gap = 0;
  for (uint64_t byte = 0; byte < count; ++byte) {
    const ByteState state = allocation->contents.state_at(offset + byte);
    written += state == ByteState::Written ? 1 : 0;
    gap = state == ByteState::Unwritten ? gap + 1 : 0;
    if (gap == kWidestAlignment) return std::nullopt;
  }
  if (written == 0 || written == count) return std::nullopt;
  call.spend(count);
  std::string bytes(count, 0);
  allocation->contents.peek(offset, bytes.data(), count);
  return bytes;
}

void write_items(NativeCall& call) {
  const auto count = call.get<uint64_t>(2);
  const uint64_t size = call.get<uint64_t>(1) * count;
  Stream& stream = stream_argument(call, 3);
  std::optional<std::string> bytes;
  if (stream.kind == Stream::Kind::File)
    bytes = read_around_padding(call, call.get<Address>(0), size);
  if (!bytes) bytes = read_bytes(call, call.get<Address>(0), size);
  if (bytes && write_stream(call, stream, *bytes)) call.give(count);
}

void read_character(NativeCall& call) {
  const std::string_view byte = take_from(stream_argument(call, 0), 1);
  call.give(byte.empty() ? EOF : static_cast<uint8_t>(byte[0]));
}

// Only the byte that was just read can go back, which is how programs use it.
void unread_character(NativeCall& call) {
  Stream& stream = stream_argument(call, 1);
  if (call.get<int32_t>(0) == EOF || stream.position == 0) return call.give(EOF);
  --stream.position;
  stream.at_end = false;
  if (!stream.unread().starts_with(call.get<char>(0))) {
    call.unsupported(msg("libc-ungetc"));
  }
  call.give(call.get<int32_t>(0));
}

void read_line(NativeCall& call) {
  Stream& stream = stream_argument(call, 2);
  const auto room = static_cast<size_t>(std::max(call.get<int32_t>(1), 1) - 1);
  const size_t newline = stream.unread().substr(0, room).find('\n');
  const std::string line(take_from(stream, newline == std::string::npos ? room : newline + 1));
  if (!line.empty() && write_string(call, call.get<Address>(0), line)) {
    call.give(call.get<Address>(0));
  }
}

void write_character(NativeCall& call) {
  const bool written =
      write_stream(call, stream_argument(call, 1), std::string(1, call.get<char>(0)));
  call.give(written ? call.get<uint8_t>(0) : EOF);
}

void write_text(NativeCall& call) {
  const std::string text = string_argument(call, 0);
  call.give(write_stream(call, stream_argument(call, 1), text) ? 1 : EOF);
}

void seek_stream(NativeCall& call) {
  constexpr uint64_t kFurthest = uint64_t{1} << 40U;
  Stream& stream = stream_argument(call, 0);
  const std::array<uint64_t, 3> origins = {0, stream.position, stream.bytes->size()};
  const auto whence = call.get<uint32_t>(2);
  if (whence >= origins.size()) return call.give(-1);
  const uint64_t target = origins.at(whence) + call.get<uint64_t>(1);
  if (target > kFurthest) return call.give(-1);
  stream.position = stream.string_position = target;
  stream.at_end = false;
}

constexpr auto kFileNatives = std::to_array<Native>({
    {"fopen", open_file},
    {"fclose", close_stream},
    {"fread", read_items},
    {"fwrite", write_items},
    {"fgetc", read_character},
    {"ungetc", unread_character},
    {"fgets", read_line},
    {"fputc", write_character},
    {"fputs", write_text},
    {"fseek", seek_stream},
    {"ftell", [](NativeCall& c) { c.give(stream_argument(c, 0).position); }},
    {"feof", [](NativeCall& c) { c.give(stream_argument(c, 0).at_end); }},
    {"remove",
     [](NativeCall& c) { c.give(c.library().files.erase(file_name_argument(c)) > 0 ? 0 : -1); }},
    {"__open_string", open_string},
    {"__copy_contents", copy_contents},
});

}  // namespace

Stream& stream_at(NativeCall& call, Address file) {
  std::vector<Stream>& streams = call.library().streams;
  const auto index = static_cast<size_t>(std::min<uint64_t>(file - 1, streams.size()));
  if (index < streams.size() && streams[index].kind != Stream::Kind::Closed) {
    Stream& stream = streams[index];
    if (stream.bytes == nullptr) {
      const auto& input = call.options().input;
      stream.bytes = std::make_shared<std::string>(input ? input() : "");
    }
    return stream;
  }

  if (file == 0) {
    call.report_misuse(FindingKind::OutOfBounds, Severity::Error,
                       msg("libc-null-file", {{"function", call.called_name()}}));
  } else {
    call.report_misuse(FindingKind::UseAfterFree, Severity::Error,
                       msg("libc-closed-file", {{"function", call.called_name()}}));
  }
  call.abort();
}

bool write_stream(NativeCall& call, Stream& stream, std::string_view text) {
  if (!stream.writable) return false;
  if (stream.kind == Stream::Kind::Output || stream.kind == Stream::Kind::ErrorOutput) {
    call.print(stream.kind == Stream::Kind::Output ? Channel::Out : Channel::Error, text);
    return true;
  }
  uint64_t& position =
      stream.kind == Stream::Kind::String ? stream.string_position : stream.position;
  if (stream.appends) position = stream.bytes->size();
  const uint64_t end = position + text.size();
  if (end > stream.bytes->size()) resize_file(call, *stream.bytes, end);
  stream.bytes->replace(static_cast<size_t>(position), text.size(), text);
  position = end;
  return true;
}

Table file_natives() { return kFileNatives; }

}  // namespace warpwalk::machine::library
