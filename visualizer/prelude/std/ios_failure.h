// What a stream throws once it is asked to.
#pragma once

#include <iostream>
#include <stdexcept>

namespace std {

class ios::failure : public runtime_error {
 public:
  __host__ explicit failure(const string& what) : runtime_error(what + ": iostream error") {}
};

__host__ inline void __throw_ios_failure() { throw ios::failure("basic_ios::clear"); }

}  // namespace std
