#include "machine/work.h"

#include <gtest/gtest.h>

#include <bitset>
#include <functional>
#include <random>
#include <vector>

namespace warpwalk::machine {
namespace {

WorkId queue_on(WorkLog& log, StreamId stream) {
  return log.queue(Work::Kind::Launch, stream, 0, 0).id;
}

TEST(WorkLogTest, TheDefaultStreamOrdersOnlyBlockingStreams) {
  WorkLog log;
  const StreamId blocking = log.add_stream(true);
  const StreamId apart = log.add_stream(false);
  const WorkId before = queue_on(log, blocking);
  const WorkId aside = queue_on(log, apart);
  const WorkId middle = queue_on(log, 0);
  const WorkId after = queue_on(log, log.add_stream(true));
  EXPECT_TRUE(log.ordered(before, middle));
  EXPECT_TRUE(log.ordered(before, after));
  EXPECT_FALSE(log.ordered(aside, middle));
  EXPECT_FALSE(log.ordered(middle, queue_on(log, apart)));
}

TEST(WorkLogTest, AnEventCoversOnlyTheWorkBeforeIt) {
  WorkLog log;
  const StreamId producer = log.add_stream(true);
  const StreamId consumer = log.add_stream(true);
  const WorkId covered = queue_on(log, producer);
  const Frontier event = log.frontier(producer);
  const WorkId later = queue_on(log, producer);
  log.stream_waits(consumer, event);
  const WorkId waiter = queue_on(log, consumer);
  EXPECT_TRUE(log.ordered(covered, waiter));
  EXPECT_FALSE(log.ordered(later, waiter));

  log.host_waits(log.frontier(consumer));
  EXPECT_TRUE(log.awaited(covered));
  EXPECT_FALSE(log.awaited(later));
}

// The same rules, kept as plain sets of work.
TEST(WorkLogTest, RandomProgramsAreOrderedAsSetsOfWorkWouldOrderThem) {
  constexpr size_t kMostWork = 120;
  using Set = std::bitset<kMostWork>;
  for (unsigned seed = 0; seed < 60; ++seed) {
    std::mt19937 random(seed);
    WorkLog log;
    std::vector<bool> blocking{true};
    while (blocking.size() < 2 + seed % 20) {
      blocking.push_back(random() % 2 == 0);
      log.add_stream(blocking.back());
    }
    std::vector<Set> done(blocking.size());
    std::vector<std::pair<Frontier, Set>> events(1);
    Set host;
    Set launches;
    WorkId count = 0;
    const auto oldest = [&](const Set& over) {
      for (WorkId id = 0; id < count; ++id) {
        if (launches[id] && !over[id]) return id;
      }
      return kNoWork;
    };
    while (count < kMostWork) {
      const StreamId stream = random() % blocking.size();
      Set before = host | done[stream];
      for (StreamId other = 0; other < done.size(); ++other) {
        if (blocking[stream] && blocking[other] && (stream == 0 || other == 0))
          before |= done[other];
      }
      const auto [event, recorded] = events[random() % events.size()];
      const unsigned choice = random() % 100;
      if (choice < 45) {
        const Work& work =
            log.queue(choice < 30 ? Work::Kind::Launch : Work::Kind::Copy, stream, 0, 0);
        ASSERT_EQ(work.horizon, oldest(before));
        for (WorkId id = 0; id <= count; ++id) ASSERT_EQ(log.ordered(id, count), before[id]);
        launches[count] = choice < 30;
        done[stream] = before.set(count++);
      } else if (choice < 65) {
        events.emplace_back(log.frontier(stream), before);
      } else if (choice < 92) {
        log.stream_waits(stream, event);
        done[stream] |= recorded;
      } else if (choice < 99) {
        log.host_waits(event);
        host |= recorded;
      } else {
        log.host_waits(log.everything());
        for (const Set& some : done) host |= some;
      }
      ASSERT_EQ(log.horizon(), oldest(host));
      ASSERT_EQ(log.awaited(event), (recorded & ~host).none());
      for (WorkId id = 0; id < count; ++id) ASSERT_EQ(log.awaited(id), host[id]);
    }
  }
}

TEST(WorkLogTest, TenTimesTheStreamsTakeAboutTenTimesTheMemory) {
  using Use = std::function<void(WorkLog&, StreamId)>;
  const std::vector<Use> uses = {
      [](WorkLog&, StreamId) {},
      [](WorkLog& log, StreamId stream) { log.host_waits(log.frontier(stream)); },
      [](WorkLog& log, StreamId) { log.host_waits(log.everything()); },
      [](WorkLog& log, StreamId) { queue_on(log, 0); },
      [](WorkLog& log, StreamId stream) { log.stream_waits(stream - 1, log.frontier(stream)); },
      [](WorkLog& log, StreamId stream) { log.stream_waits(stream + 1, log.frontier(stream)); },
      [](WorkLog& log, StreamId stream) { log.stream_waits(1, log.frontier(stream)); },
  };
  const auto bytes = [](const Use& use, StreamId streams) {
    WorkLog log;
    for (StreamId i = 0; i <= streams; ++i) log.add_stream(i % 3 != 0);
    for (int round = 0; round < 3; ++round) {
      const Frontier fork = log.frontier(1);
      for (StreamId stream = 1; stream <= streams; ++stream) {
        log.stream_waits(stream, fork);
        queue_on(log, stream);
        use(log, stream);
      }
    }
    return log.take_growth();
  };
  for (const Use& use : uses) EXPECT_LT(bytes(use, 5000), 15 * bytes(use, 500));
}

}  // namespace
}  // namespace warpwalk::machine
