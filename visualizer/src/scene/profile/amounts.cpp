// Choosing a unit.
#include "scene/profile/amounts.h"

#include <cmath>
#include <string>

#include "text/numbers.h"

namespace warpwalk::scene::profile {
namespace {

// A number as three digits, and how many times it was divided by 1000 for that.
struct Scaled {
  Scaled(double number, int most) {
    for (; number >= 999.5 && thousands < most; number /= 1000) ++thousands;
    digits = text::rounded(number);
  }

  std::string digits;
  int thousands = 0;
};

}  // namespace

Message duration(double microseconds) {
  const Scaled time(microseconds * 1000, 3);
  return msg("profile-duration", {{"number", time.digits}, {"thousands", time.thousands}});
}

Message bytes(double count) {
  const Scaled size(count, 4);
  return msg("profile-bytes", {{"number", size.digits}, {"thousands", size.thousands}});
}

Message bandwidth(double count, double microseconds) {
  return msg("profile-bandwidth", {{"bytes", bytes(count / microseconds * 1e6)}});
}

Message amount(double count) {
  if (count < 1e6) return text::verbatim(text::rounded(count));
  const Scaled large(count, 4);
  return msg("profile-amount", {{"number", large.digits}, {"thousands", large.thousands}});
}

Message whole_percent(double share) {
  return text::verbatim(text::percent(std::round(share * 100) / 100));
}

}  // namespace warpwalk::scene::profile
