// Running independent tasks on all cores.
#pragma once

#include <chrono>
#include <cstddef>
#include <functional>
#include <future>
#include <map>
#include <mutex>
#include <string_view>

#include "base/limits.hpp"

namespace evidence {

// The cores that this process may use.
std::size_t available_cores();

struct Workers {
  std::size_t threads = available_cores();
  std::chrono::milliseconds tool_time = limits::tool_time;
  std::function<void(std::string_view activity, std::size_t done, std::size_t total)> progress;

  // Calls task(0) to task(count - 1), started in that order. If some throw, the lowest one's exception is rethrown.
  void for_each(std::string_view activity, std::size_t count, const std::function<void(std::size_t)>& task) const;
};

// Computes each key's value once. A thread that asks meanwhile waits, and an exception reaches every asker.
template <typename Key, typename Value>
class Once {
 public:
  const Value& get(const Key& key, const std::function<Value()>& compute) {
    std::unique_lock lock(mutex_);
    const auto [entry, fresh] = values_.try_emplace(key);
    if (fresh) entry->second = std::async(std::launch::deferred, compute).share();
    const std::shared_future<Value> value = entry->second;
    lock.unlock();
    return value.get();  // the map's copy keeps it alive
  }

 private:
  std::mutex mutex_;
  std::map<Key, std::shared_future<Value>> values_;
};

}  // namespace evidence
