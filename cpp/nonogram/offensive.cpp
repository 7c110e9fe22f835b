#include "nonogram/offensive.hpp"

#include "nonogram/screen/ink.hpp"

namespace gridmill::nonogram {

std::optional<Offensive> find_offensive(const Grid& picture, Screen screen) {
  const screen::Ink inks[] = {{picture, true}, {picture, false}};
  for (const screen::Ink& ink : inks) {
    auto found = find_upright_figure(ink, screen);
    if (!found) found = find_sun_cross(ink, inks[ink.filled ? 1 : 0], screen);
    if (!found) found = find_hooks(ink, screen);
    if (!found) found = find_lobed_shaft(ink, screen);
    if (!found && screen == Screen::kStrict) found = find_letter(ink);
    if (!found) continue;
    found->filled = ink.filled;
    return found;
  }
  return std::nullopt;
}

}  // namespace gridmill::nonogram
