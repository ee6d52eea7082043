#include "cli/python.h"

#include <fcntl.h>
#include <poll.h>
#include <spawn.h>
#include <sys/socket.h>
#include <sys/wait.h>
#include <unistd.h>

#include <array>
#include <cerrno>
#include <csignal>
#include <cstdlib>
#include <cstring>
#include <span>
#include <string>

#include "analysis/python/link.h"
#include "cli/files.h"
#include "cli/python_package.h"
#include "cli/terminal.h"

namespace warpwalk::cli {
namespace {

using analysis::python::Link;

constexpr const char* kProgram = R"(import sys
if sys.version_info < (3, 10):
    sys.exit(2)
sys.path.insert(0, sys.argv[1])
from warpwalk.child import main
del sys.path[0]
main()
)";
constexpr int kChildsEnd = 3;
constexpr int kTooOld = 2;

class Conversation : public analysis::python::Interpreter {
 public:
  Conversation(int input, int output) : input_(input), output_(output) {}

  void take_turn(Link& link) override {
    reply(link);
    if (!request_is_coming()) return;
    std::array<uint64_t, 2> lengths{};
    std::string request;
    std::string bytes;
    if (receive({reinterpret_cast<char*>(&lengths), sizeof lengths})) {
      request.resize(lengths[0]);
      bytes.resize(lengths[1]);
      if (receive(request) && receive(bytes)) return link.send(request, std::move(bytes));
    }
    if (!interrupted()) lose(link);
  }

  void finish(Link& link) override { reply(link); }

 protected:
  [[nodiscard]] virtual ssize_t write_some(std::string_view bytes) const {
    return write(output_, bytes.data(), bytes.size());
  }
  virtual void lose(Link& link) {
    link.fail(lang::FindingKind::Exception, msg("interpreter-gone"));
  }

 private:
  // What was printed is shown while the script works on its own.
  [[nodiscard]] bool request_is_coming() const {
    constexpr int kMilliseconds = 10;
    pollfd input{.fd = input_, .events = POLLIN, .revents = 0};
    if (poll(&input, 1, kMilliseconds) > 0) return true;
    flush_output();
    return false;
  }

  [[nodiscard]] bool receive(std::span<char> bytes) const {
    while (!bytes.empty()) {
      const ssize_t count = read(input_, bytes.data(), bytes.size());
      if (count <= 0) return false;
      bytes = bytes.subspan(count);
    }
    return true;
  }

  void reply(Link& link) const {
    const std::optional<Link::Reply> reply = link.take_reply();
    if (!reply) return;
    const std::array<uint64_t, 2> lengths{reply->json.size(), reply->bytes.size()};
    transmit(std::string(reinterpret_cast<const char*>(&lengths), sizeof lengths) + reply->json);
    transmit(reply->bytes);
  }

  // If the other side has gone, the next request shows that.
  void transmit(std::string_view bytes) const {
    while (!bytes.empty()) {
      const ssize_t count = write_some(bytes);
      if (count <= 0) return;
      bytes.remove_prefix(count);
    }
  }

  int input_;
  int output_;
};

class ChildProcess final : public Conversation {
 public:
  // The first socket is ours, and the second Python's.
  explicit ChildProcess(std::array<int, 2> sockets)
      : Conversation(sockets[0], sockets[0]), socket_(sockets[0]) {
    const char* named = std::getenv("WARPWALK_PYTHON");
    std::array<std::string, 4> words{named != nullptr ? named : "python3", "-c", kProgram,
                                     package_.folder()};
    std::array<char*, 5> argv{words[0].data(), words[1].data(), words[2].data(), words[3].data()};
    posix_spawn_file_actions_t actions;
    posix_spawn_file_actions_init(&actions);
    posix_spawn_file_actions_adddup2(&actions, sockets[1], kChildsEnd);
    const int error = posix_spawnp(&process_, argv[0], &actions, nullptr, argv.data(), environ);
    posix_spawn_file_actions_destroy(&actions);
    close(sockets[1]);
    if (error == 0) return;
    throw UsageError(
        msg("interpreter-not-started", {{"name", words[0]}, {"reason", std::strerror(error)}}));
  }
  ChildProcess(const ChildProcess&) = delete;
  ChildProcess& operator=(const ChildProcess&) = delete;
  ~ChildProcess() override {
    if (process_ != 0) kill(process_, SIGKILL);
    wait();
    close(socket_);
  }

  // A script that has run to its end gets the time to close its files.
  void finish(Link& link) override {
    if (!link.script_exited()) return;
    Conversation::finish(link);
    shutdown(socket_, SHUT_RDWR);
    wait();
  }

 private:
  // SIGPIPE would pass for the end of whoever reads the command's output.
  [[nodiscard]] ssize_t write_some(std::string_view bytes) const override {
    return send(socket_, bytes.data(), bytes.size(), MSG_NOSIGNAL);
  }

  void lose(Link& link) override {
    const int status = wait();
    if (WIFEXITED(status) && WEXITSTATUS(status) == kTooOld && !link.script_started())
      throw UsageError(msg("interpreter-too-old"));
    Conversation::lose(link);
  }

  int wait() {
    int status = 0;
    if (process_ != 0 && waitpid(process_, &status, 0) == process_) process_ = 0;
    return status;
  }

  PythonPackage package_;
  int socket_;
  pid_t process_ = 0;
};

}  // namespace

std::unique_ptr<analysis::python::Interpreter> start_python() {
  std::array<int, 2> sockets{};
  if (socketpair(AF_UNIX, SOCK_STREAM | SOCK_CLOEXEC, 0, sockets.data()) != 0) {
    throw UsageError(
        msg("interpreter-not-started", {{"name", "python3"}, {"reason", std::strerror(errno)}}));
  }
  return std::make_unique<ChildProcess>(sockets);
}

std::unique_ptr<analysis::python::Interpreter> meet_client() {
  const int output = dup(STDOUT_FILENO);
  dup2(STDERR_FILENO, STDOUT_FILENO);
  return std::make_unique<Conversation>(STDIN_FILENO, output);
}

}  // namespace warpwalk::cli
