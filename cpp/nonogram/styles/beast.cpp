// An animal seen from the side: head, neck, body, legs and tail, each with proportions of its own.
// It is drawn facing left.
#include "nonogram/styles/sketch.hpp"

namespace gridmill::nonogram {
namespace {

struct Build {
  int limb;  // The thickness of a leg or a tail.
  bool bird;
  int muzzle;  // How far it sticks out from the head.
  Box head;
  Box neck;
  Box body;
  int floor;  // The row under the feet.
};

std::optional<Build> choose_build(int width, int height, Dice& dice) {
  const int side = std::min(width, height);
  Build build{};
  build.limb = 1 + (side + pick(dice, 0, 3)) / 16;
  build.bird = one_in(dice, 4);
  build.floor = one_in(dice, 3) ? height - 1 : height;

  const int ears = build.bird ? pick(dice, 0, 1) : pick(dice, 1, 1 + height / 7);
  const int skull = pick(dice, (height + 5) / 5, (height + 2) / 3);
  const int legs = pick(dice, 1 + height / 9, (height + 1) / 3);
  const int trunk = pick(dice, (height + 2) / 4, build.bird ? height / 2 : 2 * height / 5);
  const int back = build.floor - legs - trunk;
  if (back - ears < (skull + 1) / 2 || back + trunk <= ears + skull) return std::nullopt;

  build.muzzle = pick(dice, 1, 1 + width / 8);
  const int skull_width = pick(dice, skull, skull + 1);
  build.head = {build.muzzle, ears, skull_width, skull};
  const int neck = pick(dice, (skull_width + 1) / 2, std::max(1, skull_width - side / 8));
  build.neck = {build.head.right() - neck, ears + skull / 2, neck, 0};
  build.neck.height = back + (trunk + 1) / 2 - build.neck.y;
  const int rump = width - (build.bird ? 0 : pick(dice, 1, 1 + width / 7));
  const int chest =
      build.neck.x - (build.bird && back > ears + skull ? pick(dice, 0, build.limb) : 0);
  build.body = {chest, back, rump - chest, trunk};
  if (rump - build.head.right() < (width + 2) / 4 || build.body.width < 3) return std::nullopt;
  return build;
}

void draw_head(Sketch& sketch, const Build& build, Dice& dice) {
  const Box head = build.head;
  sketch.fill_rounded(head, head.height >= 5 ? 1 : 0);
  sketch.fill(build.neck);
  if (build.bird) {
    for (int row = 0; row < build.limb; ++row) {
      const int x = build.limb - 1 - row;
      sketch.fill({x, head.y + (head.height - build.limb + 1) / 2 + row, head.x + 1 - x, 1});
    }
  } else {
    const int depth = pick(dice, (head.height + 1) / 2, 2 * head.height / 3);
    sketch.fill({0, head.bottom() - depth, head.x + 1, depth});
    if (depth >= 3 && one_in(dice, 2)) sketch.erase({0, head.bottom() - 2, head.x, 1});
    const bool has_room = head.x > build.limb || build.neck.x > build.limb;
    if (has_room && one_in(dice, 6)) {  // A trunk.
      sketch.fill({0, head.bottom(), build.limb, pick(dice, 1, build.floor - head.bottom() - 2)});
    }
  }
  if (head.height >= 3 && head.width >= 3) {
    const int eye = head.height >= 7 ? 2 : 1;
    sketch.erase({head.x + head.width / 3, head.y + (head.height + 1) / 3, eye, eye});
  }
}

void draw_ears(Sketch& sketch, const Build& build, Dice& dice) {
  const Box head = build.head;
  const int tall = head.y;
  if (tall == 0) return;
  const int inset = head.height >= 5 ? 1 : 0;
  const int front = head.x + inset;
  const int rear = head.right() - 1 - inset;
  const int kind = pick(dice, 0, 3);
  if (kind == 0 && tall >= 3) {  // Antlers.
    const int beam = head.x + head.width / 2;
    const int reach = tall >= 4 ? 4 : 2;
    sketch.fill({beam, 0, 1, tall});
    sketch.fill({beam - reach, tall - 2, 2 * reach + 1, 1});
    for (int x = beam - reach; x <= beam + reach; x += 2) sketch.fill({x, 0, 1, tall - 1});
  } else if (kind <= 1 && rear - front >= 2) {  // A pair.
    const int thick = rear - front >= 4 ? 2 : 1;
    sketch.fill({front, 0, 1, tall});
    sketch.fill({front, thick - 1, thick, tall});
    sketch.fill({rear, 0, 1, tall});
    sketch.fill({rear + 1 - thick, thick - 1, thick, tall});
  } else if (kind == 2) {  // Swept back.
    for (int row = 0; row < tall; ++row) sketch.fill({rear - row, row, 2, 1});
    sketch.fill({rear - tall + 1, tall, 2, 1});
  } else {
    for (int row = 0; row < tall; ++row) {
      const int thick = std::min({row + 1, build.limb + 1, head.width});
      sketch.fill({rear + 1 - thick, row, thick, 1});
    }
  }
}

void draw_leg(Sketch& sketch, const Build& build, int x, bool foot) {
  const int hip = build.body.y + build.body.height / 2;
  sketch.fill({x, hip, build.limb, build.floor - hip});
  if (foot) sketch.fill({x - 1, build.floor - (build.limb + 1) / 2, 1, (build.limb + 1) / 2});
}

// The breast is round, and the belly rises to a tail that points up.
void draw_bird(Sketch& sketch, const Build& build, Dice& dice) {
  const Box body = build.body;
  const int breast = body.height / 3;
  for (int row = 0; row < body.height; ++row) {
    const int left =
        std::max(0, row - (body.height - 1 - std::max(breast, body.height > 1 ? 1 : 0)));
    const int right = std::max(0, row - body.height / 4);
    sketch.fill({body.x + left, body.y + row, body.width - left - right, 1});
  }
  const int tail = pick(dice, 0, std::min(body.y, (body.right() - build.head.right()) / 2));
  for (int row = 1; row <= tail; ++row) {
    sketch.fill({body.right() - (tail + 1 - row), body.y - row, tail + 1 - row, 1});
  }
  if (body.height >= 4 && body.width >= 7) {  // The lower edge of a wing.
    const int x = body.x + body.width / 4 + 1;
    const int length = body.width / 3;
    const int depth = body.height / 2;
    sketch.erase({x, body.y + depth, length, 1});
    sketch.erase({x - 1, body.y + 1, 1, depth - 1});
    if (depth > 2) sketch.erase({x + length, body.y + depth - 1, 1, 1});
  }
  Build thin = build;
  thin.limb = (build.limb + 1) / 2;
  const int x = body.x + std::max(1, breast) + pick(dice, 0, body.width / 6);
  const bool feet = build.floor == sketch.height() && build.floor - body.bottom() > 1;
  const int stride = thin.limb + (feet ? 2 : 1);
  draw_leg(sketch, thin, x, feet);
  if (!sketch.is_blank({x + stride, body.bottom() - 1, 1, 1}))
    draw_leg(sketch, thin, x + stride, feet);
}

void draw_tail(Sketch& sketch, const Build& build, Dice& dice) {
  const Box body = build.body;
  const int room = sketch.width() - body.right();
  const int thick = std::clamp(room - 1, 1, build.limb);
  const int tip = sketch.width() - thick;
  sketch.fill({body.right() - build.limb - 1, body.y, room + build.limb + 1, thick});
  if (room >= 2 && one_in(dice, 4)) {  // Hanging.
    sketch.fill({tip, body.y, thick, pick(dice, thick + 1, build.floor - body.y - 1)});
    sketch.erase({sketch.width() - 1, body.y, 1, thick - 1});
    return;
  }
  const int rise =
      pick(dice, body.height >= 3 || room == 0 ? 1 : 0, std::min(body.y, 2 * sketch.height() / 5));
  sketch.fill({tip, body.y - rise, thick, rise});
  const Box curl{tip - thick, body.y - rise, thick, thick};
  if (rise > thick && one_in(dice, 2) && sketch.is_blank({curl.x - 1, curl.y - 1, 1, thick + 2})) {
    sketch.fill(curl);
  }
  if (thick > 1) sketch.erase({sketch.width() - 1, body.y + thick - 1, 1, 1});
}

void draw_coat(Sketch& sketch, const Build& build, Dice& dice) {
  const Box body = build.body;
  const int first = build.head.right() + 1;
  const int span = body.right() - 1 - first;
  if (span < 1) return;
  switch (dice.below(6)) {
    case 0: {  // A hump.
      const int rows = std::min({(span + 1) / 2, body.y - 1, 2 * build.limb});
      for (int row = 0; row < rows; ++row)
        sketch.fill({first + row, body.y - 1 - row, span - 2 * row, 1});
      break;
    }
    case 1:  // Spines.
      for (int x = first; x + build.limb <= first + span; x += build.limb + 1) {
        sketch.fill({x, body.y - build.limb, build.limb, build.limb});
      }
      break;
    case 2:  // Stripes.
      for (int x = first; x < first + span; x += build.limb + 1) {
        sketch.erase({x, body.y + 1, 1, std::min(body.height - 2, (body.height + 1) / 2)});
      }
      break;
    case 3: {  // Spots.
      const int spot = body.height >= 7 ? 2 : 1;
      int shift = 0;
      for (int y = body.y + 1; y + spot < body.bottom(); y += spot + 1, shift = spot - shift) {
        for (int x = first - 1 + shift; x + spot <= first + span; x += 2 * spot + 1) {
          sketch.erase({x, y, spot, spot});
        }
      }
      break;
    }
    case 4:  // A saddle cloth.
      if (span >= 5 && body.height >= 4) {
        const Box cloth{first, body.y, span - 1, (body.height + 1) / 2 + 1};
        sketch.erase(cloth);
        sketch.fill({cloth.x + 1, cloth.y, cloth.width - 2, cloth.height - 1});
      }
      break;
    default:
      break;
  }
}

void draw_quadruped(Sketch& sketch, const Build& build, Dice& dice) {
  const Box body = build.body;
  sketch.fill_rounded(body, body.height / 4);
  const int fore = body.x + (body.width >= 4 && one_in(dice, 4) ? 1 : 0);
  const int hind = body.right() - build.limb;
  const bool feet = build.floor == sketch.height() && build.floor - body.bottom() > 1 &&
                    hind - fore > build.limb + 1 && one_in(dice, 2);
  const int stride = build.limb + (feet ? 2 : 1);
  draw_leg(sketch, build, fore, feet);
  draw_leg(sketch, build, hind, feet);
  if (hind - fore >= 3 * stride && !one_in(dice, 4)) {
    draw_leg(sketch, build, fore + stride, feet);
    draw_leg(sketch, build, hind - stride, feet);
  }
  draw_tail(sketch, build, dice);
  draw_coat(sketch, build, dice);
}

}  // namespace

std::optional<Pattern> draw_beast(int width, int height, Dice& dice) {
  const std::optional<Build> build = choose_build(width, height, dice);
  if (!build) return std::nullopt;
  Sketch sketch(width, height);
  sketch.fill({0, build->floor, width, 1});
  if (build->bird) {
    draw_bird(sketch, *build, dice);
  } else {
    draw_quadruped(sketch, *build, dice);
  }
  draw_ears(sketch, *build, dice);
  draw_head(sketch, *build, dice);
  const int side = std::min(width, height);
  if (side >= 12 && one_in(dice, 2)) sketch.hang_in_sky(0, dice);
  const int fill = 100 * sketch.count() / (width * height);
  if (fill < 40 || fill > 64) return std::nullopt;
  return sketch.finish(dice);
}

}  // namespace gridmill::nonogram
