// Reads the AI's settings and learnt values from a `Source`, as rules/reading.hpp describes it.
#pragma once

#include <algorithm>
#include <cstdint>
#include <string>

#include "wordgame/ai/knowledge.hpp"
#include "wordgame/rules/reading.hpp"

namespace gridmill::wordgame {

// Adds the numbers in `block` under their dotted names.
template <class Source>
void read_settings(const Source& block, const std::string& prefix, Knowledge& knowledge) {
  for (const Source& member : block.members()) {
    const std::string name = prefix + member.key();
    if (name.size() > 100) return block.reject("a setting's name has at most 100 bytes");
    if (member.is_object()) {
      read_settings(member, name + '.', knowledge);
    } else {
      knowledge.settings[name] = member.number(-INT32_MAX, INT32_MAX);
    }
  }
}

template <class Source>
std::int32_t read_term(const Source& source) {
  return source.number(-LeaveModel::kMostTerm, LeaveModel::kMostTerm);
}

template <class Source>
LeaveModel read_leaves(const Source& source, const Referee& referee) {
  LeaveModel model;
  for (const char32_t letter : source["vowels"].letters()) {
    const Tile face = referee.alphabet().tile(letter);
    if (face == kNoTile) source["vowels"].reject("expected letters of the alphabet");
    model.is_vowel[face] = true;
  }
  for (const Source& term : source["terms"].members()) {
    if (std::int32_t* value = model.term_for(faces_in(term, term.key_letters(), referee))) {
      *value = read_term(term);
    } else {
      term.reject("is neither copies of one tile nor two tiles in tile order");
    }
  }
  for (std::size_t vowels = 0; const Source& row : source["balance"].elements(kRackSize + 1)) {
    std::ranges::transform(row.elements(kRackSize + 1 - vowels), model.balance[vowels].begin(),
                           read_term<Source>);
    ++vowels;
  }
  return model;
}

template <class Source>
Outlook read_outlook(const Source& source) {
  Outlook outlook{.turn = read_term(source["turn"])};
  for (int bag = 0; const Source& row : source["timing"].elements(Outlook::kTimedBag)) {
    std::ranges::transform(row.elements(kRackSize), outlook.timing[bag++].begin(),
                           read_term<Source>);
  }
  std::ranges::transform(source["board"].elements(kBoardTerms), outlook.board.begin(),
                         read_term<Source>);
  outlook.variance_at_end = source["variance_at_end"].number(0, Outlook::kMostVariance);
  outlook.variance_per_tile = source["variance_per_tile"].number(0, Outlook::kMostVariance);
  return outlook;
}

}  // namespace gridmill::wordgame
