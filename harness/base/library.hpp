// A shared library that is loaded at run time, and stays loaded.
#pragma once

#include <dlfcn.h>
#include <link.h>

#include <filesystem>

#include <string>

#include "base/error.hpp"

namespace evidence {

class Library {
 public:
  explicit Library(const std::string& file) : file_(file), handle_(::dlopen(file.c_str(), RTLD_LAZY | RTLD_LOCAL)) {
    if (handle_ == nullptr) throw Error(Exit::unchecked, "cannot load {}", ::dlerror());
  }

  // Calls a C function, which most often returns a status. The arguments must have its parameters' exact types.
  template <typename Result = int, typename... Args>
  [[nodiscard]] Result call(const std::string& name, Args... args) const {
    void* const symbol = ::dlsym(handle_, name.c_str());
    if (symbol == nullptr) throw Error(Exit::unchecked, "{} has no function {}", file_, name);
    return reinterpret_cast<Result (*)(Args...)>(symbol)(args...);
  }

  [[nodiscard]] bool has(const std::string& name) const { return ::dlsym(handle_, name.c_str()) != nullptr; }

  // With links followed.
  [[nodiscard]] std::filesystem::path real_path() const {
    const link_map* map = nullptr;
    return ::dlinfo(handle_, RTLD_DI_LINKMAP, static_cast<void*>(&map)) == 0 ? std::filesystem::canonical(map->l_name)
                                                                             : std::filesystem::path(file_);
  }

 private:
  std::string file_;
  void* handle_;
};

}  // namespace evidence
