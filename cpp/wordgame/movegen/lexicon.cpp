#include "wordgame/movegen/lexicon.hpp"

namespace gridmill::wordgame {
namespace {

// A small graph can spell more words than any memory holds.
constexpr std::size_t kMostAnagramWords = 8'000'000;

}  // namespace

Lexicon::Lexicon(lexicon::Kwg kwg, bool with_anagrams) : kwg_(kwg) {
  for (Tile letter = 1; letter < kBlank; ++letter) {
    after_first_[false][letter] = continuations(kwg.follow(kwg.root(), letter).first_child());
    after_first_[true][letter] = continuations(kwg.follow(kwg.gaddag_root(), letter).first_child());
  }
  if (with_anagrams && kwg.word_count() <= kMostAnagramWords) anagrams_.emplace(kwg);
}

Continuations Lexicon::continuations(lexicon::Kwg::Node node) const {
  LetterSet letters = 0, word_endings = 0;
  kwg_.for_each_arc(node, [&](Tile letter, bool ends_word, lexicon::Kwg::Node) {
    letters |= only(letter);
    word_endings |= LetterSet{ends_word} << letter;
  });
  return {node, letters & kAnyLetter, word_endings & kAnyLetter};
}

}  // namespace gridmill::wordgame
