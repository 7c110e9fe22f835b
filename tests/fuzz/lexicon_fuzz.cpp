// A damaged dictionary is refused, or else its listing, its count and its look-ups agree.
#include <algorithm>
#include <set>
#include <string>

#include "fuzz.hpp"
#include "lexicon/crc32.hpp"
#include "lexicon/dawg_writer.hpp"
#include "lexicon/dictionary.hpp"
#include "lexicon/kwg_writer.hpp"
#include "lexicon/pack_writer.hpp"

using namespace gridmill;
using namespace gridmill::fuzz;
using namespace gridmill::lexicon;

namespace {

constexpr std::u32string_view kLetters = U"ABÑCẞD𐐀EFGHIJK";  // Of 1 to 4 bytes, and not in order.
constexpr std::uint32_t kSamples = 64;

struct Sample {
  Bytes file;
  std::set<std::string> words;  // In tiles.
};

std::string spelt(std::string_view tiles, std::u32string_view letters) {
  std::string text;
  for (const char tile : tiles) text += to_utf8(letters[tile - 1]);
  return text;
}

Sample make_sample(Format format, std::uint32_t index) {
  Rng rng(0, "sample", index);
  Sample sample;
  const std::uint32_t letters = 1 + rng.below(kLetters.size());
  for (std::uint32_t left = 1 + rng.below(index % 8 ? 20 : 300); left > 0; --left) {
    std::string word(1 + rng.below(7), 0);
    for (char& tile : word) tile = static_cast<char>(1 + rng.below(letters));
    sample.words.insert(word);
  }
  std::vector<std::string> labels;
  for (const std::string& word : sample.words) {
    labels.push_back(format == Format::kDawg ? spelt(word, kLetters) : word);
  }
  const Automaton automaton = build_automaton({labels.begin(), labels.end()});
  const auto file = format == Format::kDawg  ? write_dawg(automaton)
                    : format == Format::kKwg ? write_kwg(automaton)
                                             : write_pack(automaton, kLetters);
  sample.file.assign(file->begin(), file->end());
  return sample;
}

void repair_checksum(Bytes& file) {
  if (file.size() < pack::kCheckedFrom) return;
  const std::uint32_t checksum = crc32(std::span(file).subspan(pack::kCheckedFrom));
  store_u32(reinterpret_cast<char*>(&file[pack::kCheckedFrom - 4]), checksum);
}

void check_agreement(const Dictionary& dictionary, const Sample& sample) {
  const std::string listing = dictionary.starting_with(U"");
  std::vector<std::string_view> words;
  for (std::size_t at = 0; at < listing.size(); at += words.back().size() + 1) {
    words.emplace_back(&listing[at]);
  }
  require(words.size() == dictionary.word_count());
  require(std::adjacent_find(words.begin(), words.end(), std::greater_equal()) == words.end());
  require(dictionary.matching(U"*?") == listing);
  require(dictionary.anagrams(U"???", false) == dictionary.matching(U"???"));
  for (const std::string& word : sample.words) {
    Bytes tiles;
    for (const char tile : word) tiles.push_back(dictionary.alphabet().tile(kLetters[tile - 1]));
    const bool is_listed = std::binary_search(words.begin(), words.end(), spelt(word, kLetters));
    require(dictionary.contains(tiles) == is_listed);
  }
  if (const Kwg* kwg = dictionary.kwg()) kwg->gaddag_matches_dawg();
}

int fuzz_format(int argc, char** argv, const char* name, Format format) {
  std::vector<Sample> samples;
  while (samples.size() < kSamples) {
    samples.push_back(make_sample(format, static_cast<std::uint32_t>(samples.size())));
    const auto sound = Dictionary::open(samples.back().file, format, kLetters);
    require(sound.index() == 0 && std::get<0>(sound).word_count() == samples.back().words.size());
  }
  return run(argc, argv, name, [&](Rng& rng) {
    const Sample& sample = samples[rng.below(kSamples)];
    Bytes file = mutated(sample.file, rng);
    if (format == Format::kPack) repair_checksum(file);
    const auto opened = Dictionary::open(file, format, kLetters);
    if (const auto* dictionary = std::get_if<Dictionary>(&opened)) {
      check_agreement(*dictionary, sample);
      return true;
    }
    require(!std::get<std::string>(opened).empty());
    return false;
  });
}

}  // namespace

int main(int argc, char** argv) {
  return fuzz_format(argc, argv, ".dawg", Format::kDawg) ||
         fuzz_format(argc, argv, ".kwg", Format::kKwg) ||
         fuzz_format(argc, argv, ".pack", Format::kPack);
}
