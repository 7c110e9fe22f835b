// Creatures, seen from the front: a head with eyes, and a choice of ears or feelers, mouth, body,
// arms and legs. Each part's measures follow the grid's, so a large creature has large parts.
#include "nonogram/styles/mirror.hpp"

namespace gridmill::nonogram {
namespace {

using namespace mirror;

class Creature {
 public:
  Creature(int width, int height, Dice& dice)
      : sheet_(width, height), dice_(dice), side_(std::min(width, height)) {
    pen_ = std::max(1, dice_.between(side_ - 1, side_ + 5) / 10);
  }

  std::optional<Grid> draw() {
    draw_trunk();
    draw_headgear();
    draw_legs();
    draw_arms();
    if (!cut_face()) return std::nullopt;
    if (has_body()) cut_belly();
    return sheet_.picture();
  }

 private:
  bool has_body() const { return body_.top > head_.top; }

  // A head on a body, or one shape that is both.
  void draw_trunk() {
    const int edge = sheet_.edge(), height = sheet_.floor() + 1;
    const int top = dice_.between(std::max(1, height / 8), height / 4);
    const int bottom = height - 1 - dice_.between(std::max(1, height / 7), (height + 2) / 4);
    const int rows = bottom - top + 1;
    head_ = body_ = {0, dice_.between(std::max(2, (edge + 1) / 2), edge - edge / 5), top, bottom};
    if (rows >= 7 && dice_.chance(rows >= 10 ? 70 : 50)) {
      head_.bottom = top + dice_.between(std::max(4, rows / 2), rows * 2 / 3) - 1;
      body_.top = head_.bottom + 1;
      body_.outer = dice_.between(std::max(1, edge / 3), edge * 2 / 3);
      const int most = std::min(body_.outer, (body_.bottom - body_.top) / 2);
      const int shoulder = dice_.between(std::min(1, most), most);
      sheet_.paint_rounded(body_, shoulder, dice_.between(0, most));
    }
    const int most = std::min(head_.outer, (head_.bottom - head_.top + 1) / 2);
    const int crown = dice_.between(most / 2, most);
    sheet_.paint_rounded(head_, crown, dice_.between(most / 2, most));
  }

  // The highest and the lowest filled cell of the trunk in a column.
  Point on_head(int x) const {
    int y = head_.top;
    while (y < head_.bottom && !sheet_.is_filled(Point{x, y})) ++y;
    return {x, y};
  }
  Point under_body(int x) const {
    int y = body_.bottom;
    while (y > body_.top && !sheet_.is_filled(Point{x, y})) --y;
    return {x, y};
  }

  void draw_headgear() {
    const int edge = sheet_.edge();
    const Point root = on_head(dice_.between(pen_, head_.outer));
    switch (dice_.between(0, 4)) {
      case 0: {  // Feelers, with knobs if there is room.
        const int tip = dice_.between(root.x, std::min(edge, root.x + root.y));
        sheet_.stroke(root, {tip, 0}, pen_);
        if (head_.top > pen_ + 1) sheet_.paint({std::max(1, tip - pen_), tip + pen_ / 2, 0, pen_});
        break;
      }
      case 1: {  // Pointed ears.
        const int outer = head_.outer - dice_.between(0, 1), base = on_head(outer).y;
        for (int y = 0; y <= base; ++y) sheet_.paint({std::max(1, outer - y), outer, y, y});
        break;
      }
      case 2: {  // Round ears, hollow if there is room.
        const int size = dice_.between(head_.top + 1, head_.top + pen_);
        const int outer = std::min(edge, head_.outer + dice_.between(0, size / 2));
        const Box ear{std::max(1, outer - size + 1), outer, 0, size - 1};
        const Point middle{(ear.inner + ear.outer + 1) / 2, size / 2};
        sheet_.stroke(on_head(std::min(middle.x, head_.outer - 1)), middle, pen_);
        sheet_.paint_rounded(ear, size / 4 + size / 6, size / 4);
        const int rim = std::max(1, size / 3);
        sheet_.paint({ear.inner + rim, ear.outer - rim, rim, ear.bottom - rim}, Colour::kEmpty);
        break;
      }
      case 3: {  // Horns, which go out and then up.
        const Point bend{std::min(edge, head_.outer + dice_.between(pen_, 2 * pen_)), head_.top};
        sheet_.stroke(on_head(head_.outer), bend, pen_);
        sheet_.stroke(bend, {bend.x - dice_.between(0, 1) * (head_.top / 2), 0}, pen_);
        break;
      }
      default:  // Feelers that bend outwards at the top.
        sheet_.stroke(root, {root.x, 0}, pen_);
        if (head_.top > pen_) {
          sheet_.stroke({root.x, 0}, {root.x + dice_.between(1, 2 * pen_), 0}, pen_);
        }
    }
  }

  // Legs come in pairs, and nothing hangs between the innermost two.
  void draw_legs() {
    const int floor = sheet_.floor(), length = floor - body_.bottom;
    const int gap = dice_.between(1, std::max(1, pen_ - 1));
    const int kind = dice_.between(0, 3);
    if (kind == 0) {  // Tentacles.
      for (int x = gap + pen_ - 1; x <= body_.outer; x += pen_ + gap) {
        sheet_.stroke(under_body(x), {x, floor - dice_.between(0, length / 2)}, pen_);
      }
      return;
    }
    const int pen = dice_.between(pen_, std::min(pen_ + 1, body_.outer - 1));
    const int innermost = gap + pen - 1;
    const Point hip = under_body(std::min(body_.outer, dice_.between(innermost, body_.outer - 1)));
    Point ankle{hip.x, floor};
    if (kind == 1) ankle.x = std::min(sheet_.edge(), hip.x + dice_.between(1, length));
    sheet_.stroke(hip, ankle, pen);
    if (length > pen_) {
      const int toe = ankle.x + dice_.between(kind == 1 ? 0 : 1, 2 * pen_);
      sheet_.paint({ankle.x, toe, floor - pen_ + 1, floor});
    }
  }

  void draw_arms() {
    const int edge = sheet_.edge(), room = edge - body_.outer;
    if (room == 0) return;
    const int rows = body_.bottom - body_.top + 1;
    const int highest = has_body() ? body_.top + std::min(pen_, rows / 2) : body_.top + rows / 3;
    const Point shoulder{body_.outer - 1, dice_.between(highest, body_.bottom - rows / 3 - pen_)};
    const int reach = dice_.between(1, std::max(2, sheet_.floor() / 4));
    const int kind = dice_.between(0, 4);
    if (kind == 0) {  // Rows of legs, as a beetle has.
      const int droop = dice_.between(0, room / 2);
      for (int y = highest; y + pen_ - 1 <= body_.bottom; y += 2 * pen_ + std::min(droop, 1)) {
        sheet_.stroke({0, y}, {body_.outer, y}, pen_);
        sheet_.stroke({body_.outer, y}, {edge, y + droop}, pen_);
      }
    } else if (kind == 1) {  // Wings.
      for (int x = body_.outer; x <= edge; ++x) {
        const int rise = x - body_.outer;
        sheet_.paint({x, x, shoulder.y - rise, shoulder.y + pen_ - rise / 3});
      }
    } else if (kind == 2) {  // Held out at a slant.
      sheet_.stroke(shoulder, {edge, shoulder.y + dice_.between(-room, room)}, pen_);
    } else {  // Bent, with the hands up or down.
      const Point elbow{edge, shoulder.y};
      sheet_.stroke(shoulder, elbow, pen_);
      sheet_.stroke(elbow, {edge, elbow.y + (kind == 3 ? -reach : reach)}, pen_);
    }
  }

  bool has_room_for(Box hole) const {
    return sheet_.is_filled(Box{hole.inner - 1, hole.outer + 1, hole.top, hole.bottom}) &&
           sheet_.is_filled(Box{hole.inner, hole.outer, hole.top - 1, hole.bottom + 1});
  }

  // Whether the eyes fit, and on a large face the mouth too.
  bool cut_face() {
    const int rows = head_.bottom - head_.top + 1;
    const int largest = std::min(head_.outer * 2 / 3, (rows - 1) / 2);
    const int wide = dice_.between(std::max(1, side_ / 7), largest);
    const int tall =
        dice_.between(std::max(wide - 1, std::min(wide, 3)), std::min(wide + 1, largest + 1));
    const int inner = dice_.between(1, head_.outer - wide - pen_ + 1);
    const int top = head_.top + dice_.between(pen_, (rows - tall) / 2);
    const Box eye{inner, inner + wide - 1, top, top + tall - 1};
    if (!has_room_for(eye)) return false;
    cut_eye(eye);
    for (int tries = 0; tries < 3; ++tries) {
      if (cut_mouth(eye.bottom + 1 + dice_.between(1, pen_))) return true;
    }
    return side_ < 12;
  }

  void cut_eye(Box eye) {
    const int size = eye.outer - eye.inner + 1;
    sheet_.paint_rounded(eye, size / 4, size / 4, Colour::kEmpty);
    if (size < 2 || (size == 2 && dice_.chance(50))) return;
    const int pupil = size / 2;
    const int x = eye.inner + (size > 2 ? (size - pupil + 1) / 2 : dice_.between(0, 1));
    const int y = eye.bottom - dice_.between(0, size > 2 ? 1 : 0);
    sheet_.paint({x, x + pupil - 1, y - pupil + 1, y});
  }

  bool cut_mouth(int top) {
    const int spare = head_.bottom - top;
    const int outer = dice_.between(side_ / 10, head_.outer - pen_);
    const Box mouth{0, outer, top,
                    top + dice_.between(spare > 2 ? 1 : 0, std::min(spare - 1, 2 * pen_ - 1))};
    if (!has_room_for(mouth)) return false;
    const int rows = mouth.bottom - mouth.top + 1;
    const int kind = rows > 1 && outer > 1 ? dice_.between(0, 3) : 0;
    sheet_.paint_rounded(mouth, 0, kind == 0 ? std::min(rows - 1, outer) : 0, Colour::kEmpty);
    const int lip = top + (rows - 1) / 2, tooth = std::max(1, pen_ - 1);
    if (kind == 1) sheet_.paint({0, outer - tooth, top, lip});          // A smile.
    if (kind == 2) sheet_.paint({outer - tooth, outer - 1, top, lip});  // Fangs.
    if (kind == 3) {                                                    // A row of teeth.
      for (int x = outer - tooth; x >= 0; x -= 2 * tooth)
        sheet_.paint({x - tooth + 1, x, top, lip});
    }
    return true;
  }

  // A patch, or stripes.
  void cut_belly() {
    const Box belly{0, dice_.between(side_ / 14, body_.outer - pen_ - 1), body_.top + pen_,
                    body_.bottom - pen_};
    if (belly.top > belly.bottom || !has_room_for(belly) || dice_.chance(20)) return;
    if (dice_.chance(50)) {
      const int radius = std::min(belly.outer, (belly.bottom - belly.top) / 2);
      return sheet_.paint_rounded(belly, radius, radius, Colour::kEmpty);
    }
    for (int y = belly.top; y <= belly.bottom; y += 2) {
      sheet_.paint({0, belly.outer, y, y}, Colour::kEmpty);
    }
  }

  Sheet sheet_;
  Dice& dice_;
  int side_;
  int pen_;  // The thickness of a limb.
  Box head_{};
  Box body_{};  // The head again, where the two are one.
};

}  // namespace

std::optional<Pattern> draw_creature(int width, int height, Dice& dice) {
  const auto picture = Creature(width, height, dice).draw();
  if (!picture || !fills_frame(*picture) || percent_filled(*picture) > 70) return std::nullopt;
  if (count_chequers(*picture) > 2) return std::nullopt;
  return Pattern{*picture, Symmetry::kLeftRight};
}

}  // namespace gridmill::nonogram
